package vedette.ui.staff;

import java.util.Optional;
import java.util.Set;
import vedette.api.view.LogSheet;
import vedette.ui.panel.DispatchList;
import vedette.ui.papers.Cells;
import vedette.ui.papers.PapersPanel;

/** Which of a seat's sheets the staff's screens set out in their own way. */
final class Pages {
    private static final Set<String> SET_OUT =
            Set.of("in-tray", "kept-messages", "journal", "sketches", "army", "op-sheets");

    private Pages() {}

    /** Whether a sheet is left for a plain tab. A staff game has so many that an empty one gets none. */
    static boolean isLeftOver(LogSheet sheet) {
        return !sheet.rows().isEmpty() && !SET_OUT.contains(sheet.kind());
    }

    static PapersPanel.Page dispatches(Bench bench) {
        return new PapersPanel.Page("Dispatches", new DispatchList(bench.sitting, bench.rulebook));
    }

    /** The op sheets, in a game that has them. The tab counts those that are held, which only the umpire is told of. */
    static Optional<PapersPanel.Page> opSheets(Bench bench, String whenEmpty) {
        if (!bench.hasSheet("op-sheets")) {
            return Optional.empty();
        }
        return Optional.of(new PapersPanel.Page(
                "Op sheets",
                Folder.of(bench, "op-sheets", whenEmpty, cells -> new OpSheetCard(bench, cells)),
                view -> (int) Cells.in(view, "op-sheets").stream()
                        .filter(OpSheetCard::isHeld)
                        .count()));
    }

    /** The closed messages, in a game that keeps them. */
    static Optional<PapersPanel.Page> messagesRead(Bench bench) {
        if (!bench.hasSheet("kept-messages")) {
            return Optional.empty();
        }
        return Optional.of(new PapersPanel.Page(
                "Read",
                Folder.of(
                        bench,
                        "kept-messages",
                        "Messages are kept here when you close them.",
                        cells -> new MessageCard(Signal.in(cells), "No. " + cells.of("No."), bench.map()))));
    }
}
