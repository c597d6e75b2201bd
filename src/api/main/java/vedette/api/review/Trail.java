package vedette.api.review;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.map.Hex;
import vedette.api.view.Badge;
import vedette.api.view.RosterSheet;
import vedette.api.view.Score;

/**
 * The history of a mark on a roster sheet.
 *
 * @param steps every entry in its account, the latest first
 */
public record Trail(String title, List<Step> steps) {
    /**
     * Something on a sheet: the part of an account's balance that is above one amount and up to another.
     *
     * @param subject the id of a unit, a force or a side
     * @param line the wording of a line of victory points; otherwise empty
     */
    public record Mark(String title, String account, String subject, int above, int upTo, String line) {
        private static final Pattern COUNT = Pattern.compile("^\\d+ ");

        /** Whether a wording is this line's, at any size. One that grows starts with its count: "12 SP of…". */
        public boolean isLine(String wording) {
            return COUNT.matcher(wording)
                    .replaceFirst("")
                    .equals(COUNT.matcher(line).replaceFirst(""));
        }

        /** A unit's casualties and stragglers as a whole. */
        public static Mark losses(RosterSheet.Row row) {
            return new Mark(row.name() + ": losses", "casualties", row.unit(), 0, 0, "");
        }

        /** A unit's box, counted from 1 at the left. An empty one stands for the account as a whole. */
        public static Mark box(RosterSheet.Row row, int box) {
            int straggler = box - row.casualties();
            if (straggler > row.stragglers()) {
                return losses(row);
            }
            return straggler > 0
                    ? new Mark(
                            row.name() + ": straggler " + straggler,
                            "stragglers",
                            row.unit(),
                            straggler - 1,
                            straggler,
                            "")
                    : new Mark(row.name() + ": casualty " + box, "casualties", row.unit(), box - 1, box, "");
        }

        /** A tally's cross, counted from 1; or with 0, the tally as a whole. */
        public static Mark cross(RosterSheet.Section section, RosterSheet.Tally tally, int cross) {
            String title = section.name() + ": " + tally.label().toLowerCase(Locale.ROOT);
            return new Mark(
                    cross == 0 ? title : title + ", cross " + cross,
                    Names.fold(tally.label()),
                    section.force(),
                    Math.max(0, 2 * cross - 2),
                    2 * cross,
                    "");
        }

        /** A force's badge, such as its Fs, on its own line or on a unit's. */
        public static Mark badge(RosterSheet.Section section, Badge badge) {
            return new Mark(
                    section.name() + ": " + badge.kind(), badge.kind(), section.force(), 0, Integer.MAX_VALUE, "");
        }

        public static Mark points(Score.Line line) {
            return new Mark(line.points() + " VP: " + line.reason(), "vp", line.side(), 0, 0, line.reason());
        }
    }

    /**
     * One event that changed an account, or that says why it did not change.
     *
     * @param moment just after the event
     * @param made whether this event made the mark
     * @param change such as "+2 casualties"; empty if there was none
     * @param seat whose command led to it
     * @param order that command in words
     * @param dice each roll in words
     * @param hexes where the subject stood
     */
    public record Step(
            Desk.Moment moment,
            boolean made,
            String change,
            String reason,
            String seat,
            String order,
            String rule,
            List<String> dice,
            List<Dispatch> dispatches,
            List<Hex> hexes) {}
}
