package vedette.server.screen;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.sheet.TableRow;
import vedette.api.sheet.TurnNote;
import vedette.api.view.SeatView;

/**
 * What a page has in place of a map, in a game of sheets.
 *
 * @param keeper whether the seat is the umpire's, and so writes on the sheets
 * @param sides their names, by id
 */
public record TablePage(
        boolean keeper,
        String note,
        Map<String, String> sides,
        List<TableRow.Division> divisions,
        List<TableRow.Objective> objectives) {
    static Optional<TablePage> of(Scenario scenario, SeatView view) {
        Map<String, String> sides = new LinkedHashMap<>();
        scenario.sides().forEach(side -> sides.put(side.id(), side.name()));
        String note = view.rows(TurnNote.class).stream().map(TurnNote::text).collect(Collectors.joining(". "));
        return view.rows(TableRow.class).stream()
                .findFirst()
                .map(table -> new TablePage(
                        view.seat().equals(Seat.UMPIRE), note, sides, table.divisions(), table.objectives()));
    }
}
