package vedette.api.map;

/**
 * How a map labels its hexes.
 *
 * @param dotted whether a label is written {@code 12.34}, as the series prints it, and not {@code 1234}
 * @param rowFirst whether the row's number comes before the column's
 * @param columns counted from the left, or backwards from the right
 * @param rows counted from the top, or backwards from the bottom
 */
public record Numbering(boolean dotted, boolean rowFirst, Count columns, Count rows) {
    /** {@code CCRR}, from {@code 0101} at the top left. */
    public static final Numbering STANDARD = new Numbering(false, false, new Count(1, false), new Count(1, false));

    /**
     * How the columns, or the rows, are counted.
     *
     * @param first the lowest number, from 0 to {@link #HIGHEST_FIRST}
     */
    public record Count(int first, boolean backwards) {
        /** Any higher, and the largest map would need numbers of four digits. */
        public static final int HIGHEST_FIRST = 500;

        public Count {
            if (first < 0 || first > HIGHEST_FIRST) {
                throw new IllegalArgumentException("A count cannot start from " + first);
            }
        }

        /** The number of the line that is so many from the left or top, among so many. */
        public int number(int index, int lines) {
            return first + (backwards ? lines - 1 - index : index);
        }

        int index(int number, int lines) {
            return backwards ? lines - 1 - (number - first) : number - first;
        }
    }
}
