package vedette.options.cards;

import java.util.List;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;

/** A side's players share one hand and one share of the clock. The first of them in the scenario holds both. */
final class Seniors {
    private Seniors() {}

    static String of(Situation known, String seat) {
        return colleagues(known.scenario(), seat).get(0);
    }

    /** The senior of the other side. */
    static String against(Situation known, String seat) {
        String side = known.scenario().seat(seat).side();
        return all(known.scenario()).stream()
                .filter(senior -> !senior.side().equals(side))
                .findFirst()
                .orElseThrow()
                .id();
    }

    static List<Seat> all(Scenario scenario) {
        return scenario.seats().stream()
                .filter(seat -> colleagues(scenario, seat.id()).get(0).equals(seat.id()))
                .toList();
    }

    /** The ids of the seats of one seat's side, the senior first. */
    static List<String> colleagues(Scenario scenario, String seat) {
        String side = scenario.seat(seat).side();
        return scenario.seats().stream()
                .filter(other -> other.side().equals(side))
                .map(Seat::id)
                .toList();
    }

    /** Whether a seat holds the hand for juniors, and so is needed even when it has no piece of its own. */
    static boolean playsForOthers(Sitting sitting) {
        List<String> colleagues = colleagues(sitting.scenario(), sitting.seat().id());
        return colleagues.size() > 1 && colleagues.get(0).equals(sitting.seat().id());
    }

    static Audience sideOf(Situation known, String seat) {
        return Audience.side(known.scenario().seat(seat).side());
    }
}
