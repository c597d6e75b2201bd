package vedette.brigade.movement;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import vedette.api.Names;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.sheet.Acted;
import vedette.api.sheet.FinishedMoveRow;
import vedette.brigade.extension.Brigade;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** Moving, turning, changing formation and extending. Rulebook: Movement. */
public final class MovementChapter implements RuleModule {
    /** Moves that are made for a seat as its phase ends. */
    public static final Point<BiConsumer<Play, MovementPhase>> LAST_MOVES = new Point<>("last-moves");

    /** Reactions to a unit that its player moves by hand. */
    public static final Point<BiConsumer<Play, Unit>> ORDERED = new Point<>("ordered");

    public static final Point<BiFunction<Situation, Unit, MoveLimit>> MOVE_LIMITS = new Point<>("move-limits");

    public static final Point<Prospect> PROSPECTS = new Point<>("prospects");

    /** What could befall a unit on its way, for a move's preview. */
    public static final Point<Danger> DANGERS = new Point<>("dangers");

    /** Adds to a preview, given the unit as it would stand in each hex of its way. */
    @FunctionalInterface
    public interface Danger {
        Preview add(Preview preview, Situation known, List<Unit> steps);
    }
    /** Warnings for a move's preview, of what may befall the unit on its way. */
    public static final Point<BiFunction<Situation, Route, Optional<String>>> CAUTIONS = new Point<>("cautions");

    public static final Point<Interruption> INTERRUPTIONS = new Point<>("interruptions");

    /** Adds to a move's preview what the unit could do from where it ends. */
    @FunctionalInterface
    public interface Prospect {
        Preview add(Situation known, Unit arrived, Preview preview);
    }

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.BASE,
                        "movement",
                        "Movement",
                        "Movement points, formations, facing, extended lines, stacking and zones of control.")
                .atRevision(2);
    }

    @Override
    public List<String> tables() {
        return List.of("movement");
    }

    @Override
    public List<String> unreadParts(Scenario scenario) {
        return GroundCosts.unreadParts(scenario.map(), scenario.table("movement"));
    }

    @Override
    public void install(Installer book) {
        MoveVerb move = new MoveVerb();
        book.decide(
                GroundCosts.POLICY,
                new GroundCosts(book.scenario().map(), book.scenario().table("movement")));
        book.decide(Engine.MOBILITY, move);
        book.decide(
                Brigade.TRAIN_OFF_ROAD,
                (known, train, hex) -> Refusal.of("movement", "An army train keeps to the roads."));
        book.verb("move", move);
        book.verb("form", new FormVerb());
        book.verb("face", new FaceVerb());
        book.verb("extend", new ExtendVerb());
        book.verb("contract", new ContractVerb());
        book.add(Engine.DISPLAYS, MovementChapter::display);
    }

    private static void display(Display display) {
        Situation known = display.known();
        for (Unit unit : known.units()) {
            if (unit.isInPlay()) {
                Exertion exertion = Exertion.of(known, unit);
                if (!exertion.finished().isEmpty()) {
                    display.record(new FinishedMoveRow(unit.id()));
                }
                if (exertion.moved() || exertion.fired()) {
                    display.record(new Acted(
                            unit.id(),
                            exertion.fired(),
                            Strides.allowance(known, unit).minus(exertion.spent())));
                }
                display.note(
                        unit,
                        exertion.finished().isEmpty()
                                ? exertion.spent() + " of " + Strides.allowance(known, unit) + " MP spent"
                                : Names.capitalised(exertion.finished()));
            }
        }
    }
}
