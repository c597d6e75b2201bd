package vedette.content.imports;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import vedette.api.map.Stagger;
import vedette.content.formats.FileProblems;

/**
 * How Tiled lays a map's hexes out.
 *
 * @param flatTopped whether it is the columns that are staggered, and not the rows
 * @param shifted 1 if the odd ones are shifted down or right; 0 if the even ones
 */
record TiledHexLayout(boolean flatTopped, int shifted, double width, double height, double side) {
    /** A hex in Tiled's coordinates. */
    record Cell(int x, int y) {}

    static TiledHexLayout of(XmlPart map) {
        return new TiledHexLayout(
                isSecond(map, "staggeraxis", "y", "x"),
                isSecond(map, "staggerindex", "odd", "even") ? 0 : 1,
                even(map.pixels("tilewidth")),
                even(map.pixels("tileheight")),
                Math.max(0, map.pixels("hexsidelength")));
    }

    /** The stagger of a sheet whose top left hex is this one. */
    Stagger staggerFrom(int left, int top) {
        if (flatTopped) {
            return isShifted(left) ? Stagger.FIRST_COLUMN_LOW : Stagger.FIRST_COLUMN_HIGH;
        }
        return isShifted(top) ? Stagger.FIRST_ROW_RIGHT : Stagger.FIRST_ROW_LEFT;
    }

    /** The hex whose centre is nearest to a pixel. */
    Cell at(double x, double y) {
        if (!flatTopped) {
            Cell mirrored = new TiledHexLayout(true, shifted, /* width= */ height, /* height= */ width, side).at(y, x);
            return new Cell(mirrored.y(), mirrored.x());
        }
        double pitch = Math.max(1, Math.floor((width - side) / 2) + side);
        int before = (int) Math.floor((x - width / 2) / pitch);
        return Stream.of(before, before + 1)
                .map(column -> new Cell(column, (int) Math.ceil(y / height - drop(column)) - 1))
                .min(Comparator.comparingDouble(cell ->
                        Math.hypot(x - width / 2 - cell.x() * pitch, y - (cell.y() + drop(cell.x()) + 0.5) * height)))
                .orElseThrow();
    }

    private double drop(int column) {
        return isShifted(column) ? 0.5 : 0;
    }

    private boolean isShifted(int line) {
        return Math.floorMod(line, 2) == shifted;
    }

    private static boolean isSecond(XmlPart map, String key, String usual, String other) {
        String word = map.word(key);
        if (!List.of("", usual, other).contains(word)) {
            map.reject(key + " must be " + usual + " or " + other + ", not " + FileProblems.quoted(word));
        }
        return word.equals(other);
    }

    /** Tiled rounds an odd size down. */
    private static double even(double pixels) {
        return Math.max(2, 2 * Math.floor(pixels / 2));
    }
}
