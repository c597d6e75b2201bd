package vedette.api.map;

import java.util.List;

/** A named way through a chain of neighbouring hexes. Where it crosses water there is a bridge. */
public record Road(String name, Kind kind, List<Hex> hexes) {
    /** Best first. A railroad bed is marched along as a trail. */
    public enum Kind {
        PIKE,
        ROAD,
        TRAIL,
        RAILROAD
    }

    public Road {
        hexes = List.copyOf(hexes);
    }
}
