package vedette.api.map;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.map.TerrainKind.Cost;
import vedette.api.map.TerrainKind.Cover;
import vedette.api.map.TerrainKind.Look;
import vedette.api.map.TerrainKind.Motif;

/** The kinds that any map may use without defining them. Stored maps rely on these figures, so they never change. */
public final class TerrainKinds {

    public static final TerrainKind IMPASSABLE =
            hex("impassable", "x", "no no no no no no", 0, new Look(Motif.HATCHING, 0x77706a));

    /** The four of {@link Terrain} come first, in its order. */
    public static final List<TerrainKind> SHIPPED = List.of(
            usual(Terrain.CLEAR, ".", 0xffffff),
            usual(Terrain.ORCHARD, "o", 0xb4cc58),
            usual(Terrain.WOODS, "w", 0x3f8c40),
            usual(Terrain.TOWN, "t", 0xb5604a),
            hex("swamp", "s", "3 3 4 no no 3", 0, new Look(Motif.REEDS, 0x5f9f9a)),
            new TerrainKind(
                    "corn",
                    "c",
                    Terrain.CLEAR,
                    costs("1 1 1 1 1 1"),
                    0,
                    true,
                    Cover.NONE,
                    new Look(Motif.CROPS, 0xd9b23c)),
            hex("rough", "r", "2 2 3 3 4 2", 1, new Look(Motif.ROCKS, 0x9a8468)),
            hex("lake", "l", "no no no no no no", 0, new Look(Motif.WATER, 0x8fbde0)),
            IMPASSABLE,
            side("river", "no no no no no no", Cover.NONE, new Look(Motif.WATER, 0x5b9bd0)),
            side("stone-wall", "1 1 1 2 2 0", new Cover(1, 2), new Look(Motif.WALL, 0x6f6a63)),
            side("fence", "1 0 1 1 1 0", new Cover(0, 1), new Look(Motif.FENCE, 0x6b4a26)),
            side("breastworks", "1 1 2 2 2 0", new Cover(1, 3), new Look(Motif.TEETH, 0x5a3a1c)),
            side("trench", "1 1 2 no no 1", new Cover(1, 3), new Look(Motif.TEETH, 0x2e2418)));

    private TerrainKinds() {}

    public static TerrainKind of(Terrain usual) {
        return SHIPPED.get(usual.ordinal());
    }

    /** Whether it is one of the four of {@link Terrain}, which cannot be defined afresh. */
    public static boolean isUsual(TerrainKind kind) {
        return kind.id().equals(of(kind.like()).id());
    }

    /** Whether a new kind may have an id: one that is neither a usual terrain nor a keyword of a map's file. */
    public static boolean isFreeName(String id) {
        Stream<String> keywords = Stream.of(
                "id title size credit levels terrain relief stagger labels columns rows sheet picture sha256 pins hex hexside ford"
                        .split(" "));
        Stream<String> features = Stream.of(
                        Terrain.values(),
                        Road.Kind.values(),
                        Watercourse.Kind.values(),
                        Slope.values(),
                        Works.values(),
                        Place.Kind.values())
                .flatMap(Stream::of)
                .map(Enum::name);
        return id.matches("\\p{L}[\\p{L}\\p{N}-]{0,29}")
                && Stream.concat(keywords, features).map(Names::fold).noneMatch(Names.fold(id)::equals);
    }

    /** The one of some kinds that a name means, in any spelling. */
    public static Optional<TerrainKind> find(List<TerrainKind> kinds, String name) {
        return kinds.stream()
                .filter(kind -> Names.fold(kind.id()).equals(Names.fold(name)))
                .findFirst();
    }

    private static TerrainKind usual(Terrain terrain, String sign, int colour) {
        return new TerrainKind(
                Names.id(terrain),
                sign,
                terrain,
                Map.of(),
                terrain.height(),
                terrain.isClosed(),
                Cover.NONE,
                new Look(Motif.PLAIN, colour));
    }

    private static TerrainKind hex(String id, String sign, String costs, int cover, Look look) {
        return new TerrainKind(id, sign, Terrain.CLEAR, costs(costs), 0, false, new Cover(cover, cover), look);
    }

    private static TerrainKind side(String id, String costs, Cover cover, Look look) {
        return new TerrainKind(id, "", Terrain.CLEAR, costs(costs), 0, false, cover, look);
    }

    private static Map<String, Cost> costs(String inOrder) {
        List<String> each = List.of(inOrder.split(" "));
        return TerrainKind.MOVERS.stream()
                .collect(Collectors.toMap(
                        mover -> mover,
                        mover -> Cost.parse(each.get(TerrainKind.MOVERS.indexOf(mover)), true)
                                .orElseThrow()));
    }
}
