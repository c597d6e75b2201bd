package vedette.brigade.combat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.chart.ModifierTable;
import vedette.api.map.BattleMap;
import vedette.api.map.TerrainKind;
import vedette.brigade.aid.ShotTick;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Modifier;
import vedette.brigade.extension.Shot;
import vedette.engine.piece.Pose;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Situation;

/** When each row of the table of shifts applies. Rulebook: Fire. */
final class FireShifts {

    private static final ShotTick UPHILL = new ShotTick("uphill", "Firing uphill");

    private final ModifierTable table;

    private FireShifts(Installer book) {
        table = ModifierTable.ofFire(book.scenario());
    }

    static void install(Installer book) {
        FireShifts shifts = new FireShifts(book);
        book.add(
                Brigade.FIRE_SHIFTS,
                shifts.when(
                        UPHILL.label(),
                        (now, shot) -> anyFirer(
                                shot,
                                firer ->
                                        now.map().level(firer.hex()) < now.map().level(shot.hex()))));
        book.add(Brigade.FIRE_SHIFTS, shifts::cover);
        shifts.addThoseOfUnits(book);
    }

    static void installWithoutMap(Installer book) {
        FireShifts shifts = new FireShifts(book);
        Stream.of(UPHILL, FireChapter.IN_WORKS).forEach(tick -> tick.shifting(book, shifts.table.of(tick.label())));
        shifts.addThoseOfUnits(book);
    }

    private void addThoseOfUnits(Installer book) {
        List.<Modifier<Shot>>of(
                        when(
                                "Low ammunition",
                                (now, shot) -> anyFirer(
                                        shot, firer -> firer.unit().condition().lowOnAmmunition())),
                        when("Night", (now, shot) -> now.isNight()),
                        (now, shot) -> shot.target().pose().flatMap(pose -> weakness(shot, pose)),
                        when(
                                "Target mounted",
                                (now, shot) -> shot.target()
                                        .pose()
                                        .filter(pose -> pose.formation() == Formation.MOUNTED)
                                        .isPresent()))
                .forEach(shift -> book.add(Brigade.FIRE_SHIFTS, shift));
    }

    private Modifier<Shot> when(String row, BiPredicate<Situation, Shot> condition) {
        return Modifier.when(row, table.of(row), condition);
    }

    /** The best of works, terrain, and a hexside that stands between the target and every firer. */
    private Optional<Adjustment> cover(Situation now, Shot shot) {
        BattleMap map = now.map();
        Stream<TerrainKind> screen =
                table
                        .screen(
                                map,
                                shot.hex(),
                                shot.firers().stream().map(Stand::hex).toList())
                        .stream();
        return Stream.concat(
                        now
                                .works(shot.hex())
                                .map(works -> new Adjustment(
                                        "Target in " + Names.words(works), table.of(FireChapter.IN_WORKS.label())))
                                .stream(),
                        Stream.concat(Stream.of(map.kind(shot.hex())), screen)
                                .map(kind -> new Adjustment(table.rowOf(kind), table.of(kind))))
                .filter(shift -> shift.amount() != 0)
                .min(Comparator.comparingInt(Adjustment::amount));
    }

    /** The largest of the things that together count only once. */
    private Optional<Adjustment> weakness(Shot shot, Pose pose) {
        Stream.Builder<String> rows = Stream.builder();
        if (pose.formation() == Formation.COLUMN || pose.formation() == Formation.LIMBERED) {
            rows.add(pose.formation() == Formation.COLUMN ? "Target in column" : "Target limbered");
        }
        if (shot.isFlanking()) {
            rows.add("Target flanked");
        }
        if (pose.morale().atLeastAsBadAs(MoraleState.DISORGANIZED)) {
            rows.add("Target " + Names.words(pose.morale()));
        }
        return rows.build()
                .map(row -> new Adjustment(row, table.of(row)))
                .max(Comparator.comparingInt(Adjustment::amount));
    }

    private static boolean anyFirer(Shot shot, Predicate<Stand> condition) {
        return shot.firers().stream().anyMatch(condition);
    }
}
