package vedette.server.room;

import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.play.Game;
import vedette.api.play.SeatSession;
import vedette.api.view.SeatView;
import vedette.client.AdvanceOrders;
import vedette.client.OfferGroups;

/**
 * The time that each player has for a step. It runs from when he is asked, and only he is shown it, so that it tells nothing
 * of the other seats.
 */
final class StepTimer {
    private static final int LONGEST = 3600;

    /** No step needs so many answers. */
    private static final int MOST_ANSWERS = 50;

    private record Asking(LocalDateTime clock, String kind, String subject) {}

    private record Running(Asking question, Instant deadline) {}

    private final Map<String, Running> running = new TreeMap<>();
    private int seconds;

    int seconds() {
        return seconds;
    }

    void set(int limit) {
        if (limit < 0 || limit > LONGEST) {
            throw new BadInput("A timer has 1 to " + LONGEST + " seconds, or 0 for none.");
        }
        seconds = limit;
        running.clear();
    }

    /** Starts the time of each person who has been asked something new. */
    void follow(Game game, Instant now) {
        List<String> timed = game.waitingFor().stream()
                .filter(seat -> seconds > 0 && !game.computer().seats().containsKey(seat))
                .toList();
        running.keySet().retainAll(timed);
        timed.forEach(seat -> question(game.seat(seat).view())
                .filter(asked -> !isRunning(seat, asked))
                .ifPresent(asked -> running.put(seat, new Running(asked, now.plusSeconds(seconds)))));
    }

    /** The seat may be asked the very same again, as when its suit is drawn twice. */
    void note(SeatView before, List<Command> given) {
        if (standingAnswer(before).filter(given::contains).isPresent()) {
            running.remove(before.seat());
        }
    }

    Optional<Instant> deadline(String seat) {
        return Optional.ofNullable(running.get(seat)).map(Running::deadline);
    }

    List<String> overdue(Instant now) {
        return running.keySet().stream()
                .filter(seat -> deadline(seat).orElseThrow().isBefore(now))
                .toList();
    }

    /** Ends a seat's step as its main button would, so that its marches and its standing fire go on. */
    void expire(SeatSession session) {
        SeatView view = session.view();
        for (int given = 0;
                given < MOST_ANSWERS
                        && question(view)
                                .filter(asked -> isRunning(session.view().seat(), asked))
                                .isPresent();
                given++) {
            Optional<Command> answer = firstAnswer(view);
            if (answer.isEmpty() || session.play(answer.get()).isPresent()) {
                break;
            }
            note(view, List.of(answer.get()));
            view = session.view();
        }
        running.remove(view.seat());
    }

    private boolean isRunning(String seat, Asking asked) {
        return running.containsKey(seat)
                && Objects.requireNonNull(running.get(seat)).question().equals(asked);
    }

    private static Optional<Asking> question(SeatView view) {
        return view.prompt()
                .filter(any -> AdvanceOrders.isAwaited(view))
                .map(prompt -> new Asking(view.clock(), prompt.kind(), prompt.subject()));
    }

    private static Optional<Command> standingAnswer(SeatView view) {
        return new OfferGroups(view).main().map(Offer::command);
    }

    /** That of the main button, or else of the first. */
    private static Optional<Command> firstAnswer(SeatView view) {
        return new OfferGroups(view).buttons().stream().findFirst().map(Offer::command);
    }
}
