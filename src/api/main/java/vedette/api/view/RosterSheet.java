package vedette.api.view;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import vedette.api.army.Arm;
import vedette.api.map.Hex;

/** One side's roster: a section for each force that has units of its own in the scenario. */
public record RosterSheet(String side, List<Section> sections) {
    /** The same sheet, with each row as a function makes it. */
    public RosterSheet withRows(UnaryOperator<Row> change) {
        return new RosterSheet(
                side,
                sections.stream()
                        .map(section -> section.withRows(
                                section.rows().stream().map(change).toList()))
                        .toList());
    }

    /**
     * A division, or the guns, wagons and leaders of a corps or an army.
     *
     * @param force the force's id, which is the subject of its offers
     * @param parent the name of the force above it, or empty
     * @param wreckedAt how many wrecked brigades wreck it; 0 where it has none
     * @param tallies counts that rules keep on it
     * @param notes such as its standing march
     */
    public record Section(
            String force,
            String name,
            String parent,
            int wreckedBrigades,
            int wreckedAt,
            List<Tally> tallies,
            List<Badge> badges,
            List<String> notes,
            List<Row> rows) {
        public Section withRows(List<Row> others) {
            return new Section(force, name, parent, wreckedBrigades, wreckedAt, tallies, badges, notes, others);
        }
    }

    /**
     * A count in halves, drawn as a cross for each whole and a stroke for a half.
     *
     * @param text the same in figures: "5½ of 8 h"
     */
    public record Tally(String label, int halves, String text) {}

    /**
     * One unit. From the left its boxes are crossed for casualties, then marked for stragglers.
     *
     * @param boxes one for each strength point or gun point; 0 for a leader or a wagon
     * @param wreckedAt the wreck mark stands after this many boxes; 0 for none
     * @param level the fire level, split if the line is extended ({@code B-A-B}); gun points; or a leader's rating
     * @param rating the morale rating, after fatigue; or empty
     * @param hex where it stands, if it is on the map
     * @param status such as "due 10:30 am", "destroyed" or "line at 1812"
     */
    public record Row(
            String unit,
            String name,
            Arm arm,
            int boxes,
            int casualties,
            int stragglers,
            int wreckedAt,
            String level,
            String rating,
            Optional<Hex> hex,
            String status,
            List<Badge> badges) {
        /** Whether it is in play. In a game of sheets, such a unit has neither a hex nor a status. */
        public boolean takesPart() {
            return hex.isPresent() || status.isEmpty();
        }
    }
}
