package vedette.server.screen;

import java.util.Collection;
import java.util.List;
import vedette.api.map.Hex;
import vedette.paint.MapLayout;

/** A place in map pixels. */
public record Spot(long x, long y) {
    static Spot of(MapLayout layout, Hex hex) {
        return new Spot(
                Math.round(layout.centre(hex).getX()),
                Math.round(layout.centre(hex).getY()));
    }

    static List<Spot> of(MapLayout layout, Collection<Hex> hexes) {
        return hexes.stream().map(hex -> of(layout, hex)).toList();
    }
}
