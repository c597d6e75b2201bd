package vedette.options.orders;

import java.time.LocalDateTime;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.scenario.Mission;
import vedette.api.scenario.Timetable;

/**
 * What an order says.
 *
 * @param force a corps, or a division that it detaches
 * @param byHand whether the player moves the command himself, instead of its setting off as the order takes effect
 */
record Directive(String force, Mission mission, Hex goal, Optional<LocalDateTime> start, boolean byHand, String text) {
    static Directive of(Force force, Mission mission, Hex goal) {
        return new Directive(force.id(), mission, goal, Optional.empty(), true, "");
    }

    /** "attack Cemetery Hill (3726) from 4:00 pm". */
    String inWords(BattleMap map) {
        return (mission == Mission.MOVE ? "move to" : Names.words(mission)) + " " + map.describe(goal)
                + start.map(time -> " from " + Timetable.spoken(time.toLocalTime()))
                        .orElse("");
    }
}
