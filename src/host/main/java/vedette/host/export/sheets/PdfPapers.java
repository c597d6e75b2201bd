package vedette.host.export.sheets;

import java.io.IOException;
import java.util.List;
import vedette.api.view.LogSheet;

/** The papers that the rules keep for a seat, such as its secret orders and its op sheets. Each kind starts a page. */
final class PdfPapers {
    private static final float LEFT = 40;
    private static final float TEXT = 130;
    private static final float RIGHT = 555;
    private static final float TOP = 92;
    private static final float BOTTOM = PdfPage.HEIGHT - 50;
    private static final float LINE = 12;

    private final PdfFile file;
    private final LogSheet sheet;
    private final String dateline;
    private PdfPage page;
    private float y = TOP;

    private PdfPapers(PdfFile file, LogSheet sheet, String dateline) throws IOException {
        this.file = file;
        this.sheet = sheet;
        this.dateline = dateline;
        page = new PdfPage(file);
    }

    /** What may be read only once is not printed. */
    static void print(PdfFile file, SheetWording wording) throws IOException {
        for (LogSheet sheet : wording.view().sheets()) {
            if (!sheet.fleeting() && !sheet.rows().isEmpty()) {
                new PdfPapers(file, sheet, wording.dateline()).print();
            }
        }
    }

    private void print() throws IOException {
        for (LogSheet.Row row : sheet.rows()) {
            page.rule(LEFT, y - LINE / 2, RIGHT - LEFT);
            for (int column = 0; column < row.cells().size(); column++) {
                field(sheet.headings().get(column), row.cells().get(column));
            }
            y += LINE;
        }
        finishPage();
    }

    private void field(String heading, String text) throws IOException {
        String term = heading;
        for (String line :
                text.isBlank() ? List.<String>of() : page.wrapped(text, PdfPage.Lettering.PLAIN, RIGHT - TEXT)) {
            if (y + LINE > BOTTOM) {
                finishPage();
                page = new PdfPage(file);
                y = TOP;
            }
            y += LINE;
            page.write(term, PdfPage.Lettering.SMALL, LEFT, y - 4, TEXT - LEFT - 4);
            page.write(line, PdfPage.Lettering.PLAIN, TEXT, y - 4, RIGHT - TEXT);
            term = "";
        }
    }

    private void finishPage() throws IOException {
        page.write(sheet.title(), PdfPage.Lettering.TITLE, LEFT, TOP - 36, RIGHT - LEFT);
        page.write(dateline, PdfPage.Lettering.PLAIN, LEFT, TOP - 22, RIGHT - LEFT);
        page.close();
    }
}
