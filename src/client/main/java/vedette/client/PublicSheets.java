package vedette.client;

import java.util.List;
import java.util.Optional;
import vedette.api.sheet.CardRow;
import vedette.api.view.LogSheet;
import vedette.api.view.SeatView;

/** The sheets that hide nothing from anybody. */
public final class PublicSheets {
    private PublicSheets() {}

    /** The playing card that was last drawn; empty in a game that draws none. */
    public static Optional<CardRow> lastCard(SeatView view) {
        return view.rows(CardRow.class).stream().reduce((earlier, later) -> later);
    }

    /** Those that tell, at the end, what nobody knew. */
    public static List<LogSheet> reveals(SeatView view) {
        return view.sheets().stream()
                .filter(sheet -> sheet.kind().startsWith("reveal"))
                .toList();
    }
}
