package vedette.host.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.engine.journal.Entry;

/** Commands that the computer has thought out away from the game, which people may have moved on meanwhile. */
final class ComputerMoves {
    private record Given(String seat, Command order) {}

    private final List<Given> given = new ArrayList<>();

    /** Notes a command with the turn and the prompt that it was for. */
    void add(TruePosition before, String seat, Command command) {
        given.add(new Given(seat, before.referee().asOrder(before.state(), seat, command)));
    }

    int size() {
        return given.size();
    }

    /**
     * Plays them again, up to the first that no longer fits, and says how many did. To think afresh each time that somebody
     * planned or wrote would keep the computer from ever moving.
     */
    int playAgain(Transaction transaction, Predicate<String> stillComputers) {
        int played = 0;
        while (played < given.size()
                && stillComputers.test(given.get(played).seat())
                && fits(transaction, given.get(played))) {
            played++;
        }
        return played;
    }

    private static boolean fits(Transaction transaction, Given move) {
        TruePosition now = transaction.truth();
        try {
            return !now.isPlanning(move.seat())
                    && now.referee().isReadyFor(now.state(), move.seat(), List.of(move.order()))
                    && transaction
                            .playOne(move.seat(), Entry.asGiven(move.order()))
                            .isEmpty();
        } catch (BadInput namesWhatHasGone) {
            return false;
        }
    }
}
