package vedette.brigade.reinforcements;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.command.Verdict;
import vedette.api.scenario.Deployment;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Brigade;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** In a game of sheets, a reinforcement is in play as soon as it is due, or when the umpire says {@code arrive FORCE}. */
final class TableArrivals {
    private TableArrivals() {}

    static void install(Installer book) {
        book.add(
                Brigade.TURN_START,
                play -> bringOn(play, entry -> play.policy(Brigade.DUE).test(play, entry)));
        new Aid("The turn", "A force arrives early", "arrive")
                .install(
                        book,
                        TableArrivals::early,
                        truth -> List.of(Ask.force("Force", truth, TableArrivals::isExpected)));
    }

    private static boolean isExpected(Unit unit) {
        return unit.presence() == Presence.EXPECTED;
    }

    private static Verdict<Intent> early(Situation truth, Words words) {
        Force force = words.force();
        Predicate<Unit> belongs =
                unit -> truth.scenario().armies().isWithin(unit.profile().force(), force.id());
        return truth.units().stream().filter(belongs).noneMatch(TableArrivals::isExpected)
                ? Verdict.refuse(ReinforcementsChapter.ID, force.name() + " has nothing still to come.")
                : Intent.allow(
                        force.name() + " arrives now",
                        play -> bringOn(play, entry -> belongs.test(play.unit(entry.unit()))));
    }

    /** To march on is to act. */
    private static void bringOn(Play play, Predicate<Deployment> due) {
        Map<String, List<Unit>> columns = new LinkedHashMap<>();
        for (Deployment entry : play.scenario().deployments()) {
            Unit unit = play.unit(entry.unit());
            if (isExpected(unit) && due.test(entry)) {
                play.update(unit.with(Presence.ON_MAP));
                Exertion.change(play, unit, done -> done.spending(Fraction.ZERO, true));
                columns.computeIfAbsent(unit.side() + unit.hex(), any -> new ArrayList<>())
                        .add(unit);
            }
        }
        for (List<Unit> units : columns.values()) {
            String place = play.map().describe(units.get(0).hex());
            String names = Names.listed(units.stream().map(Unit::name).toList());
            News news = News.report(ReinforcementsChapter.ID, "Reinforcements enter at " + place + ".");
            play.tell(Audience.side(units.get(0).side()), news.because(names + "."));
        }
    }
}
