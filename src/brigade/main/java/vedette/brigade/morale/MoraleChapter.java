package vedette.brigade.morale;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.army.Force;
import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Modifier;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Wreckage;

/** Morale, stragglers, retreats and rally. Rulebook: Morale. */
public final class MoraleChapter implements RuleModule {
    static final Adjustment WORKS = new Adjustment("works", -3);
    static final Adjustment WITH_GUNS = new Adjustment("with guns", -1);

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.BASE,
                        "morale",
                        "Morale and stragglers",
                        "Units under fire shed stragglers, are shaken, fall back or rout, and later rally.")
                .atRevision(2);
    }

    @Override
    public void install(Installer book) {
        keepRosters(book);
        book.step(MethodHandles.lookup(), "recovery", Recovery.class);
        book.add(
                Brigade.MORALE_ROWS,
                (now, unit) ->
                        Optional.of(WORKS).filter(any -> now.works(unit.hex()).isPresent()));
        book.add(Brigade.MORALE_ROWS, (now, unit) -> Optional.of(WITH_GUNS).filter(any -> hasGunsAlongside(now, unit)));
        book.add(Brigade.MORALE_ROWS, (now, unit) -> Optional.of(forLeader(bestLeader(now, unit))));
    }

    @Override
    public void installWithoutMap(Installer book) {
        keepRosters(book);
        MoraleAids.install(book);
    }

    static Adjustment forLeader(int rating) {
        return new Adjustment("leader", Math.min(0, 1 - rating));
    }

    private static void keepRosters(Installer book) {
        book.decide(MoraleTables.POLICY, new MoraleTables(book.scenario()));
        book.add(
                Engine.OPENING,
                play -> Casualties.balances(play, "Before the scenario").forEach(play::post));
        book.add(Engine.BALANCES, truth -> Casualties.balances(truth, ""));
        book.add(Engine.DISPLAYS, MoraleChapter::display);
        book.add(Brigade.RECOVERY, Modifier.when("at night", 2, (now, unit) -> now.isNight()));
        List.<Modifier<Unit>>of(
                        Modifier.when("shaken", 1, (now, unit) -> unit.morale() == MoraleState.SHAKEN),
                        Modifier.when(
                                "low ammunition",
                                1,
                                (now, unit) -> unit.condition().lowOnAmmunition()),
                        Modifier.when(
                                "disorganized",
                                3,
                                (now, unit) -> unit.morale().atLeastAsBadAs(MoraleState.DISORGANIZED)),
                        Modifier.when("night", 3, (now, unit) -> now.isNight()),
                        Modifier.when("wrecked", 4, (now, unit) -> unit.isWrecked()),
                        Modifier.when(
                                "wrecked division",
                                6,
                                (now, unit) -> Wreckage.of(
                                                now, now.force(unit.profile().force()))
                                        .isWrecked()))
                .forEach(modifier -> book.add(Brigade.MORALE_ROWS, modifier));
    }

    /** The best rating among the friendly leaders in a unit's hex; 0 if there is none. */
    static int bestLeader(Situation situation, Unit unit) {
        return companions(situation, unit)
                .mapToInt(other -> other.profile().rating())
                .max()
                .orElse(0);
    }

    private static boolean hasGunsAlongside(Situation situation, Unit unit) {
        return companions(situation, unit)
                .anyMatch(other -> other.isTroops() && other.formation() == Formation.UNLIMBERED);
    }

    private static Stream<Unit> companions(Situation situation, Unit unit) {
        return situation.board().standsAt(unit.hex()).stream()
                .map(Stand::unit)
                .filter(other -> other.side().equals(unit.side()) && !other.id().equals(unit.id()));
    }

    private static void display(Display display) {
        Situation known = display.known();
        for (Unit unit : known.units()) {
            display.rating(unit, Morale.rating(known, unit));
            if (unit.presence() == Presence.GONE) {
                display.status(unit, unit.arm().isStaff() ? "fallen" : "lost");
            } else if (unit.isWrecked()) {
                display.badge(unit, "wrecked", "W", "Wrecked: checks morale 4 rows worse");
            }
        }
        for (Force force : known.scenario().armies().forces()) {
            if (Wreckage.of(known, force).isWrecked()) {
                display.badge(force, "wrecked", "Wrecked", "Its units check morale 6 rows worse");
            }
        }
    }
}
