package vedette.client.digest;

import java.util.List;
import vedette.api.map.Hex;

/**
 * One line of a digest.
 *
 * @param hexes where it happened
 * @param weight how much it matters beside the others
 */
public record Headline(String text, List<Hex> hexes, int weight) {
    /** A line of this weight or more tells of ground taken, troops broken or a murderous fire. */
    static final int DECISIVE = 55;

    public boolean isDecisive() {
        return weight >= DECISIVE;
    }
}
