package vedette.api.map;

import java.util.List;

/**
 * A scan or drawing that lies under a map's grid. It is only drawn: rules read the map.
 *
 * @param name its file's name, with no folder
 * @param hash the SHA-256 of that file in lower-case hexadecimal, by which it is found; empty until it is known
 * @param pins enough to give a {@link Fit}
 * @param upright whether the pins measure a photograph as a viewer turns it, and not as its file stores it
 */
public record Picture(String name, String hash, List<Pin> pins, boolean upright) {

    /** Where a hex's centre is, in pixels from the picture's top left corner. */
    public record Pin(Hex hex, double x, double y) {}

    public Picture {
        pins = List.copyOf(pins);
        if (Fit.of(pins).isEmpty()) {
            throw new IllegalArgumentException("The pins of " + name + " give no fit");
        }
    }

    public Picture(String name, String hash, List<Pin> pins) {
        this(name, hash, pins, true);
    }

    public Fit fit() {
        return Fit.of(pins).orElseThrow();
    }
}
