package vedette.bot;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.ConcurrentHashMap;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.Slope;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKind;
import vedette.api.map.Watercourse;

/** Rough walking distances for a line, which go round creeks and prefer open ground. Threads may share it. */
final class DistanceMap {
    private static final float NO_WAY = 500;
    private static final int SIDES = 6;
    private static final String LINE = "line";

    /** How much each movement point beyond the first adds to a step. */
    private static final float DELAY = 0.3f;

    private static final int MOST_REMEMBERED = 4_000_000;

    private record Reached(int cell, float distance) {}

    private final BattleMap map;
    private final int stride;
    private final int cells;

    /** For each side of each hex, the neighbour there, and the cost of coming from it. */
    private final int[] neighbours;

    private final float[] costs;
    private final Map<Hex, float[]> remembered = new ConcurrentHashMap<>();
    private final Map<Hex, Double> prominences = new ConcurrentHashMap<>();

    DistanceMap(BattleMap map) {
        this.map = map;
        stride = map.hexes().stream().mapToInt(Hex::row).max().orElse(0) + 1;
        cells = map.hexes().stream().mapToInt(this::cell).max().orElse(0) + 1;
        neighbours = new int[cells * SIDES];
        costs = new float[cells * SIDES];
        Arrays.fill(costs, NO_WAY);
        for (Hex hex : map.hexes()) {
            int side = cell(hex) * SIDES;
            for (Hex from : map.neighbours(hex)) {
                neighbours[side] = cell(from);
                costs[side++] = cost(from, hex);
            }
        }
    }

    double between(Hex from, Hex goal) {
        if (!map.contains(from) || !map.contains(goal)) {
            return NO_WAY;
        }
        if ((long) remembered.size() * cells > MOST_REMEMBERED) {
            remembered.clear();
        }
        return remembered.computeIfAbsent(goal, this::survey)[cell(from)];
    }

    /** Where a walk towards a goal has got to after some steps. */
    Hex along(Hex from, Hex goal, int steps) {
        Hex reached = from;
        for (int step = 0; step < steps && !reached.equals(goal); step++) {
            Hex here = reached;
            reached = Collections.min(
                    map.neighbours(here), Comparator.comparingDouble(next -> cost(here, next) + between(next, goal)));
        }
        return reached;
    }

    /** How many levels a hex stands above the ground round it. */
    double prominence(Hex hex) {
        return prominences.computeIfAbsent(
                hex,
                key -> map.level(hex)
                        - map.within(hex, 2).stream()
                                .mapToInt(map::level)
                                .average()
                                .orElse(0));
    }

    boolean isBarred(Hex from, Hex to) {
        Hexside side = new Hexside(from, to);
        TerrainKind lining = map.hexsides().get(side);
        boolean walled = (lining != null && lining.bars(LINE))
                || map.water(side)
                        .filter(kind -> kind != Watercourse.Kind.STREAM)
                        .isPresent();
        return ((walled && !map.fords().contains(side))
                        || (map.contains(to) && map.kind(to).bars(LINE)))
                && map.road(side).isEmpty();
    }

    private float cost(Hex from, Hex to) {
        Hexside side = new Hexside(from, to);
        Slope slope = map.slopes().get(side);
        return isBarred(from, to)
                ? NO_WAY
                : 1
                        + DELAY
                                * (points(map.kind(to), map.terrain(to) == Terrain.WOODS ? 2 : 1)
                                        - 1
                                        + Optional.ofNullable(map.hexsides().get(side))
                                                .map(kind -> points(kind, 0))
                                                .orElse(0f))
                        + (map.water(side).isPresent() ? 0.3f : 0)
                        + (slope == null ? 0 : slope == Slope.STEEP ? 0.4f : 2);
    }

    private int cell(Hex hex) {
        return hex.column() * stride + hex.row();
    }

    private float[] survey(Hex goal) {
        float[] distances = new float[cells];
        Arrays.fill(distances, NO_WAY);
        distances[cell(goal)] = 0;
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::distance));
        for (Reached next = new Reached(cell(goal), 0); next != null; next = open.poll()) {
            for (int side = next.cell() * SIDES; side < (next.cell() + 1) * SIDES; side++) {
                float distance = next.distance() + costs[side];
                if (distance < distances[neighbours[side]]) {
                    distances[neighbours[side]] = distance;
                    open.add(new Reached(neighbours[side], distance));
                }
            }
        }
        return distances;
    }

    private static float points(TerrainKind kind, float otherwise) {
        return Optional.ofNullable(kind.costs().get(LINE))
                .flatMap(TerrainKind.Cost::points)
                .map(points -> (float) points.approximate())
                .orElse(otherwise);
    }
}
