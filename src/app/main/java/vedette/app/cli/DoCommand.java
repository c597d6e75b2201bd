package vedette.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.play.SeatSession;
import vedette.api.view.SeatView;
import vedette.host.export.text.ViewText;
import vedette.host.game.HostedGame;
import vedette.host.game.Refused;

/** {@code vedette do GAME --seat S COMMAND...}. */
@CommandLine.Command(description = "Play commands, all or none, and print the dispatches that follow.")
final class DoCommand extends CliCommand {
    @Mixin
    private GameFile file = new GameFile();

    @Mixin
    private SeatOption seat = new SeatOption();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "COMMAND",
            description = "A command in quotes, such as \"move Archer 1812 1913\". The view lists them.")
    private List<String> commands = new ArrayList<>();

    @Override
    CliResult answer(Installation installation) {
        try (HostedGame game = file.open(installation)) {
            SeatSession session = seat.in(game);
            List<Dispatch> before = session.view().dispatches();
            // The answer is made before the commit, so that no error can follow a change.
            CliResult own = game.inOneCommit(() -> play(game, session)
                    .map(this::refused)
                    .orElseGet(() -> played(game, session.view(), before, new ComputerTurn(Optional.empty()))));
            if (!own.failures().isEmpty() || !game.computer().isDue()) {
                return own;
            }
            ComputerTurn turn = ComputerTurn.in(game);
            return played(game, session.view(), before, turn);
        }
    }

    private Optional<Refused> play(HostedGame game, SeatSession session) {
        try {
            return game.play(session, commands.stream().map(Command::parse).toList());
        } catch (BadInput e) {
            throw new BadInput(file.path() + ": " + e.getMessage(), e);
        }
    }

    private CliResult refused(Refused refused) {
        return new CliResult(
                List::of,
                () -> SeatJson.refused(refused),
                List.of(file.path() + ": \"" + refused.command() + "\": " + refused.refusal()));
    }

    private static CliResult played(HostedGame game, SeatView view, List<Dispatch> before, ComputerTurn turn) {
        GameStatus standing = GameStatus.of(view);
        List<String> text = new ArrayList<>(ViewText.dispatches(SeatJson.news(view, before), ""));
        text.addAll(turn.text());
        text.add(standing.text());
        view.prompt().ifPresent(prompt -> text.add(prompt.title() + ": " + prompt.instruction()));
        text.addAll(MailText.due(game));
        return new CliResult(() -> text, () -> SeatJson.played(game, view, before, turn));
    }
}
