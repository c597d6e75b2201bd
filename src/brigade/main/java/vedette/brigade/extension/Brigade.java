package vedette.brigade.extension;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.scenario.Deployment;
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

    /** What becomes of a reinforcement as it enters. In the base game, it is {@link #APPEARING} at once. */
    public static final Policy<BiConsumer<Play, Unit>> ENTRANCE = new Policy<>("entrance");

    /** Reactions to a reinforcement that is about to appear on the enemy's map. */
    public static final Point<BiConsumer<Play, Unit>> APPEARING = new Point<>("appearing");

    /** Whether a reinforcement that is still expected comes in this turn. It is asked once a turn. */
    public static final Policy<BiPredicate<Play, Deployment>> DUE = new Policy<>("due");

    /** Reactions to a stride that a unit has just taken by choice. */
    public static final Point<BiConsumer<Play, Stride>> STRODE = new Point<>("strode");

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

    /** Reasons that a unit may do nothing at all in a movement phase. */
    public static final Point<BiFunction<Situation, Unit, Optional<Refusal>>> INACTION = new Point<>("inaction");

    public static final Point<StackingVeto> STACKING_VETOES = new Point<>("stacking-vetoes");

    /** Why an army train may not enter a hex except by road. In the base game it never may. */
    public static final Policy<RoadVeto> TRAIN_OFF_ROAD = new Policy<>("train-off-road");

    /** Hexes that a line may fill, beyond the usual three. */
    public static final Point<Modifier<Unit>> FRONTAGE = new Point<>("frontage");

    public static final Point<FireVeto> FIRE_VETOES = new Point<>("fire-vetoes");

    /** Changes to what one stand brings to a shot. */
    public static final Point<BiFunction<Situation, Firepower, Firepower>> FIREPOWER = new Point<>("firepower");

    /** Reactions to fire once it is worked out, even if it falls on empty ground. */
    public static final Point<BiConsumer<Play, Discharge>> DISCHARGED = new Point<>("discharged");

    /** What is added to a brigade's die for recovering stragglers. */
    public static final Point<Modifier<Unit>> RECOVERY = new Point<>("recovery");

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
