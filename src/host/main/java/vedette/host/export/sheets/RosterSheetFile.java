package vedette.host.export.sheets;

import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import vedette.api.play.SheetFormat;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;

/** A seat's roster sheets as a file. They are made from its view, and so hold nothing that it does not know. */
public final class RosterSheetFile {
    private RosterSheetFile() {}

    /** {@code unprinted} hears of each text that a PDF has with question marks, for want of a font. */
    public static byte[] of(Scenario scenario, SeatView view, SheetFormat format, Consumer<String> unprinted) {
        SheetWording wording = new SheetWording(scenario, view);
        return switch (format) {
            case PDF -> PdfSheets.of(wording, unprinted);
            case HTML -> HtmlSheets.of(wording).getBytes(StandardCharsets.UTF_8);
            case CSV -> CsvSheets.of(wording).getBytes(StandardCharsets.UTF_8);
        };
    }
}
