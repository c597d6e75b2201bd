package vedette.engine.rule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import vedette.api.fact.RuleFact;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;

/** The truth while a command is carried out. Each change is recorded as an effect, and is read back at once. */
public interface Play extends Truth {
    /** Makes a value true, and tells it to an audience. A seat that is not told keeps what it knew. */
    <T> void put(Slice<T> slice, String key, T value, Audience audience);

    /** Makes a value true, in secret. */
    default <T> void put(Slice<T> slice, String key, T value) {
        put(slice, key, value, Audience.UMPIRE);
    }

    /**
     * Adds a value to one of a slice's lists, and gives its key. Keys sort as the values were added. They count
     * within the list alone, so a list for each seat tells none of them how long another's is.
     */
    default <T> String append(Slice<T> slice, String list, T value, Audience audience) {
        String prefix = list + "/";
        String key = prefix
                + String.format(
                        Locale.ROOT,
                        "%06d",
                        keys(slice).stream()
                                .filter(old -> old.startsWith(prefix))
                                .count());
        put(slice, key, value, audience);
        return key;
    }

    /** Removes a value from the truth, and from every seat that holds one under that key. */
    void remove(Slice<?> slice, String key);

    /** Gives a seat a belief, and leaves the truth alone. */
    <T> void believe(String seat, Slice<T> slice, String key, T value);

    /** Stores a unit, and tells its side. */
    default void update(Unit unit) {
        put(Unit.SLICE, unit.id(), unit, Audience.side(unit.side()));
    }

    /** Stacks steps, to be taken in this order before any that are already waiting. */
    void then(Step... steps);

    /** Takes the decision that is being answered off the stack. */
    void decided();

    /**
     * Rolls one die. It depends only on the turn, the purpose, the subject and how often those have been rolled
     * for, so a hidden roll never shifts another.
     */
    int roll(int sides, String purpose, String subject, Audience audience);

    /** Does a deed whose first rolls are these, which a player has thrown. They are journalled in the command alone. */
    void withDice(List<Integer> faces, Consumer<Play> deed);

    /** The items in an order that only the umpire sees drawn. */
    default <T> List<T> shuffled(List<T> items, String purpose, String subject) {
        List<T> order = new ArrayList<>(items);
        for (int i = order.size(); i > 1; i--) {
            Collections.swap(order, i - 1, roll(i, purpose, subject, Audience.UMPIRE) - 1);
        }
        return order;
    }

    void tell(Audience audience, News news);

    /** States a fact that has no line of its own in the log. */
    void state(Audience audience, RuleFact fact);

    /** Writes a change into the umpire's accounts. The rule's {@link Engine#BALANCES} must add up to its postings. */
    void post(Posting posting);

    /** Lets every seat see what it now can. The referee does so after each step; a move does so in each hex. */
    void look();

    /** Ends the turn: moves the clock on, and empties the slices that last one turn. */
    void advanceClock();

    /**
     * Ends the game.
     *
     * @param winner a side, or empty for a draw
     */
    void finish(String title, String winner, String explanation);
}
