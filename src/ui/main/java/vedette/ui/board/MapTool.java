package vedette.ui.board;

import java.util.List;
import vedette.api.map.Hex;

/** Something in the player's hand that takes his clicks and drags on the map, in place of the counters. */
@FunctionalInterface
public interface MapTool {
    /** A click, by the mouse or by the keyboard's cursor. */
    void click(Hex hex);

    default void point(Hex hex) {}

    /** Whether a drag that starts in a hex is the tool's. Any other pans the map. */
    default boolean grabs(Hex hex) {
        return false;
    }

    /** Follows a drag, which has passed through these hexes so far. */
    default void drag(List<Hex> trail) {}

    default void drop(List<Hex> trail) {}

    /** What to tell the player over the map while he holds it; or empty. */
    default String instruction() {
        return "";
    }
}
