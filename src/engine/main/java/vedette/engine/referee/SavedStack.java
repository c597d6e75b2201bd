package vedette.engine.referee;

import java.util.List;
import java.util.Optional;
import vedette.api.scenario.Seat;
import vedette.engine.data.Slice;
import vedette.engine.journal.GameState;
import vedette.engine.rule.Step;

/** Writes the waiting steps into the truth, and gives the seat that is asked its question and what it can foresee. */
final class SavedStack {
    private SavedStack() {}

    static void write(RuleBook book, LivePlay play, List<String> waiting) {
        List<Step> stack = play.stack();
        play.keys(book.stack()).forEach(key -> play.remove(book.stack(), key));
        book.withEverySeat()
                .seats()
                .forEach(seat ->
                        play.knownTo(seat.id()).keys(book.ahead()).forEach(key -> play.remove(book.ahead(), key)));
        play.remove(book.asked(), Slice.ONLY);
        int unforeseen = stack.size();
        while (unforeseen > 0
                && (unforeseen == stack.size() || stack.get(unforeseen - 1).isForeseeable())) {
            unforeseen--;
        }
        for (int depth = 0; depth < stack.size(); depth++) {
            play.note(Seat.UMPIRE, book.stack(), key(depth), Optional.of(stack.get(depth)));
            if (depth >= unforeseen) {
                // Counted from the deepest that it can foresee, so that the key tells nothing of what lies below.
                play.believe(waiting.get(0), book.ahead(), key(depth - unforeseen), stack.get(depth));
            }
        }
        if (!stack.isEmpty()) {
            play.believe(waiting.get(0), book.asked(), Slice.ONLY, stack.get(stack.size() - 1));
        }
        play.publish(GameState.WAITING, waiting);
        // Which of a side's players is asked tells which corps is in action. Only his colleagues on the map hear that.
        List<Seat> field = book.scenario().seats();
        field.stream().filter(asked -> waiting.contains(asked.id())).findFirst().ifPresent(asked -> {
            List<String> side = field.stream()
                    .filter(seat -> seat.side().equals(asked.side()))
                    .map(Seat::id)
                    .toList();
            field.stream()
                    .filter(seat -> !side.contains(seat.id()))
                    .forEach(seat -> play.believe(seat.id(), GameState.WAITING, Slice.ONLY, side));
            book.offMapSeats()
                    .forEach(seat -> play.believe(
                            seat.id(),
                            GameState.WAITING,
                            Slice.ONLY,
                            field.stream().map(Seat::id).toList()));
        });
    }

    private static String key(int depth) {
        String digits = Integer.toString(depth);
        return "0".repeat(Math.max(0, 3 - digits.length())) + digits;
    }
}
