package vedette.brigade.combat;

import java.lang.invoke.MethodHandles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.chart.FireTables;
import vedette.api.chart.ModifierTable;
import vedette.api.chart.TableFaults;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.map.Works;
import vedette.api.scenario.Fieldwork;
import vedette.api.scenario.RuleInfo;
import vedette.api.sheet.FireRanges;
import vedette.brigade.aid.ShotTick;
import vedette.brigade.extension.Modifier;
import vedette.brigade.extension.Shot;
import vedette.brigade.movement.MovementChapter;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Point;
import vedette.engine.rule.Policy;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** Fire, its modifiers, standing fire and ammunition. Rulebook: Fire. */
public final class FireChapter implements RuleModule {
    public static final Point<Advice> ADVICE = new Point<>("fire-advice");

    public static final Policy<FireTables> TABLES = new Policy<>("fire-tables");

    /** What is added to a firer's roll to see whether it runs low on ammunition. */
    public static final Point<Modifier<Unit>> EXPENDITURE = new Point<>("expenditure");

    /** The parts of a piece that lie in the hexes round it, and are fired on there. */
    public static final Point<BiFunction<Situation, Piece, List<Piece>>> OUTLYING_PARTS = new Point<>("outlying-parts");

    /** In a game of sheets, whether the target has cover. */
    public static final ShotTick IN_WORKS = new ShotTick("works", "Target in works");

    /** Adds to a shot's preview what only the firer may know, and so is kept out of its working. */
    @FunctionalInterface
    public interface Advice {
        Preview add(Situation known, Shot shot, Preview preview);
    }

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.BASE,
                        "fire",
                        "Fire",
                        "Lines and unlimbered guns fire into the arc ahead of them.")
                .atRevision(2);
    }

    @Override
    public List<String> tables() {
        return List.of("fire", "ranges", ModifierTable.FIRE);
    }

    @Override
    public void install(Installer book) {
        TableFaults faults = new TableFaults();
        faults.reading(() -> book.decide(TABLES, new FireTables(book.scenario())));
        faults.reading(() -> FireShifts.install(book));
        faults.throwIfAny();
        book.decide(Spread.POLICY, (known, battery, target, open) -> Verdict.allow(Spread.whole(battery, target)));
        book.step(MethodHandles.lookup(), "resupply", Resupply.class);
        book.verb("standing", new StandingFireVerb());
        book.decide(Resupply.STORES, (play, wagon) -> true);
        Guns.install(book);
        book.add(MovementChapter.PROSPECTS, FireChapter::nearestShot);
        book.add(Engine.DISPLAYS, FireChapter::display);
        book.add(Engine.DISPLAYS, FireChapter::displayFieldworks);
        book.add(
                Engine.DISPLAYS,
                display -> display.record(new FireRanges(
                        Aim.longestRange(display.known(), Arm.INFANTRY),
                        Aim.longestRange(display.known(), Arm.ARTILLERY))));
        book.add(MovementChapter.DANGERS, IncomingFire::addedTo);
    }

    @Override
    public void installWithoutMap(Installer book) {
        book.decide(TABLES, new FireTables(book.scenario()));
        book.add(Engine.DISPLAYS, FireChapter::display);
        FireShifts.installWithoutMap(book);
        new ShotTick("unlimbered", "The guns have just unlimbered").changingGuns(book, Guns::hurried);
        ShotAid.install(book);
    }

    private static Preview nearestShot(Situation known, Unit arrived, Preview move) {
        return Aim.targets(known, arrived).stream()
                .min(Comparator.comparing(hex ->
                        known.board().enemiesAt(arrived.side(), hex).stream().noneMatch(Piece::isTroops)))
                .map(target -> {
                    Volley volley = Volley.of(
                            known, Aim.at(known, arrived, target).allowed().orElseThrow(), target);
                    return new Preview(
                            move.title() + ", with a shot at "
                                    + volley.shot().target().label(),
                            Stream.concat(move.reasons().stream(), volley.odds(known).stream())
                                    .toList(),
                            move.path(),
                            volley.lines(),
                            Stream.concat(move.warnings().stream(), volley.preview(known).warnings().stream())
                                    .toList());
                })
                .orElse(move);
    }

    private static void displayFieldworks(Display display) {
        Situation known = display.known();
        for (Works kind : Works.values()) {
            List<Hex> hexes = known.scenario().fieldworks().stream()
                    .map(Fieldwork::hex)
                    .distinct()
                    .filter(hex -> known.works(hex).equals(Optional.of(kind)))
                    .toList();
            if (!hexes.isEmpty()) {
                display.overlay(Names.id(kind), Names.capitalised(Names.words(kind)), "", hexes);
            }
        }
    }

    private static void display(Display display) {
        Situation known = display.known();
        for (Unit unit : known.units()) {
            if (unit.isInPlay() && unit.condition().lowOnAmmunition()) {
                display.badge(unit, "ammunition", "Low", "Low on ammunition, until a wagon is within 2 hexes");
            }
            known.get(StandingFire.SLICE, unit.id())
                    .ifPresent(order -> display.note(unit, "Standing fire: " + order.inWords(known.map())));
        }
    }
}
