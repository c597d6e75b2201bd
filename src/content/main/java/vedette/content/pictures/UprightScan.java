package vedette.content.pictures;

import java.util.Set;
import vedette.api.library.Scan;

/**
 * A photograph, turned as its camera's note says.
 *
 * @param orientation as Exif numbers it, from 2 to 8
 */
record UprightScan(Scan asStored, int orientation) implements Scan {

    @Override
    public int width() {
        return isSideways() ? asStored.height() : asStored.width();
    }

    @Override
    public int height() {
        return isSideways() ? asStored.width() : asStored.height();
    }

    @Override
    public int levels() {
        return asStored.levels();
    }

    @Override
    public int[] pixels(int level, int left, int top, int width, int height) {
        boolean mirrorsX = Set.of(2, 3, 7, 8).contains(orientation);
        boolean mirrorsY = Set.of(3, 4, 6, 7).contains(orientation);
        int across = isSideways() ? height : width;
        int down = isSideways() ? width : height;
        int fromX = isSideways() ? top : left;
        int fromY = isSideways() ? left : top;
        int[] stored = asStored.pixels(
                level,
                mirrorsX ? (asStored.width() >> level) - fromX - across : fromX,
                mirrorsY ? (asStored.height() >> level) - fromY - down : fromY,
                across,
                down);
        int[] turned = new int[stored.length];
        for (int i = 0; i < turned.length; i++) {
            int x = isSideways() ? i / width : i % width;
            int y = isSideways() ? i % width : i / width;
            turned[i] = stored[(mirrorsY ? down - 1 - y : y) * across + (mirrorsX ? across - 1 - x : x)];
        }
        return turned;
    }

    private boolean isSideways() {
        return orientation > 4;
    }
}
