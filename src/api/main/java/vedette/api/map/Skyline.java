package vedette.api.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;

/** A map's heights in flat arrays, over which a line of sight is traced with no allocation. */
final class Skyline {
    /** A line between two hexes of the map may graze the hexes just beyond its edge. */
    private static final int MARGIN = 2;

    private static final byte OFF_MAP = -1;

    private final int firstQ;
    private final int firstR;
    private final int stride;
    private final byte[] levels;
    private final byte[] tops;

    /** The height below which nothing can be seen through a hex: its top, but for woods their floor. */
    private final byte[] solids;

    Skyline(BattleMap map) {
        List<Hex> hexes = map.hexes();
        IntSummaryStatistics qs = hexes.stream().mapToInt(Hex::q).summaryStatistics();
        IntSummaryStatistics rs = hexes.stream().mapToInt(Hex::r).summaryStatistics();
        firstQ = qs.getMin() - MARGIN;
        firstR = rs.getMin() - MARGIN;
        stride = rs.getMax() + MARGIN + 1 - firstR;
        tops = new byte[(qs.getMax() + MARGIN + 1 - firstQ) * stride];
        Arrays.fill(tops, OFF_MAP);
        solids = tops.clone();
        levels = tops.clone();
        for (Hex hex : hexes) {
            levels[index(hex)] = (byte) map.level(hex);
            tops[index(hex)] = (byte) Sight.top(map, hex);
            solids[index(hex)] = (byte) (Trees.standIn(map, hex) ? map.level(hex) : Sight.top(map, hex));
        }
    }

    /**
     * Follows a line until it is blocked.
     *
     * @param start the level of its first hex
     * @param end the level of its last
     * @param treesLeft how many more half hexes of trees can be seen through
     * @return the number of the stretch that blocks it, or -1
     */
    int blockedAt(Hex from, Ray ray, int start, int end, int treesLeft) {
        int origin = index(from);
        int left = treesLeft;
        for (int stretch = 0; stretch < ray.stretches(); stretch++) {
            int line = ray.height(stretch, start, end);
            int one = origin + ray.offset(stretch, 0, stride);
            if (ray.rises(tops[one], line)) {
                int other = origin + ray.offset(stretch, 1, stride);
                if (ray.rises(tops[other], line)) {
                    left -= 2;
                    if (left < 0 || (ray.rises(solids[one], line) && ray.rises(solids[other], line))) {
                        return stretch;
                    }
                }
            }
        }
        return -1;
    }

    /** Every other hex of the map that is in sight within a range, in order. */
    List<Hex> seenFrom(Hex from, int range, int treeDepth) {
        List<Hex> seen = new ArrayList<>();
        int origin = index(from);
        int start = levels[origin];
        int reach = Math.min(range, levels.length / stride + stride);
        int east = Math.min(reach, levels.length / stride - 1 - origin / stride);
        for (int dq = Math.max(-reach, -origin / stride); dq <= east; dq++) {
            int north = Math.max(-reach - Math.min(0, dq), -origin % stride);
            int south = Math.min(reach - Math.max(0, dq), stride - 1 - origin % stride);
            // What hides one hex mostly hides the next, so that stretch is tried first.
            int suspect = 0;
            for (int dr = north; dr <= south; dr++) {
                int target = origin + dq * stride + dr;
                int end = levels[target];
                Ray ray = end == OFF_MAP || target == origin ? null : Ray.to(dq, dr);
                if (ray == null || isWalled(origin, ray, suspect, start, end, treeDepth == 0 ? tops : solids)) {
                    continue;
                }
                int treesLeft = treeDepth == 0 ? 0 : treeDepth - woods(origin) - woods(target);
                int blocked = blockedAt(from, ray, start, end, treesLeft);
                if (blocked < 0) {
                    seen.add(from.shifted(dq, dr));
                } else {
                    suspect = blocked;
                }
            }
        }
        return seen;
    }

    private boolean isWalled(int origin, Ray ray, int stretch, int start, int end, byte[] walls) {
        return stretch < ray.stretches()
                && ray.rises(
                        Math.min(
                                walls[origin + ray.offset(stretch, 0, stride)],
                                walls[origin + ray.offset(stretch, 1, stride)]),
                        ray.height(stretch, start, end));
    }

    private int woods(int index) {
        return solids[index] == tops[index] ? 0 : 1;
    }

    private int index(Hex hex) {
        return (hex.q() - firstQ) * stride + hex.r() - firstR;
    }

    /** Whether some hex plainly blocks a line. Most long lines are soon blocked, and this spares tracing them whole. */
    boolean plainlyBlocks(Hex from, Hex to, int start, int end, boolean anyTreeBlocks) {
        Hex far = Hex.axial(to.q() - from.q(), to.r() - from.r());
        int steps = from.distanceTo(to);
        long length = HexLine.length(from, to);
        for (int step = 1; step < steps; step++) {
            Hex near =
                    Hex.axial(Math.round((float) far.q() * step / steps), Math.round((float) far.r() * step / steps));
            Hex hex = from.shifted(near.q(), near.r());
            int along = HexLine.dot(from, to, hex);
            long line = (2L * start + 1) * length + 2L * (end - start) * along;
            if (along > 0
                    && along < length
                    && HexLine.crosses(far, near)
                    && 2L * (anyTreeBlocks ? tops : solids)[index(hex)] * length > line) {
                return true;
            }
        }
        return false;
    }
}
