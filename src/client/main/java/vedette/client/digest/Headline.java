package vedette.client.digest;

import java.util.List;
import vedette.api.map.Hex;

/**
 * One line of a digest.
 *
 * @param hexes where it happened
 * @param weight how much it matters beside the others
 */
public record Headline(String text, List<Hex> hexes, int weight) {}
