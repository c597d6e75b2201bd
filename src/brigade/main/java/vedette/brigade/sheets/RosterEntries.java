package vedette.brigade.sheets;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.scenario.Side;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.combat.FireResolution;
import vedette.brigade.extension.Loss;
import vedette.brigade.leaders.Leaders;
import vedette.brigade.morale.Casualties;
import vedette.engine.piece.Condition;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** {@code loss}, {@code stragglers} and {@code fall}: what the table has done to a unit. */
final class RosterEntries {
    private static final String RUBBED_OUT = "Rubbed out by the umpire";

    private RosterEntries() {}

    static void install(Installer book) {
        book.ruling("loss", RosterEntries::loss);
        book.ruling("stragglers", RosterEntries::stragglers);
        List<Loss.Fate> fates = List.of(Loss.Fate.KILLED, Loss.Fate.WOUNDED, Loss.Fate.CAPTURED);
        new Aid("Leaders", "A leader falls", "fall")
                .install(
                        book,
                        RosterEntries::fall,
                        truth -> List.of(Ask.unit("Leader", truth, Arm.LEADER::equals), Ask.constant("Is", fates)));
        new Aid("Fire", "A whole unit or a wagon is lost", "fall")
                .offer(
                        book,
                        truth -> List.of(
                                Ask.unit("Unit", truth, arm -> !arm.isStaff()),
                                Ask.constant("Is", List.of(Loss.Fate.CAPTURED, Loss.Fate.DESTROYED))));
    }

    /** {@code loss UNIT N [by SIDE]}. A unit that takes one has been in a fight. */
    private static Verdict<Intent> loss(Situation truth, Words words) {
        Unit unit = words.unit();
        int points = Aid.signed(words);
        String by = causer(truth, words, unit);
        return Verdict.unless(
                outOfRange(unit, Arm::fights, points, unit.condition().casualties(), unit.strength()), () -> {
                    if (points < 0) {
                        return entry(
                                unit,
                                " has " + Names.counted(-points, "loss", "losses") + " rubbed out",
                                play -> Casualties.correct(
                                        play,
                                        unit.with(unit.condition().plusCasualties(points))
                                                .with(Presence.ON_MAP),
                                        RUBBED_OUT));
                    }
                    return entry(
                            unit,
                            " loses "
                                    + (unit.arm().isBrigade()
                                            ? points + " SP"
                                            : Names.counted(points, "gun point", "gun points")),
                            play -> {
                                FireResolution.engage(play, unit);
                                Casualties.inflict(play, unit, points, by);
                            });
                });
    }

    /** {@code stragglers UNIT N}. With a minus, they come back. */
    private static Verdict<Intent> stragglers(Situation truth, Words words) {
        Unit unit = words.unit();
        int points = Aid.signed(words);

        int most = unit.isGone() ? 0 : unit.strength() - 1;
        Condition after = unit.condition().plusStragglers(points);
        String count = Names.counted(Math.abs(points), "straggler", "stragglers");
        return Verdict.unless(
                outOfRange(
                        unit,
                        Arm::isBrigade,
                        points,
                        unit.isGone() ? 0 : unit.condition().stragglers(),
                        most),
                () -> entry(
                        unit,
                        (points > 0 ? " sheds " : " recovers ") + count,
                        play -> Casualties.record(play, unit.with(after), points > 0 ? "In combat" : "Recovered")));
    }

    /** {@code fall UNIT FATE [by SIDE]}. */
    private static Verdict<Intent> fall(Situation truth, Words words) {
        return Aid.unit(words, arm -> arm != Arm.HEADQUARTERS, "a leader, a brigade, guns or a wagon")
                .then(unit -> {
                    boolean leader = unit.arm() == Arm.LEADER;
                    Set<Loss.Fate> fates = leader
                            ? EnumSet.of(Loss.Fate.KILLED, Loss.Fate.WOUNDED, Loss.Fate.CAPTURED)
                            : EnumSet.of(Loss.Fate.DESTROYED, Loss.Fate.CAPTURED);
                    Loss.Fate fate = words.next(
                            "one of " + fates.stream().map(Names::id).collect(Collectors.joining(", ")),
                            word -> Names.constant(Loss.Fate.class, word).filter(fates::contains));
                    String by = causer(truth, words, unit);
                    String text = unit.name() + " is " + Names.words(fate);
                    return Intent.allow(text, play -> {
                        if (leader) {
                            play.tell(Audience.EVERYONE, News.combat("leaders", text + "."));
                            Leaders.fall(play, unit, fate, by);
                        } else {
                            Casualties.take(play, unit, fate, by);
                        }
                    });
                });
    }

    private static String causer(Situation truth, Words words, Unit unit) {
        List<Side> others = truth.scenario().sides().stream()
                .filter(side -> !side.id().equals(unit.side()))
                .toList();
        return words.take("by")
                ? words.next(
                                "one of " + others.stream().map(Side::id).collect(Collectors.joining(", ")),
                                word -> Names.find(word, others, Side::id, Side::name))
                        .id()
                : Casualties.soleEnemy(truth, unit.side()).orElse("");
    }

    private static Optional<Refusal> outOfRange(Unit unit, Predicate<Arm> arms, int points, int marked, int room) {
        if (unit.decoy() || !arms.test(unit.arm())) {
            return Refusal.of(
                    SheetsOnly.ID,
                    unit.name() + " has no such boxes."
                            + (unit.arm().fights() ? "" : " Say fall, and what befell it."));
        }
        if (unit.presence() == Presence.EXPECTED) {
            return Refusal.of(SheetsOnly.ID, unit.name() + " has yet to arrive.");
        }
        return points != 0 && points >= -marked && points <= room
                ? Optional.empty()
                : Refusal.of(
                        SheetsOnly.ID,
                        unit.name() + " has room for " + room + " more, and " + marked + " that can be rubbed out.");
    }

    private static Verdict<Intent> entry(Unit unit, String text, Consumer<Play> deed) {
        return Intent.allow(unit.name() + text, play -> {
            play.tell(Audience.side(unit.side()), News.combat(SheetsOnly.ID, unit.name() + text + "."));
            deed.accept(play);
        });
    }
}
