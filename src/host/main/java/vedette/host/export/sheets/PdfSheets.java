package vedette.host.export.sheets;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.scenario.Victory;
import vedette.api.sheet.PencilRow;
import vedette.api.view.Badge;
import vedette.api.view.RosterSheet;
import vedette.api.view.Score;
import vedette.host.export.sheets.PdfPage.Lettering;

/** The sheets for a printer. Each side starts a page, and a division is split only if it is longer than one. */
final class PdfSheets {

    /** Where each of {@link SheetWording#COLUMNS} starts, and then where the last ends. */
    private static final float[] EDGES = {40, 128, 170, 198, 230, 454, 555};

    private static final int STRENGTH = 4;
    private static final int STATUS = 5;
    private static final float LEFT = EDGES[0];
    private static final float BREADTH = EDGES[EDGES.length - 1] - LEFT;
    private static final float TOP = 92;
    private static final float BOTTOM = PdfPage.HEIGHT - 62;
    private static final float GAP = 4;
    private static final float LINE = 13;
    private static final float BASELINE = 8.5f;
    private static final float HEADING = 26;

    private final PdfFile file;
    private final SheetWording wording;
    private final RosterSheet sheet;
    private PdfPage page;
    private int number = 1;
    private float y = TOP;

    private PdfSheets(PdfFile file, SheetWording wording, RosterSheet sheet) throws IOException {
        this.file = file;
        this.wording = wording;
        this.sheet = sheet;
        page = new PdfPage(file);
    }

    static byte[] of(SheetWording wording, Consumer<String> unprinted) {
        return PdfFile.of(wording.dateline(), unprinted, file -> {
            for (RosterSheet sheet : wording.view().rosters()) {
                new PdfSheets(file, wording, sheet).print();
            }
            PdfPapers.print(file, wording);
        });
    }

    private void print() throws IOException {
        List<PencilRow> pools = wording.toMark(sheet, "");
        if (!pools.isEmpty()) {
            heading("Markers and ammunition", 0);
        }
        for (PencilRow pool : pools) {
            toMark(pool);
        }
        for (RosterSheet.Section section : sheet.sections()) {
            section(section);
        }
        heading(wording.scoreTitle(sheet), wording.score(sheet).size() * LINE);
        for (Score.Line line : wording.score(sheet)) {
            makeRoom(LINE);
            page.write(line.reason(), Lettering.PLAIN, LEFT, y + BASELINE, EDGES[STATUS] - LEFT - GAP);
            cell(STATUS, line.points().toString(), Lettering.STRONG);
            y += LINE;
        }
        List<Victory.Objective> objectives = wording.scenario().victory().objectives();
        if (!objectives.isEmpty()) {
            heading("Objectives", objectives.size() * LINE);
        }
        for (Victory.Objective objective : objectives) {
            makeRoom(LINE);
            page.write(wording.objective(objective), Lettering.PLAIN, LEFT, y + BASELINE, EDGES[STRENGTH] - LEFT - GAP);
            page.write("Held by", Lettering.SMALL, EDGES[STRENGTH], y + BASELINE, BREADTH);
            page.rule(EDGES[STRENGTH] + HEADING + GAP, y + BASELINE + 1, room(STRENGTH) - HEADING - GAP);
            y += LINE;
        }
        y += LINE;
        for (String meaning : SheetWording.meanings(sheet)) {
            note(meaning);
        }
        finishPage();
    }

    private void section(RosterSheet.Section section) throws IOException {
        List<PencilRow> boxes = wording.toMark(sheet, section.force());
        List<RosterSheet.Tally> tallies = boxes.isEmpty() ? section.tallies() : List.of();
        int counts = boxes.size() + tallies.size() + section.notes().size() + (section.wreckedAt() > 0 ? 1 : 0);
        double rows = section.rows().stream().mapToDouble(this::height).sum();
        float end = LEFT + heading(section.name(), counts * LINE + (float) rows) + 2 * GAP;
        page.write(section.parent(), Lettering.SMALL, end, y - 2 * GAP, EDGES[STATUS] - end - GAP);
        page.write(marks(section.badges()), Lettering.MARK, EDGES[STATUS], y - 2 * GAP, room(STATUS));
        if (section.wreckedAt() > 0) {
            count("Wrecked brigades", BoxShapes.wreckage(section), SheetWording.wreckage(section));
        }
        for (PencilRow row : boxes) {
            toMark(row);
        }
        for (RosterSheet.Tally tally : tallies) {
            count(tally.label(), BoxShapes.tally(tally.halves()), tally.text());
        }
        for (String note : section.notes()) {
            note(note);
        }
        for (RosterSheet.Row row : section.rows()) {
            row(row);
        }
    }

    /** Starts a part that is so high, on a new page if that keeps it whole, and gives the width of its title. */
    private float heading(String title, float body) throws IOException {
        makeRoom(HEADING + (HEADING + body <= BOTTOM - TOP ? body : LINE));
        y += HEADING;
        page.rule(LEFT, y - GAP, BREADTH);
        return page.write(title, Lettering.HEADING, LEFT, y - 2 * GAP, BREADTH / 2);
    }

    private void count(String label, BoxShapes figure, String figures) throws IOException {
        makeRoom(LINE);
        cell(0, label, Lettering.SMALL);
        page.draw(figure, EDGES[STRENGTH], y);
        cell(STATUS, figures, Lettering.SMALL);
        y += LINE;
    }

    /** A count with too many boxes for a page is printed as a figure. */
    private void toMark(PencilRow row) throws IOException {
        BoxShapes boxes = BoxShapes.toMark(row);
        float start = row.force().isEmpty() ? EDGES[2] : EDGES[STRENGTH];
        boolean fits = boxes.height() < BOTTOM - TOP;
        float height = fits ? Math.max(LINE, boxes.height() + 2) : LINE;
        makeRoom(height);
        page.write(
                row.label() + (row.force().isEmpty() ? ", of " + row.boxes() : ""),
                Lettering.SMALL,
                LEFT,
                y + BASELINE,
                start - LEFT - GAP);
        if (fits) {
            page.draw(boxes, start, y);
        } else {
            page.write(new Fraction(row.halves(), 2).toString(), Lettering.STRONG, start, y + BASELINE, BREADTH);
        }
        y += height;
    }

    private void note(String text) throws IOException {
        for (String line : page.wrapped(text, Lettering.SMALL, BREADTH)) {
            makeRoom(LINE);
            page.write(line, Lettering.SMALL, LEFT, y + BASELINE, BREADTH);
            y += LINE;
        }
    }

    private void row(RosterSheet.Row row) throws IOException {
        makeRoom(height(row));
        page.draw(BoxShapes.strength(row, wording.scenario().armies()), EDGES[STRENGTH], y);
        float top = y;
        y += row.arm().isBrigade() ? BoxShapes.TAG_SIZE : 0;
        cell(0, row.name(), Lettering.PLAIN);
        cell(1, Names.words(row.arm()), Lettering.SMALL);
        cell(2, row.rating(), Lettering.PLAIN);
        cell(3, row.level(), Lettering.STRONG);
        float share = row.badges().isEmpty() ? room(STATUS) : room(STATUS) * 0.6f;
        float taken = page.write(wording.status(row), Lettering.SMALL, EDGES[STATUS], y + BASELINE, share) + GAP;
        page.write(
                marks(row.badges()),
                Lettering.MARK,
                EDGES[STATUS] + taken,
                y + BASELINE,
                room(STATUS) + GAP - taken + 1);
        y = top + height(row);
    }

    private void cell(int column, String text, Lettering lettering) throws IOException {
        page.write(text, lettering, EDGES[column], y + BASELINE, room(column));
    }

    private void makeRoom(float height) throws IOException {
        if (y + height > BOTTOM) {
            finishPage();
            page = new PdfPage(file);
            number++;
            y = TOP;
        }
    }

    /** Adds what every page carries, so that a loose one can be read alone. */
    private void finishPage() throws IOException {
        page.write(wording.title(sheet), Lettering.TITLE, LEFT, TOP - 36, EDGES[STATUS] - LEFT - GAP);
        page.write("Page " + number, Lettering.SMALL, EDGES[STATUS], TOP - 36, room(STATUS));
        page.write(wording.dateline(), Lettering.PLAIN, LEFT, TOP - 22, BREADTH);
        y = TOP - BASELINE;
        for (int column = 0; column < SheetWording.COLUMNS.size(); column++) {
            cell(column, SheetWording.COLUMNS.get(column), Lettering.SMALL);
        }
        y = BOTTOM + GAP;
        for (String line : page.wrapped(SheetWording.KEY, Lettering.SMALL, BREADTH)) {
            y += BASELINE + 1;
            page.write(line, Lettering.SMALL, LEFT, y, BREADTH);
        }
        page.close();
    }

    private float height(RosterSheet.Row row) {
        return Math.max(
                LINE, BoxShapes.strength(row, wording.scenario().armies()).height() + 2);
    }

    private static float room(int column) {
        return EDGES[column + 1] - EDGES[column] - GAP;
    }

    private static String marks(List<Badge> badges) {
        return badges.stream().map(SheetWording::mark).collect(Collectors.joining(" "));
    }
}
