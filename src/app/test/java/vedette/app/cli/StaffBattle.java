package vedette.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** McPherson Ridge as a staff game, and ways to read its views. */
public final class StaffBattle {
    public static final String SCENARIO = "gettysburg-mcpherson";
    public static final String RULES =
            "alternating-turns,off-map-command,message-friction,orders,op-sheets,gun-supply,fire-requests";
    public static final List<String> SEATS = List.of("union", "confederate", "union-hq", "confederate-hq");

    private StaffBattle() {}

    /** One column of a sheet in a view's JSON; empty if the view has no such sheet. */
    public static List<String> column(JsonNode view, String kind, String heading) {
        return view.path("sheets")
                .valueStream()
                .filter(sheet -> sheet.path("kind").asText().equals(kind))
                .flatMap(sheet -> sheet.path("rows")
                        .valueStream()
                        .map(row -> row.path("cells")
                                .path(Terminal.texts(sheet.path("headings")).indexOf(heading))
                                .asText()))
                .toList();
    }
}
