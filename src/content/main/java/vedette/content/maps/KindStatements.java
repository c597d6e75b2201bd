package vedette.content.maps;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.map.MapBuilder;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKind.Cost;
import vedette.api.map.TerrainKind.Cover;
import vedette.api.map.TerrainKind.Look;
import vedette.api.map.TerrainKind.Motif;
import vedette.api.map.TerrainKinds;

/** Reads and writes the statements that define a map's own kinds of hex and hexside. */
final class KindStatements {

    static final List<String> KEYWORDS = List.of("hex", "hexside");

    private static final int MOST = 60;
    private static final int MOST_STEPS = 9;
    private static final List<String> OF_A_HEXSIDE = Stream.concat(
                    Stream.of("cost", "cover", "morale", "look", "colour"), TerrainKind.MOVERS.stream())
            .toList();
    private static final List<String> OF_A_HEX = Stream.concat(
                    Stream.of("sign", "like", "height", "closed"), OF_A_HEXSIDE.stream())
            .toList();

    private final MapStatement statement;
    private final MapFaults faults;
    private final boolean hexside;
    private final Map<String, String> values = new HashMap<>();

    private KindStatements(MapStatement statement, MapFaults faults) {
        this.statement = statement;
        this.faults = faults;
        hexside = statement.keyword().equals("hexside");
    }

    static void read(List<MapStatement> statements, MapBuilder builder, MapFaults faults) {
        Set<String> defined = new HashSet<>();
        for (MapStatement statement : statements) {
            String id = statement.name().toLowerCase(Locale.ROOT).replace(' ', '-');
            Optional<TerrainKind> earlier = TerrainKinds.find(builder.kinds(), id);
            if (!TerrainKinds.isFreeName(id)
                    && earlier.filter(kind ->
                                    kind.isHexside() && statement.keyword().equals("hexside"))
                            .isEmpty()) {
                faults.add(
                        statement.line(),
                        MapFaults.quoted(statement.name())
                                + " cannot name a kind. Use a word or two that mean nothing else in a map.");
            } else if (!defined.add(Names.fold(id))) {
                faults.add(statement.line(), MapFaults.quoted(id) + " is already defined.");
            } else if (defined.size() > MOST) {
                faults.add(statement.line(), "a map defines at most " + MOST + " kinds.");
                return;
            } else {
                builder.define(new KindStatements(statement, faults).kind(id, builder.kinds(), earlier));
            }
        }
    }

    /** A line for each kind that is not as it is shipped. */
    static List<String> written(BattleMap map) {
        return map.kinds().stream()
                .filter(kind -> !TerrainKinds.SHIPPED.contains(kind))
                .map(KindStatements::written)
                .toList();
    }

    private static String written(TerrainKind kind) {
        StringJoiner parts = new StringJoiner(", ", (kind.isHexside() ? "hexside " : "hex ") + kind.id() + ": ", "");
        if (!kind.isHexside()) {
            parts.add("sign " + kind.sign())
                    .add("like " + Names.id(kind.like()))
                    .add("height " + kind.height())
                    .add("closed " + (kind.closed() ? "yes" : "no"));
        }
        TerrainKind.MOVERS.stream()
                .filter(kind.costs()::containsKey)
                .forEach(mover -> parts.add(mover + " " + kind.costs().get(mover)));
        return parts.add("cover " + kind.cover().columns())
                .add("morale " + kind.cover().rows())
                .add("look " + Names.id(kind.look().motif()))
                .add("colour "
                        + HexFormat.of().toHexDigits(kind.look().colour()).substring(2))
                .toString();
    }

    private TerrainKind kind(String id, List<TerrainKind> others, Optional<TerrainKind> shipped) {
        gather();
        Terrain like = value("like", "clear, orchard, woods or town", text -> Names.constant(Terrain.class, text))
                .orElse(Terrain.CLEAR);
        List<String> motifs = Stream.of(Motif.values())
                .filter(motif -> motif.suits(hexside))
                .map(Names::id)
                .toList();
        Look usual = shipped.filter(kind -> kind.isHexside() == hexside)
                .map(TerrainKind::look)
                .orElse(new Look(hexside ? Motif.WALL : Motif.PLAIN, 0x8f8568));
        return new TerrainKind(
                id,
                hexside ? "" : sign(id, others, shipped),
                like,
                costs(),
                steps("height", 0).orElse(like.height()),
                value(
                                "closed",
                                "yes or no",
                                text -> Optional.of(text.equals("yes")).filter(yes -> yes || text.equals("no")))
                        .orElse(like.isClosed()),
                new Cover(
                        steps("cover", -MOST_STEPS).orElse(0),
                        steps("morale", -MOST_STEPS).orElse(0)),
                new Look(
                        value(
                                        "look",
                                        "one of " + String.join(", ", motifs),
                                        text -> Names.constant(Motif.class, text)
                                                .filter(motif -> motif.suits(hexside)))
                                .orElse(usual.motif()),
                        value(
                                        "colour",
                                        "six digits and letters, such as 5f9f9a",
                                        text -> Optional.of(text.replace("#", ""))
                                                .filter(digits -> digits.matches("\\p{XDigit}{6}"))
                                                .map(HexFormat::fromHexDigits))
                                .orElse(usual.colour())));
    }

    /** Each key is followed by its value, but "closed" may stand alone. */
    private void gather() {
        List<String> known = hexside ? OF_A_HEXSIDE : OF_A_HEX;
        Deque<String> words = statement.words().stream()
                .map(word -> word.text().toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!words.isEmpty()) {
            String key = words.remove().replace("color", "colour");
            if (!known.contains(key)) {
                faults.add(
                        statement.line(), MapFaults.quoted(key) + " is not one of: " + String.join(", ", known) + ".");
                return;
            }
            boolean alone = words.isEmpty() || known.contains(words.peek());
            if (values.put(key, alone ? (key.equals("closed") ? "yes" : "") : words.remove()) != null) {
                faults.add(statement.line(), MapFaults.quoted(key) + " is given twice.");
            }
        }
    }

    private String sign(String id, List<TerrainKind> others, Optional<TerrainKind> replaced) {
        String sign = value(
                        "sign",
                        "one letter or digit",
                        text -> Optional.of(text).filter(letter -> letter.matches("[\\p{L}\\p{N}]")))
                .or(() -> replaced.map(TerrainKind::sign).filter(old -> !old.isEmpty()))
                .orElse(Character.toString(id.codePointAt(0)));
        others.stream()
                .filter(other -> other.sign().equals(sign) && !replaced.equals(Optional.of(other)))
                .findFirst()
                .ifPresent(other -> faults.add(
                        statement.line(),
                        "the sign " + sign + " stands for " + other.words() + ". Give " + id
                                + " another, as in \"sign q\"."));
        return sign;
    }

    private Map<String, Cost> costs() {
        Function<String, Optional<Cost>> cost = key -> value(
                key,
                hexside ? "movement points, or no" : "more than 0 movement points, or no",
                text -> Cost.parse(text, hexside));
        Optional<Cost> forAll = cost.apply("cost");
        Map<String, Cost> costs = new HashMap<>();
        TerrainKind.MOVERS.forEach(
                mover -> cost.apply(mover).or(() -> forAll).ifPresent(found -> costs.put(mover, found)));
        return costs;
    }

    private Optional<Integer> steps(String key, int least) {
        return value(
                key,
                "a whole number from " + least + " to " + MOST_STEPS,
                text -> Optional.of(text)
                        .filter(digit -> digit.matches("[-+]?\\d"))
                        .map(Integer::parseInt)
                        .filter(number -> number >= least));
    }

    private <T> Optional<T> value(String key, String expected, Function<String, Optional<T>> parser) {
        return Optional.ofNullable(values.get(key)).flatMap(text -> {
            Optional<T> value = parser.apply(text);
            if (value.isEmpty()) {
                faults.add(
                        statement.line(),
                        "the " + key + " of " + statement.name() + " must be " + expected + ", not "
                                + MapFaults.quoted(text) + ".");
            }
            return value;
        });
    }
}
