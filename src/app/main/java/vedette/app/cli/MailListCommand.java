package vedette.app.cli;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import vedette.api.Names;
import vedette.api.session.MailGame;
import vedette.host.report.Dates;
import vedette.host.report.MailJson;

/** {@code vedette mail list}. */
@CommandLine.Command(name = "list", description = "List this home's games by mail, and say whose move it is.")
final class MailListCommand extends Action {
    @Override
    Answer answer(Installation installation) {
        List<MailGame> games = installation.post().games();
        return new Answer(
                () -> games.isEmpty()
                        ? List.of("This home has no games by mail.")
                        : games.stream().flatMap(MailListCommand::lines).toList(),
                () -> games.stream().map(MailJson::of).toList());
    }

    private static Stream<String> lines(MailGame game) {
        String move = game.yourMove() ? "Your move." : "Waiting for " + Names.listed(game.waitingFor()) + ".";
        return Stream.of(
                game.file().toString(),
                "  " + game.title() + ", " + Names.id(game.kind()) + ", as " + game.seat() + ". "
                        + Dates.spoken(game.clock()) + ". " + (game.over() ? "The game is over." : move)
                        + (game.owedTo().isEmpty() ? "" : " A file is due to " + Names.listed(game.owedTo()) + "."));
    }
}
