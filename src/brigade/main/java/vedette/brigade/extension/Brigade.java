package vedette.brigade.extension;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.Policy;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Task;

/** The points at which optional rules extend the base game. */
public final class Brigade {
    /** The play of one turn, between its start and its End Phase. */
    public static final Policy<Task> SEQUENCE = new Policy<>("sequence");

    public static final Point<Consumer<Play>> TURN_START = new Point<>("turn-start");
    public static final Point<Consumer<Play>> END_PHASE = new Point<>("end-phase");

    /** Reactions to the end of a seat's movement phase, after its standing marches. */
    public static final Point<BiConsumer<Play, Seat>> MOVEMENT_ENDED = new Point<>("movement-ended");

    /** Reactions to a reinforcement that is about to enter the map. */
    public static final Point<BiConsumer<Play, Unit>> ARRIVING = new Point<>("arriving");

    /** Reactions to a unit that has just entered a hex, by choice or by force. */
    public static final Point<BiConsumer<Play, Unit>> ENTERED = new Point<>("entered");

    /** Reactions to a piece whose hex an enemy has tried to enter, not knowing that it was there or what it was. */
    public static final Point<BiConsumer<Play, Unit>> RUN_INTO = new Point<>("run-into");

    /** Reactions to a piece that is about to fire, be fired on or close. It may be a dummy. */
    public static final Point<BiConsumer<Play, Unit>> ENGAGED = new Point<>("engaged");

    /** Reactions to casualties, and to a piece that leaves the game. */
    public static final Point<BiConsumer<Play, Loss>> LOSSES = new Point<>("losses");

    /** Movement points gained or lost, before a disorganized unit's are halved. */
    public static final Point<Modifier<Unit>> ALLOWANCE = new Point<>("allowance");

    /** Vetoes on using the road into a hex. The unit may still enter it at the cost of the other terrain. */
    public static final Point<RoadVeto> ROAD_VETOES = new Point<>("road-vetoes");

    /** Changes to, and vetoes on, one step or one change of formation. */
    public static final Point<BiFunction<Situation, Stride, Verdict<Stride>>> STRIDES = new Point<>("strides");

    /** Columns to the right, or if negative to the left, on the fire table. */
    public static final Point<Modifier<Shot>> FIRE_SHIFTS = new Point<>("fire-shifts");

    /** Reactions to a shot whose result is known, before its target suffers. */
    public static final Point<BiConsumer<Play, Shot>> FIRED = new Point<>("fired");

    /** Letters by which a unit's morale rating is worse. */
    public static final Point<Modifier<Unit>> RATING = new Point<>("rating");

    /** Rows worse, or if negative better, on the morale table. */
    public static final Point<Modifier<Unit>> MORALE_ROWS = new Point<>("morale-rows");

    /** What happens when a leader has fallen. */
    public static final Policy<BiConsumer<Play, Unit>> SUCCESSION = new Policy<>("succession");

    private Brigade() {}

    /** Runs a point's reactions, in order. */
    public static <T> void announce(Play play, Point<BiConsumer<Play, T>> point, T subject) {
        play.contributions(point).forEach(reaction -> reaction.accept(play, subject));
    }
}
