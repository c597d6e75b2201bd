package vedette.options.friction;

import java.util.function.UnaryOperator;
import vedette.api.army.Arm;
import vedette.api.map.Hex;

/**
 * One way of getting things wrong. A message's fields and its text go through the same, and so still agree.
 *
 * @param minutes how much earlier each time is made
 * @param eighths how far each heading is turned
 */
record Distortion(
        UnaryOperator<Hex> place,
        int minutes,
        Size size,
        int eighths,
        UnaryOperator<Arm> arm,
        UnaryOperator<String> name) {
    static final Distortion NONE = new Distortion(hex -> hex, 0, Size.SAME, 0, arm -> arm, name -> name);

    /** What becomes of numbers, and of words of degree. */
    enum Size {
        SAME,
        LARGER,
        MUCH_LARGER,
        SMALLER,
        VAGUE;

        int of(int number) {
            return switch (this) {
                case SAME, VAGUE -> number;
                case LARGER -> number + (number + 1) / 2;
                case MUCH_LARGER -> number * 2 + (number == 1 ? 1 : 0);
                case SMALLER -> (number + 1) / 2;
            };
        }

        /** Steps up a ladder of words, such as light, considerable, heavy. */
        int steps() {
            return switch (this) {
                case SAME, VAGUE -> 0;
                case LARGER, MUCH_LARGER -> 1;
                case SMALLER -> -1;
            };
        }
    }

    static Distortion ofSize(Size size) {
        return new Distortion(NONE.place, 0, size, 0, NONE.arm, NONE.name);
    }
}
