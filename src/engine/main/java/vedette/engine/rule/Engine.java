package vedette.engine.rule;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import vedette.api.command.Command;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;

/** The points at which rules join the referee itself. */
public final class Engine {
    /** The seats that must act. Only the referee writes it. */
    public static final Slice<List<String>> WAITING = Slice.lasting("waiting", Codec.TEXT.list());

    /** For each seat that has left the game, the seat that has taken over its command. */
    public static final Slice<String> HANDED_OVER = Slice.lasting("handed-over", Codec.TEXT);

    /** Changes to the scenario's set-up, before any rule reacts to it. */
    public static final Point<Consumer<Play>> CASTING = new Point<>("casting");

    /** Reactions to the start of the game, when the units have been set up. */
    public static final Point<Consumer<Play>> OPENING = new Point<>("opening");

    /** The step to take whenever the stack is empty and the game is not over. */
    public static final Policy<Task> TURN = new Policy<>("turn");

    /** Reactions to any change, just before the seats look at the map. */
    public static final Point<Consumer<Play>> BEFORE_LOOKING = new Point<>("before-looking");

    /** Reactions to what the seats have just seen. They move nothing. */
    public static final Point<Consumer<Play>> AFTER_LOOKING = new Point<>("after-looking");

    public static final Point<Appearance> APPEARANCES = new Point<>("appearances");

    /** Whether a rule wants undo strict by default. One that {@link Appearance#hidesTroops hides troops} need not ask. */
    public static final Point<Boolean> STRICT_UNDO = new Point<>("strict-undo");

    /** How many half hexes of trees a rule lets sight pass through. The greatest counts. */
    public static final Point<Integer> TREE_DEPTHS = new Point<>("tree-depths");
    /** The hexes in which smoke blocks sight. */
    public static final Point<Function<Situation, List<Hex>>> SMOKE = new Point<>("smoke");

    /** Bookkeeping at the end of each event. It changes nothing that a player could see. */
    public static final Point<Consumer<Play>> AFTER_EVENT = new Point<>("after-event");

    /** What the truth holds in each of a rule's accounts. Lines for one account and subject add up. */
    public static final Point<Function<Situation, List<Posting>>> BALANCES = new Point<>("balances");

    /** Whatever a rule finds at odds between its score and the sheets, in words for the umpire's review. */
    public static final Point<Function<Situation, List<String>>> SCORE_CHECKS = new Point<>("score-checks");

    /** Answers that a seat has left, so that the game need not stop to ask it. They see only its knowledge. */
    public static final Point<Function<Sitting, Optional<Command>>> STANDING_ORDERS = new Point<>("standing-orders");

    /**
     * Readies a seat's units for their next move, and stacks its decision. It is run on that seat's knowledge alone. Where
     * the sequence of play has one, a seat that waits can plan ahead.
     */
    public static final Point<BiConsumer<Play, Seat>> NEXT_MOVE = new Point<>("next-move");

    public static final Point<Deputy> DEPUTIES = new Point<>("deputies");
    public static final Point<Consumer<Display>> DISPLAYS = new Point<>("displays");
    /** What a seat that is off the map is shown. It is shown none of the {@link #DISPLAYS}. */
    public static final Point<Consumer<Display>> OFF_MAP_DISPLAYS = new Point<>("off-map-displays");

    public static final Policy<Mobility> MOBILITY = new Policy<>("mobility");

    /**
     * Draws a rule's secrets in a sandbox. They start as at the opening of a game, with what the seat knows laid over
     * them and the other sides' units where it sees them.
     */
    public static final Point<BiConsumer<Play, Imagining>> IMAGINING = new Point<>("imagining");

    /** For a sandbox: the steps that follow those that a seat can foresee. Both lists have the next step first. */
    public static final Policy<BiFunction<Play, List<Step>, List<Step>>> UNFORESEEN = new Policy<>("unforeseen");

    private Engine() {}
}
