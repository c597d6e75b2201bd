package vedette.host.export.sheets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vedette.api.army.FireLevel;
import vedette.api.army.OrderOfBattle;
import vedette.api.sheet.PencilRow;
import vedette.api.view.RosterSheet;

/** A row of boxes or a tally, as lines measured in points from its top left corner. */
record BoxShapes(List<Line> lines, List<Tag> tags, float width, float height) {
    /** The pens that a figure is drawn with. Every mark can be told by its shape, on a printer with no colour. */
    enum Pen {
        BOX("#8c846e", 0.5f),
        LOSS("#b3231a", 0.9f),
        WRECK("#23211d", 1.6f),
        TALLY("#23211d", 0.8f);

        final String colour;
        final float width;

        Pen(String colour, float width) {
            this.colour = colour;
            this.width = width;
        }
    }

    /** One straight line. */
    record Line(Pen pen, float fromX, float fromY, float toX, float toY) {}

    /** A few small letters over a box. {@code y} is their baseline. */
    record Tag(String text, float x, float y) {}

    static final float TAG_SIZE = 5;

    private static final int PER_LINE = 24;
    private static final int PER_WIDE_LINE = 40;
    private static final int COUNTED_BY = 10;
    private static final float SIDE = 7;
    private static final float PITCH = 9;
    private static final float LEADING = 11;
    private static final float MARGIN = 2;
    private static final float WIDEST_TALLY = 150;

    /** Over a brigade's boxes, each fire level stands where it begins: at the first box that is still free. */
    static BoxShapes strength(RosterSheet.Row row, OrderOfBattle armies) {
        IntUnaryOperator levelOf = armies.units().stream()
                .filter(unit -> unit.id().equals(row.unit()))
                .findFirst()
                .<IntUnaryOperator>map(unit -> unit::fireLevel)
                .orElse(FireLevel::of);
        Map<Integer, String> breaks = new TreeMap<>();
        for (int box = 0; row.arm().isBrigade() && box < row.boxes(); box++) {
            int level = levelOf.applyAsInt(row.boxes() - box);
            if (box == 0 || level != levelOf.applyAsInt(row.boxes() - box + 1)) {
                breaks.put(box, FireLevel.letters(level));
            }
        }
        return boxes(row.boxes(), PER_LINE, row.casualties(), row.stragglers(), row.wreckedAt(), breaks);
    }

    /** Every tenth box is numbered. */
    static BoxShapes toMark(PencilRow row) {
        Map<Integer, String> tens = IntStream.range(0, row.boxes())
                .filter(box -> (box + 1) % COUNTED_BY == 0)
                .boxed()
                .collect(Collectors.toMap(box -> box, box -> Integer.toString(box + 1)));
        return boxes(row.boxes(), PER_WIDE_LINE, row.halves() / 2, row.halves() % 2, 0, tens);
    }

    static BoxShapes frame(float width, float height) {
        return new BoxShapes(outline(0, 0, width, height), List.of(), width, height);
    }

    static BoxShapes line(float length) {
        return new BoxShapes(List.of(new Line(Pen.BOX, 0, 0, length, 0)), List.of(), length, 0);
    }

    static BoxShapes wreckage(RosterSheet.Section section) {
        return boxes(
                Math.max(section.wreckedAt(), section.wreckedBrigades()),
                PER_LINE,
                section.wreckedBrigades(),
                0,
                0,
                Map.of());
    }

    static BoxShapes tally(int halves) {
        List<Line> lines = new ArrayList<>();
        int marks = (halves + 1) / 2;
        float pitch = Math.min(PITCH, WIDEST_TALLY / Math.max(1, marks));
        for (int mark = 0; mark < marks; mark++) {
            float x = (mark + 0.5f) * pitch;
            float y = MARGIN + SIDE / 2;
            lines.add(new Line(Pen.TALLY, x, MARGIN, x, MARGIN + SIDE));
            if (2 * mark + 1 < halves) {
                lines.add(new Line(Pen.TALLY, x - pitch / 3, y, x + pitch / 3, y));
            }
        }
        return new BoxShapes(lines, List.of(), marks * pitch, LEADING);
    }

    private static BoxShapes boxes(
            int count, int perLine, int crossed, int struck, int wreckedAt, Map<Integer, String> over) {
        List<Tag> tags = new ArrayList<>();
        float headroom = over.isEmpty() ? 0 : TAG_SIZE;
        List<Line> lines = new ArrayList<>();
        int rows = 1;
        for (int box = 0; box < count; box++) {
            rows = box / perLine + 1;
            float left = (box % perLine) * PITCH + 1;
            float top = (rows - 1) * (LEADING + headroom) + MARGIN + headroom;
            Optional.ofNullable(over.get(box)).ifPresent(text -> tags.add(new Tag(text, left, top - 1.5f)));
            float right = left + SIDE;
            float bottom = top + SIDE;
            lines.addAll(outline(left, top, right, bottom));
            if (box < crossed + struck) {
                lines.add(new Line(Pen.LOSS, right - 1, top + 1, left + 1, bottom - 1));
            }
            if (box < crossed) {
                lines.add(new Line(Pen.LOSS, left + 1, top + 1, right - 1, bottom - 1));
            }
            if (box + 1 == wreckedAt) {
                lines.add(new Line(Pen.WRECK, right + 1, top - 1, right + 1, bottom + 1));
            }
        }
        return new BoxShapes(lines, tags, Math.min(count, perLine) * PITCH + 1, rows * (LEADING + headroom));
    }

    private static List<Line> outline(float left, float top, float right, float bottom) {
        return List.of(
                new Line(Pen.BOX, left, top, right, top),
                new Line(Pen.BOX, right, top, right, bottom),
                new Line(Pen.BOX, right, bottom, left, bottom),
                new Line(Pen.BOX, left, bottom, left, top));
    }
}
