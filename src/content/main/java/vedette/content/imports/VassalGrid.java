package vedette.content.imports;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import vedette.api.map.Numbering;
import vedette.api.map.Numbering.Count;
import vedette.api.map.Numbering.Figures;
import vedette.content.formats.Numerals;

/**
 * One hex grid of a VASSAL board. Its lines are columns, or rows if it is sideways; a hex's place in its line is
 * counted so that hexes with the same number have the same place.
 *
 * @param frame the board, or the zone that holds the grid, from whose far side numbers may descend
 */
record VassalGrid(XmlPart grid, Optional<XmlPart> numbering, Rectangle frame) {

    private static final String LOCATION = "$gridLocation$";

    static Optional<VassalGrid> of(XmlPart holder, Rectangle frame) {
        return holder.children().stream()
                .filter(child -> VassalModule.is(child, "hexgrid"))
                .findFirst()
                .map(grid -> new VassalGrid(
                        grid, VassalModule.descendants(grid, "hexgridnumbering").findFirst(), frame));
    }

    boolean isSideways() {
        return grid.isOn("sideways");
    }

    double lineStep() {
        return grid.text("dx").isEmpty() ? hexStep() * Math.sqrt(3) / 2 : grid.pixels("dx");
    }

    double hexStep() {
        return grid.pixels("dy");
    }

    /** Whether a line's hexes lie half a hex further on than those of its neighbours. */
    boolean isShifted(int line) {
        return (line % 2 != 0) != isStaggered();
    }

    Point2D centre(int line, int place) {
        double u = grid.pixels("x0") + line * lineStep();
        double v = grid.pixels("y0") + (place + (line % 2 == 0 ? 0 : isStaggered() ? -0.5 : 0.5)) * hexStep();
        return isSideways() ? new Point2D.Double(v, u) : new Point2D.Double(u, v);
    }

    int lineAt(Point2D point) {
        return (int) Math.round(((isSideways() ? point.getY() : point.getX()) - grid.pixels("x0")) / lineStep());
    }

    int placeAt(Point2D point) {
        Point2D origin = centre(lineAt(point), 0);
        return (int)
                Math.round((isSideways() ? point.getX() - origin.getX() : point.getY() - origin.getY()) / hexStep());
    }

    /** A hex's column and row on the sheet, as they are printed. Letters count from 1. */
    int[] numbers(Point2D centre) {
        int[] numbers = {number(lineAt(centre), "h", isSideways()), number(placeAt(centre), "v", !isSideways())};
        return isSideways() ? new int[] {numbers[1], numbers[0]} : numbers;
    }

    /** The style of its labels, counted from some lowest numbers. {@code format} is that of its zone. */
    Numbering style(String format, int firstColumn, int firstRow) {
        Numbering.Spelling spelling = new Numbering.Spelling(
                (before(format) + before(attribute("locationformat", "")))
                        .toUpperCase(Locale.ROOT)
                        .replaceAll("[^A-Z0-9]|(?<=.{8}).", ""),
                figures(isSideways() ? "v" : "h"),
                figures(isSideways() ? "h" : "v"));
        Function<Boolean, Numbering> style = dotted -> new Numbering(
                dotted,
                attribute("first", "H").equals("H") == isSideways(),
                new Count(firstColumn, descends(false)),
                new Count(firstRow, descends(true)),
                spelling);
        return style.apply(
                !attribute("sep", "").isEmpty() || !style.apply(false).isLegible());
    }

    /** Whether our labels are written just as the module writes them. */
    boolean keepsItsStyle() {
        return attribute("sep", "").equals(style("", 1, 1).dotted() ? "." : "")
                && attribute("hleading", "1").matches("[01]")
                && attribute("vleading", "1").matches("[01]");
    }

    private int number(int index, String axis, boolean down) {
        // The divisors are crossed, as VASSAL has them.
        long far = Math.round(down ? frame.height / lineStep() : frame.width / hexStep());
        return (int) (descends(down) ? far - index : index)
                + Numerals.whole(attribute(axis + "off", "1")).orElse(1)
                + (figures(axis) == Figures.LETTERS ? 1 : 0);
    }

    private boolean descends(boolean down) {
        return attribute(down ? "vdescend" : "hdescend", "false").equals("true");
    }

    private boolean isStaggered() {
        return numbering.isPresent() && attribute("stagger", "true").equals("true");
    }

    private Figures figures(String axis) {
        return attribute(axis + "type", "N").equals("A")
                ? Figures.LETTERS
                : attribute(axis + "leading", "1").matches("0|-.*") ? Figures.PLAIN : Figures.PADDED;
    }

    private String attribute(String key, String usual) {
        return numbering
                .map(part -> part.text(key))
                .filter(text -> !text.isEmpty())
                .orElse(usual);
    }

    /** The short text that a format puts before a hex's number. */
    private static String before(String format) {
        return format.matches("\\w{1,3} ?" + Pattern.quote(LOCATION)) ? format.replace(LOCATION, "") : "";
    }
}
