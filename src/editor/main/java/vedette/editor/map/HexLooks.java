package vedette.editor.map;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import vedette.api.library.Scan;
import vedette.api.map.BattleMap;
import vedette.api.map.Fit;
import vedette.api.map.Hex;
import vedette.api.map.Picture;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKinds;

/** How each hex looks on a map's pictures, so that those like a painted one can be found. */
final class HexLooks {

    /** Of a hex's pitch. It keeps clear of the printed grid, and of a neighbour's overhang. */
    private static final double REACH = 0.38;

    private static final int SAMPLES_ACROSS = 20;

    /** The points of each colour's distribution that are compared. The extremes are ink: numbers, roads and names. */
    private static final double[] QUANTILES = {0.15, 0.3, 0.5, 0.7, 0.85};

    private final Map<Hex, float[]> looks = new HashMap<>();

    /** Slow. A hex that two pictures show is taken from the one that has it nearer its middle. */
    HexLooks(BattleMap map, Map<Picture, Scan> scans) {
        for (Hex hex : map.hexes()) {
            scans.entrySet().stream()
                    .min(Comparator.comparingDouble(
                            sheet -> offCentre(sheet.getKey().fit(), sheet.getValue(), hex)))
                    .flatMap(sheet -> look(sheet.getKey().fit(), sheet.getValue(), hex))
                    .ifPresent(look -> looks.put(hex, look));
        }
    }

    /** The clear hexes that look more like one of a kind than like any other that is painted, with how unlike it they are. */
    Map<Hex, Double> distances(BattleMap map, TerrainKind kind) {
        TerrainKind clear = TerrainKinds.of(Terrain.CLEAR);
        List<Hex> known = map.hexes().stream().filter(looks::containsKey).toList();
        List<Hex> examples =
                some(known.stream().filter(hex -> map.kind(hex).equals(kind)).toList());
        List<Hex> rivals = some(known.stream()
                .filter(hex -> !map.kind(hex).equals(kind) && !map.kind(hex).equals(clear))
                .toList());
        Map<Hex, Double> distances = new HashMap<>();
        for (Hex hex : known) {
            if (map.kind(hex).equals(clear) && nearest(hex, examples) < nearest(hex, rivals)) {
                distances.put(hex, nearest(hex, examples));
            }
        }
        return distances;
    }

    /** How many of the nearest to propose: those before the widest step, measured against the distances before it. */
    static int likelyCount(List<Double> sorted) {
        int best = 0;
        double widest = 0;
        for (int count = 0; count < sorted.size(); count++) {
            double step = (sorted.get(count) + 8) / ((count == 0 ? 0 : sorted.get(count - 1)) + 8);
            if (step > widest) {
                widest = step;
                best = count;
            }
        }
        return best;
    }

    /** Enough to judge by, spread over the map. */
    private static List<Hex> some(List<Hex> all) {
        int step = all.size() / 100 + 1;
        return IntStream.iterate(0, i -> i < all.size(), i -> i + step)
                .mapToObj(all::get)
                .toList();
    }

    private double nearest(Hex hex, List<Hex> others) {
        float[] look = Objects.requireNonNull(looks.get(hex));
        return others.stream()
                .map(looks::get)
                .mapToDouble(other -> Math.sqrt(IntStream.range(0, look.length)
                        .mapToDouble(i -> Math.pow(look[i] - other[i], 2))
                        .average()
                        .orElse(0)))
                .min()
                .orElse(Double.MAX_VALUE);
    }

    private static double offCentre(Fit fit, Scan scan, Hex hex) {
        return Math.max(Math.abs(fit.x(hex) / scan.width() - 0.5), Math.abs(fit.y(hex) / scan.height() - 0.5));
    }

    private static Optional<float[]> look(Fit fit, Scan scan, Hex hex) {
        int level =
                Math.max(0, Math.min(scan.levels() - 1, Math.getExponent(2 * REACH * fit.pitch() / SAMPLES_ACROSS)));
        int side = Math.max(2, (int) (2 * REACH * fit.pitch()) >> level);
        int[] pixels = scan.pixels(
                level, ((int) fit.x(hex) >> level) - side / 2, ((int) fit.y(hex) >> level) - side / 2, side, side);
        int[] inside = IntStream.range(0, pixels.length)
                .filter(i -> Math.hypot(i % side - side / 2.0, Math.floorDiv(i, side) - side / 2.0) <= side / 2.0)
                .map(i -> pixels[i])
                .filter(argb -> argb >>> 24 > 0)
                .toArray();
        if (inside.length == 0) {
            return Optional.empty();
        }
        // Differences of colour count double, since the light across a scan changes brightness most.
        List<IntUnaryOperator> channels = List.of(
                argb -> ((argb >> 16 & 255) + (argb >> 8 & 255) + (argb & 255)) / 3,
                argb -> 2 * ((argb >> 16 & 255) - (argb >> 8 & 255)),
                argb -> 2 * ((argb >> 8 & 255) - (argb & 255)));
        float[] look = new float[channels.size() * QUANTILES.length];
        for (int channel = 0; channel < channels.size(); channel++) {
            int[] sorted =
                    IntStream.of(inside).map(channels.get(channel)).sorted().toArray();
            for (int i = 0; i < QUANTILES.length; i++) {
                look[channel * QUANTILES.length + i] = sorted[(int) (QUANTILES[i] * sorted.length)];
            }
        }
        return Optional.of(look);
    }
}
