package vedette.api.map;

import java.util.List;

/** A named stream or creek, along hexsides from its source to its mouth. */
public record Watercourse(String name, Kind kind, List<Hexside> sides) {
    /** A stream can be waded anywhere; a creek only at a ford. */
    public enum Kind {
        STREAM,
        CREEK
    }

    public Watercourse {
        sides = List.copyOf(sides);
    }
}
