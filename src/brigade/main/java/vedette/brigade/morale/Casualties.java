package vedette.brigade.morale;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.command.Dispatch;
import vedette.api.fact.RuleFact;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.Side;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Loss;
import vedette.engine.piece.Condition;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.Posting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Wreckage;

/** Takes men, guns and whole counters out of the battle. Rulebook: Units. */
public final class Casualties {
    /** Reactions to casualties that have been put right, and so were no {@link Brigade#LOSSES loss}. */
    public static final Point<Consumer<Play>> CORRECTED = new Point<>("casualties-corrected");

    private static final String CASUALTIES = "casualties";
    private static final String STRAGGLERS = "stragglers";

    private Casualties() {}

    /** Stores a unit whose roster has changed, and posts the change to the umpire's accounts. */
    public static void record(Play play, Unit unit, String reason) {
        Unit was = play.unit(unit.id());
        Condition before = was.condition();
        Force force = play.force(unit.profile().force());
        boolean divisionWasWrecked = Wreckage.of(play, force).isWrecked();
        play.update(unit);
        if (unit.isInPlay() && unit.isWrecked() && !was.isWrecked()) {
            play.tell(
                    Audience.side(unit.side()),
                    News.combat("units", unit.name() + " is wrecked.")
                            .because("It checks morale " + Morale.rowsWorse(play, "wrecked") + ".")
                            .at(unit.hex())
                            .stating(RuleFact.Other.of("wrecked", unit.id())));
        }
        if (!divisionWasWrecked && Wreckage.of(play, force).isWrecked()) {
            play.tell(
                    Audience.side(unit.side()),
                    News.combat("units", force.name() + " is wrecked.")
                            .because("Its units check morale " + Morale.rowsWorse(play, "wrecked division") + ".")
                            .stating(new RuleFact.Other("wrecked", force.id(), List.of(), List.of())));
        }
        Stream.of(
                        Posting.of(CASUALTIES, unit.id(), unit.condition().casualties() - before.casualties(), reason),
                        Posting.of(STRAGGLERS, unit.id(), unit.condition().stragglers() - before.stragglers(), reason))
                .filter(posting -> !posting.amount().isZero())
                .forEach(play::post);
    }

    /** Every roster's casualties and stragglers. */
    static List<Posting> balances(Situation truth, String reason) {
        return truth.units().stream()
                .flatMap(unit -> Stream.of(
                        Posting.of(CASUALTIES, unit.id(), unit.condition().casualties(), reason),
                        Posting.of(STRAGGLERS, unit.id(), unit.condition().stragglers(), reason)))
                .filter(posting -> !posting.amount().isZero())
                .toList();
    }

    /** Crosses off strength points or gun points. A unit with none left is destroyed. */
    public static void inflict(Play play, Unit unit, int points, String bySide) {
        int lost = Math.min(points, unit.strength());
        change(play, unit.with(unit.condition().plusCasualties(lost)), lost, bySide);
    }

    /** Marks stragglers on a brigade. Its last point never straggles, so it lives to recover the rest. */
    public static void straggle(Play play, Unit unit, int points) {
        straggle(play, unit, points, "In combat");
    }

    public static void straggle(Play play, Unit unit, int points, String reason) {
        int lost = Math.min(points, unit.strength() - 1);
        if (lost > 0 && unit.arm().isBrigade()) {
            play.tell(
                    Audience.side(unit.side()),
                    News.combat(
                                    "morale",
                                    unit.name() + " sheds " + Names.counted(lost, "straggler", "stragglers") + ".")
                            .at(unit.hex()));
            record(play, unit.with(unit.condition().plusStragglers(lost)), reason);
        }
    }

    /** Takes a whole unit, with all that is left of it. */
    public static void take(Play play, Unit unit, Loss.Fate fate, String bySide) {
        int lost = unit.arm().fights() ? unit.strength() : 0;
        play.tell(
                Audience.EVERYONE,
                News.combat("close-combat", unit.name() + " is " + Names.words(fate) + ".")
                        .at(unit.hex())
                        .stating(eliminated(unit, fate)));
        remove(play, unit.with(unit.condition().plusCasualties(lost)), fate, lost, bySide);
    }

    /** Takes away a dummy that has been found out. */
    public static void dispel(Play play, Unit dummy, String rule, String why) {
        play.tell(
                Audience.EVERYONE,
                News.of(
                                Dispatch.Kind.SIGHTING,
                                rule,
                                "The marker at " + play.map().describe(dummy.hex()) + " was a dummy.")
                        .because(why)
                        .at(dummy.hex())
                        .stating(eliminated(dummy, Loss.Fate.DISPELLED)));
        remove(play, dummy, Loss.Fate.DISPELLED, 0, "");
    }

    /** Takes a counter off the map for good, and says nothing. */
    public static void remove(Play play, Unit unit, Loss.Fate fate, int points, String bySide) {
        Unit gone = unit.with(Presence.GONE);
        record(play, gone, Names.capitalised(Names.words(fate)));
        Brigade.announce(play, Brigade.LOSSES, new Loss(gone, fate, points, bySide));
    }

    public static RuleFact eliminated(Unit unit, Loss.Fate fate) {
        return new RuleFact.Eliminated(unit.id(), unit.hex(), Names.id(fate));
    }

    private static void change(Play play, Unit unit, int lost, String bySide) {
        if (unit.strength() == 0) {
            play.tell(
                    Audience.EVERYONE,
                    News.combat("units", unit.name() + " is destroyed.")
                            .at(unit.hex())
                            .stating(eliminated(unit, Loss.Fate.DESTROYED)));
            remove(play, unit, Loss.Fate.DESTROYED, lost, bySide);
        } else {
            record(play, unit, "In combat");
            if (lost > 0) {
                Brigade.announce(play, Brigade.LOSSES, new Loss(unit, Loss.Fate.HIT, lost, bySide));
            }
        }
    }

    /** Changes a roster after the fact, and has the score counted again. */
    public static void correct(Play play, Unit unit, String reason) {
        record(play, unit, reason);
        play.contributions(CORRECTED).forEach(reaction -> reaction.accept(play));
    }

    /** The side that is credited with another's losses where nobody is named. Of many sides, none is. */
    public static Optional<String> soleEnemy(Situation known, String side) {
        List<Side> sides = known.scenario().sides();
        return sides.stream()
                .map(Side::id)
                .filter(other -> sides.size() == 2 && !other.equals(side))
                .findFirst();
    }

    /** By side, the casualties that the sheets show its sole enemy to have taken since the start, in some arms. */
    public static Map<String, Integer> inflicted(Situation truth, Predicate<Arm> arms) {
        Map<String, Integer> inflicted = new TreeMap<>();
        for (Deployment deployment : truth.scenario().deployments()) {
            truth.get(Unit.SLICE, deployment.unit())
                    .filter(unit -> arms.test(unit.arm()))
                    .ifPresent(unit -> soleEnemy(truth, unit.side())
                            .ifPresent(enemy -> inflicted.merge(
                                    enemy,
                                    Math.max(0, unit.condition().casualties() - deployment.casualties()),
                                    Integer::sum)));
        }
        return inflicted;
    }
}
