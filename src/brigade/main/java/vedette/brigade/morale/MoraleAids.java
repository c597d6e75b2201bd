package vedette.brigade.morale;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.MoraleState;
import vedette.api.command.Preview;
import vedette.api.command.Question;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** {@code check}, {@code rally} and {@code recover}: the morale chapter's rolls, in a game of sheets. */
final class MoraleAids {
    private static final String HEADING = "Morale";
    private static final String RULE = "morale";
    private static final String FLANKED = "flanked";
    private static final String WORKS = "works";
    private static final String GUNS = "guns";
    private static final String LEADER = "leader";
    private static final int BEST_LEADER = 4;
    private static final int MOST_BONUS = 4;

    private MoraleAids() {}

    static void install(Installer book) {
        Question leader = Ask.orNone("None", Ask.number("Best leader with it", 0, BEST_LEADER, LEADER));
        new Aid(HEADING, "A morale check", "check")
                .installRolling(
                        book,
                        MoraleAids::check,
                        truth -> List.of(
                                Ask.unit("Unit", truth, Arm::fights),
                                Question.tick("Flanked, in column or limbered", FLANKED),
                                Question.tick("In works", WORKS),
                                Question.tick("With unlimbered guns", GUNS),
                                leader,
                                Question.text("Other rows worse", "rows")));
        new Aid(HEADING, "A rally", "rally")
                .installRolling(
                        book,
                        MoraleAids::rally,
                        truth -> List.of(
                                Ask.units(
                                        "Unit",
                                        truth,
                                        unit -> unit.isInPlay() && unit.morale().atLeastAsBadAs(MoraleState.SHAKEN)),
                                leader));
        new Aid(HEADING, "Straggler recovery", "recover")
                .installRolling(
                        book,
                        MoraleAids::recover,
                        truth -> List.of(
                                Ask.units(
                                        "Brigade",
                                        truth,
                                        unit -> unit.isInPlay()
                                                && unit.condition().stragglers() > 0),
                                Ask.orNone("None", Ask.number("Bonus for leaders", 1, MOST_BONUS, "plus"))));
    }

    /** {@code check UNIT [flanked] [works] [guns] [leader N] [rows N]}. */
    private static Verdict<Intent> check(Situation truth, Words words) {
        return Aid.unit(words, Arm::fights, "a brigade or guns").then(unit -> {
            Set<String> ticked = Aid.ticks(words, List.of(FLANKED, WORKS, GUNS));
            List<Adjustment> facts = Stream.of(
                            Optional.of(Morale.modifier(truth, "works")).filter(any -> ticked.contains(WORKS)),
                            Optional.of(Morale.modifier(truth, "with guns")).filter(any -> ticked.contains(GUNS)),
                            Optional.of(Aid.number(words, LEADER, 0, BEST_LEADER, -1))
                                    .filter(rating -> rating >= 0)
                                    .map(rating -> Morale.forLeader(truth, rating)),
                            Optional.of(new Adjustment("other", words.take("rows") ? Aid.signed(words) : 0)))
                    .flatMap(Optional::stream)
                    .filter(fact -> fact.amount() != 0)
                    .toList();
            boolean flanked = ticked.contains(FLANKED);
            return Intent.allow(
                    () -> working(truth, unit, Morale.rows(truth, unit, unit.hex(), flanked, facts)), play -> {
                        MoraleResult result = Morale.check(play, unit, unit.hex(), flanked, facts);
                        if (result.retreat() > 0) {
                            String back =
                                    "Move " + unit.name() + " back " + Names.counted(result.retreat(), "hex", "hexes");
                            play.tell(Audience.side(unit.side()), News.combat(RULE, back + "."));
                        }
                        Morale.shed(play, unit.id(), result);
                    });
        });
    }

    private static Preview working(Situation truth, Unit unit, List<Adjustment> rows) {
        Preview preview = Preview.of(
                unit.name() + " checks morale",
                new Reason("Rating", Morale.rating(truth, unit).name()));
        for (Adjustment row : rows) {
            preview = preview.reason(row.reason("worse", "better"));
        }
        return preview.reason(
                new Reason("Row", truth.policy(MoraleTables.POLICY).label(Morale.row(truth, unit, rows))));
    }

    /** {@code rally UNIT [leader N]}. */
    private static Verdict<Intent> rally(Situation truth, Words words) {
        return Aid.unit(words, Arm::fights, "a brigade or guns").then(unit -> {
            int leader = Aid.number(words, LEADER, 0, BEST_LEADER, 0);
            return unit.morale().atLeastAsBadAs(MoraleState.SHAKEN)
                    ? Intent.allow(
                            unit.name()
                                    + (unit.morale() == MoraleState.ROUTED
                                            ? " rolls to rally"
                                            : " rallies, with no roll"),
                            play -> Recovery.rollToRally(play, unit, leader))
                    : Verdict.refuse(RULE, unit.name() + " has no need to rally.");
        });
    }

    /** {@code recover UNIT [plus N]}. */
    private static Verdict<Intent> recover(Situation truth, Words words) {
        return Aid.unit(words, Arm::isBrigade, "a brigade").then(unit -> {
            List<Adjustment> bonuses = Stream.concat(
                            Adjustment.gather(truth, Brigade.RECOVERY, unit).stream(),
                            Stream.of(new Adjustment("for leaders", Aid.number(words, "plus", 0, MOST_BONUS, 0))))
                    .filter(bonus -> bonus.amount() != 0)
                    .toList();
            return unit.condition().stragglers() == 0
                    ? Verdict.refuse(RULE, unit.name() + " has no stragglers.")
                    : Intent.allow(
                            () -> Preview.of(unit.name() + " rolls for its stragglers")
                                    .warning(
                                            "It must have neither moved nor fought, and be 4 hexes or more from the enemy."),
                            play -> Recovery.rollForStragglers(play, unit, bonuses));
        });
    }
}
