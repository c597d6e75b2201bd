package vedette.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;
import vedette.api.command.Dispatch;
import vedette.api.scenario.Seat;
import vedette.api.session.Arrival;
import vedette.api.session.MailGame;
import vedette.api.session.Post;
import vedette.api.view.SeatView;
import vedette.host.report.ViewJson;
import vedette.host.report.ViewText;
import vedette.host.session.HostedGame;

/** {@code vedette mail receive F GAME}. */
@CommandLine.Command(
        name = "receive",
        description = "Take in a turn file. An invitation makes the game; an umpire carries out the plan.")
final class MailReceiveCommand extends Action {
    @Parameters(index = "0", paramLabel = "F", description = "The turn file, under any name.")
    private Path turnFile = Path.of("");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "GAME",
            description = "The game's file. By default, the one that this home lists, or a new one in the home.")
    private @Nullable Path file;

    @Override
    Answer answer(Installation installation) {
        Post post = installation.post();
        if (file != null && Files.exists(file)) {
            try (HostedGame game = installation.home().lock(file)) {
                Arrival arrival = post.receive(turnFile, game);
                return arrival.accepted() ? received(arrival, game, ComputerTurn.in(game)) : MailText.rejected(arrival);
            }
        }
        Arrival arrival = file == null ? post.receive(turnFile) : post.receive(turnFile, file);
        if (!arrival.accepted()) {
            return MailText.rejected(arrival);
        }
        HostedGame read = installation.home().read(arrival.game().orElseThrow());
        try (HostedGame game = read.computer().isDue() ? installation.home().lock(read.file()) : read) {
            return received(arrival, game, ComputerTurn.in(game));
        }
    }

    private static Answer received(Arrival arrival, HostedGame game, ComputerTurn turn) {
        MailGame mail = game.mailbag().orElseThrow().summary();
        SeatView view = game.seat(mail.seat()).view();
        List<Dispatch> log = view.dispatches();
        // The umpire gives no commands, so his unread dispatches would be the whole game's.
        List<Dispatch> news =
                mail.seat().equals(Seat.UMPIRE) ? List.of() : log.subList(log.size() - view.unread(), log.size());
        Standing standing = Standing.of(game);
        List<String> text = new ArrayList<>();
        text.add("Received " + MailText.of(arrival.cover().orElseThrow()) + ", into " + game.file() + ".");
        text.addAll(MailText.note(arrival));
        text.addAll(ViewText.dispatches(news, ""));
        text.addAll(turn.text());
        text.add(standing.text());
        text.addAll(MailText.due(mail));
        return new Answer(
                () -> text,
                () -> MailText.json(turn.addTo(standing.json()), arrival)
                        .with("seatsHeld", game.seatsHeld())
                        .with("owedTo", mail.owedTo())
                        .with(
                                "dispatches",
                                ViewJson.dispatches(news, game.scenario().map())));
    }
}
