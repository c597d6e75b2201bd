package vedette.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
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
        Optional<Path> existing = file == null
                ? Optional.of(post.look(turnFile)).filter(Arrival::accepted).flatMap(Arrival::game)
                : Optional.of(file).filter(Files::exists);
        if (existing.isPresent()) {
            try (HostedGame game = installation.home().lock(existing.get())) {
                List<Dispatch> printed = game.mailbag().isEmpty() ? List.of() : unread(game);
                Arrival arrival = post.receive(turnFile, game);
                return arrival.accepted()
                        ? received(arrival, game, ComputerTurn.in(game), printed)
                        : MailText.rejected(arrival);
            }
        }
        Arrival arrival = file == null ? post.receive(turnFile) : post.receive(turnFile, file);
        if (!arrival.accepted()) {
            return MailText.rejected(arrival);
        }
        HostedGame read = installation.home().read(arrival.game().orElseThrow());
        try (HostedGame game = read.computer().isDue() ? installation.home().lock(read.file()) : read) {
            return received(arrival, game, ComputerTurn.in(game), List.of());
        }
    }

    /** The umpire gives no commands, so his unread dispatches would be the whole game's. */
    private static List<Dispatch> unread(HostedGame game) {
        String seat = game.mailbag().orElseThrow().summary().seat();
        if (seat.equals(Seat.UMPIRE)) {
            return List.of();
        }
        SeatView view = game.seat(seat).glance();
        List<Dispatch> log = view.dispatches();
        return log.subList(log.size() - view.unread(), log.size());
    }

    /** A dispatch stays unread until the seat's next command, so those that earlier files brought are left out. */
    private static Answer received(Arrival arrival, HostedGame game, ComputerTurn turn, List<Dispatch> printed) {
        MailGame mail = game.mailbag().orElseThrow().summary();
        List<Dispatch> unread = unread(game);
        List<Dispatch> news = Collections.indexOfSubList(unread, printed) == 0
                ? unread.subList(printed.size(), unread.size())
                : unread;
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
