package vedette.host.export.sheets;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Victory;
import vedette.api.sheet.PencilRow;
import vedette.api.view.Badge;
import vedette.api.view.RosterSheet;
import vedette.api.view.Score;
import vedette.api.view.SeatView;
import vedette.host.export.text.Dates;

/** What the sheets say, in whichever format. */
record SheetWording(Scenario scenario, SeatView view) {
    static final List<String> COLUMNS = List.of("Unit", "Arm", "Morale", "Level", "Strength", "Status");
    static final String KEY = "A crossed box is a casualty, and a box struck once is a straggler. A brigade is wrecked"
            + " when its losses reach the bar. Its fire level is the last letter over or before its first free box."
            + " In a count a cross is one, and a stroke is a half.";

    String title(RosterSheet sheet) {
        return scenario.side(sheet.side()).name() + " roster";
    }

    String dateline() {
        return scenario.title() + " · " + Dates.spoken(view.clock());
    }

    String scoreTitle(RosterSheet sheet) {
        boolean whole = view.over() || view.seat().equals(Seat.UMPIRE);
        return (whole ? "Victory points: " : "Victory points known: ")
                + view.score().total(sheet.side());
    }

    List<Score.Line> score(RosterSheet sheet) {
        return view.score().lines().stream()
                .filter(line -> line.side().equals(sheet.side()))
                .toList();
    }

    /** What each mark on a sheet means. */
    static List<String> meanings(RosterSheet sheet) {
        return sheet.sections().stream()
                .flatMap(section -> Stream.concat(
                        section.badges().stream(), section.rows().stream().flatMap(row -> row.badges().stream())))
                .map(badge -> mark(badge) + ": " + badge.meaning())
                .distinct()
                .sorted()
                .toList();
    }

    static String mark(Badge badge) {
        return badge.text().isBlank() ? Names.capitalised(badge.kind()) : badge.text();
    }

    static String wreckage(RosterSheet.Section section) {
        return section.wreckedBrigades() + " of " + section.wreckedAt();
    }

    static String strength(RosterSheet.Row row) {
        return left(row) + " of " + row.boxes() + " left; " + row.casualties() + " lost, " + row.stragglers()
                + " straggling" + (row.wreckedAt() > 0 ? "; wrecked with " + row.wreckedAt() + " gone" : "");
    }

    static int left(RosterSheet.Row row) {
        return row.boxes() - row.casualties() - row.stragglers();
    }

    /** The counts that a pencil must keep for a force, or with an empty id for the whole side. */
    List<PencilRow> toMark(RosterSheet sheet, String force) {
        return view.rows(PencilRow.class).stream()
                .filter(row -> row.side().equals(sheet.side()) && row.force().equals(force) && row.boxes() > 0)
                .toList();
    }

    String objective(Victory.Objective objective) {
        return objective.name() + " (" + scenario.map().label(objective.hex()) + "), " + objective.worth() + " VP";
    }

    /** A unit that is still to come has its entry hex too. */
    String status(RosterSheet.Row row) {
        return row.status()
                + scenario.deployments().stream()
                        .filter(entry -> !row.takesPart()
                                && entry.unit().equals(row.unit())
                                && entry.arrival()
                                        .filter(view.clock()::isBefore)
                                        .isPresent())
                        .map(entry -> ", at " + scenario.map().label(entry.hex()))
                        .findFirst()
                        .orElse("");
    }
}
