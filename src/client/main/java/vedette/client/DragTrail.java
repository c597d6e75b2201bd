package vedette.client;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.HexLine;

/** Makes a drawing's hexes from the trail of a drag. */
public final class DragTrail {
    /** In hexes. A straight drag zigzags by half a hex. */
    private static final double WOBBLE = 0.8;

    private DragTrail() {}

    /** The ends of a trail and its real bends, by the method of Ramer, Douglas and Peucker. */
    public static List<Hex> bends(List<Hex> trail) {
        Hex first = trail.get(0);
        Hex last = trail.get(trail.size() - 1);
        int furthest = IntStream.range(0, trail.size())
                .boxed()
                .max(Comparator.comparingDouble(place -> offLine(trail.get(place), first, last)))
                .orElseThrow();
        if (offLine(trail.get(furthest), first, last) <= WOBBLE) {
            return List.of(first, last);
        }
        return Stream.concat(
                        bends(trail.subList(0, furthest + 1)).stream(),
                        bends(trail.subList(furthest, trail.size())).stream().skip(1))
                .toList();
    }

    /** Every hex on the lines from each of some hexes to the next. */
    public static List<Hex> joined(List<Hex> hexes) {
        Set<Hex> all = new LinkedHashSet<>(hexes.subList(0, 1));
        for (int leg = 1; leg < hexes.size(); leg++) {
            all.addAll(HexLine.through(hexes.get(leg - 1), hexes.get(leg)));
            all.add(hexes.get(leg));
        }
        return List.copyOf(all);
    }

    /** The hexes painted over, and if the trail comes back to its start, those inside it. */
    public static List<Hex> painted(List<Hex> trail, BattleMap map) {
        Set<Hex> area = new LinkedHashSet<>(joined(trail));
        if (trail.get(0).distanceTo(trail.get(trail.size() - 1)) <= 1) {
            java.awt.geom.Path2D loop = new java.awt.geom.Path2D.Double();
            loop.moveTo(x(trail.get(0)), y(trail.get(0)));
            trail.forEach(hex -> loop.lineTo(x(hex), y(hex)));
            map.hexes().stream().filter(hex -> loop.contains(x(hex), y(hex))).forEach(area::add);
        }
        return area.stream().filter(map::contains).toList();
    }

    private static double offLine(Hex hex, Hex from, Hex to) {
        return java.awt.geom.Line2D.ptSegDist(x(from), y(from), x(to), y(to), x(hex), y(hex));
    }

    private static double x(Hex hex) {
        return hex.q() * Math.sqrt(3) / 2;
    }

    private static double y(Hex hex) {
        return hex.r() + hex.q() / 2.0;
    }
}
