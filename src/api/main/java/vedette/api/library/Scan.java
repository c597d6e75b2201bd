package vedette.api.library;

/** A picture of any size, read a part at a time. Any number of threads may share one. */
public interface Scan {
    int width();

    int height();

    /** How many sizes it is held in. Level 0 is the full size, and each level is half as wide as the one before. */
    int levels();

    /** The picture as its file stores it, where it has been turned upright. */
    default Scan asStored() {
        return this;
    }

    /** A rectangle of a level, as ARGB ints row by row. What lies beyond the picture is transparent. */
    int[] pixels(int level, int left, int top, int width, int height);
}
