package vedette.brigade.movement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.chart.TableFaults;
import vedette.api.command.Verdict;
import vedette.api.map.BattleMap;
import vedette.api.map.Direction;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.Road;
import vedette.api.map.Slope;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKinds;
import vedette.api.map.Watercourse;
import vedette.api.scenario.Table;
import vedette.brigade.extension.Stride;
import vedette.engine.rule.Policy;

/** The movement table, applied to one map: what the ground alone costs. Rulebook: Movement. */
public final class GroundCosts {
    public static final Policy<GroundCosts> POLICY = new Policy<>("ground");

    /** A column of the table. */
    private enum Item {
        ALLOWANCE,
        CHANGE_FORMATION,
        CLEAR,
        ORCHARD,
        PIKE,
        ROAD,
        TRAIL,
        TOWN,
        WOODS,
        STREAM,
        FORD,
        UP_A_LEVEL,
        STEEP,
        VERY_STEEP;

        private final String words = Names.words(this);
    }

    /**
     * The ways into a hex from one neighbour.
     *
     * @param road its cost, where there is one that the mover can use
     * @param across the costs of the other terrain, or why it bars the way
     * @param acrossCost their sum
     */
    public record Passage(
            Optional<Stride.Cost> road, Verdict<List<Stride.Cost>> across, Optional<Fraction> acrossCost) {
        Passage(Optional<Stride.Cost> road, Verdict<List<Stride.Cost>> across) {
            this(road, across, across.allowed().map(Stride.Cost::sum));
        }

        /** The lower of the two costs; empty if there is no way. */
        public Optional<Fraction> cheapest() {
            return usefulRoad().map(Stride.Cost::points).or(this::acrossCost);
        }

        /** The road, unless the fields beside it are cheaper. */
        public Optional<Stride.Cost> usefulRoad() {
            return road.filter(cost -> acrossCost.filter(cost.points()::exceeds).isEmpty());
        }
    }

    private final BattleMap map;
    private final Set<Hex> roadHexes;
    private final Map<Mover, Map<Item, Fraction>> rates = new EnumMap<>(Mover.class);

    /** For each mover, the costs that the table or the map gives to a kind of its own, by id. */
    private final Map<Mover, Map<String, TerrainKind.Cost>> ownCosts = new EnumMap<>(Mover.class);

    /** For each mover and hex, the passages to its neighbours, worked out when first needed. */
    private final Map<Mover, Map<Hex, @Nullable Passage[]>> remembered = new ConcurrentHashMap<>();

    GroundCosts(BattleMap map, Table table) {
        this.map = map;
        roadHexes = map.roads().stream().flatMap(road -> road.hexes().stream()).collect(Collectors.toSet());
        TableFaults faults = new TableFaults();
        for (Mover mover : Mover.values()) {
            Map<Item, Fraction> row = new EnumMap<>(Item.class);
            for (Item item : Item.values()) {
                faults.reading(() -> {
                    String cell = table.cell(Names.id(mover), Names.words(item));
                    if (item == Item.ALLOWANCE || !(cell.equals("-") || cell.equalsIgnoreCase("no"))) {
                        row.put(item, rate(table, mover, item));
                    }
                });
            }
            rates.put(mover, row);
            Map<String, TerrainKind.Cost> own = new HashMap<>();
            map.kinds().stream()
                    .filter(kind -> !TerrainKinds.isUsual(kind))
                    .forEach(kind -> faults.reading(
                            () -> ownCost(table, mover, kind).ifPresent(cost -> own.put(kind.id(), cost))));
            ownCosts.put(mover, own);
        }
        faults.throwIfAny();
    }

    private GroundCosts(GroundCosts other) {
        map = other.map;
        roadHexes = other.roadHexes;
        ownCosts.putAll(other.ownCosts);
        other.rates.forEach((mover, row) -> rates.put(mover, new EnumMap<>(row)));
    }

    static List<String> unreadParts(BattleMap map, Table table) {
        return table.unreadParts(
                Stream.of(Mover.values()).map(Names::words).toList(),
                Stream.concat(
                                Stream.of(Item.values()).map(Names::words),
                                map.kinds().stream()
                                        .filter(kind -> !TerrainKinds.isUsual(kind))
                                        .map(TerrainKind::id))
                        .toList());
    }

    /** The same ground, with another cost for one mover in one terrain. */
    public GroundCosts costing(Mover mover, Terrain terrain, Fraction cost) {
        GroundCosts changed = new GroundCosts(this);
        Objects.requireNonNull(changed.rates.get(mover)).put(Item.valueOf(terrain.name()), cost);
        return changed;
    }

    /** Whether any road runs through a hex. */
    public boolean hasRoad(Hex hex) {
        return roadHexes.contains(hex);
    }

    public Fraction allowance(Mover mover) {
        return rate(mover, Item.ALLOWANCE).orElseThrow();
    }

    /** Empty for a mover that has only one formation. */
    public Optional<Fraction> formationChange(Mover mover) {
        return rate(mover, Item.CHANGE_FORMATION);
    }

    public Passage passage(Mover mover, Hex from, Hex to) {
        @Nullable
        Passage[] ways = remembered
                .computeIfAbsent(mover, key -> new ConcurrentHashMap<>())
                .computeIfAbsent(from, hex -> new Passage[Direction.ALL.size()]);
        int way = Direction.between(from, to).ordinal();
        Passage passage = ways[way];
        if (passage == null) {
            passage = survey(mover, from, to);
            ways[way] = passage;
        }
        return passage;
    }

    private Passage survey(Mover mover, Hex from, Hex to) {
        Hexside side = new Hexside(from, to);
        return map.contains(to)
                ? new Passage(map.road(side).flatMap(kind -> road(mover, kind)), across(mover, from, to, side))
                : new Passage(Optional.empty(), Verdict.refuse("movement", "That would leave the map."));
    }

    /** The way onto the map at an edge hex: by its best road, or through its terrain. */
    public Passage entry(Mover mover, Hex hex) {
        Optional<Stride.Cost> road = map.neighbours(hex).stream()
                .flatMap(next -> map.road(new Hexside(hex, next)).stream())
                .sorted()
                .findFirst()
                .flatMap(kind -> road(mover, kind));
        return new Passage(road, priced(mover, hex, List.of(), List.of()));
    }

    private Optional<Stride.Cost> road(Mover mover, Road.Kind kind) {
        return cost(mover, kind == Road.Kind.RAILROAD ? Item.TRAIL : Item.valueOf(kind.name()));
    }

    private Verdict<List<Stride.Cost>> across(Mover mover, Hex from, Hex to, Hexside side) {
        List<Item> items = new ArrayList<>();
        List<TerrainKind> crossed = new ArrayList<>();
        Optional<Watercourse.Kind> water = map.water(side);
        if (water.isPresent()) {
            boolean wadeable = water.get() == Watercourse.Kind.STREAM;
            boolean ford = map.fords().contains(side);
            if (!wadeable && !ford && map.road(side).isEmpty()) {
                return Verdict.refuse("movement", "A creek can be crossed only at a ford or a bridge.");
            }
            items.add(!wadeable && ford ? Item.FORD : Item.STREAM);
        }
        TerrainKind lining = map.hexsides().get(side);
        if (lining != null
                && lining.look().motif() == TerrainKind.Motif.WATER
                && (map.fords().contains(side) || map.road(side).isPresent())) {
            items.add(map.fords().contains(side) ? Item.FORD : Item.STREAM);
        } else if (lining != null && map.road(side).isEmpty()) {
            crossed.add(lining);
        }
        List<Item> climb = Collections.nCopies(Math.max(0, map.level(to) - map.level(from)), Item.UP_A_LEVEL);
        Slope slope = map.slopes().get(side);
        List<Item> steepness = slope == null ? List.of() : List.of(Item.valueOf(slope.name()));
        items.addAll(total(mover, climb).exceeds(total(mover, steepness)) ? climb : steepness);
        return priced(mover, to, crossed, items);
    }

    /** A barred item counts as dearer than any other. */
    private Fraction total(Mover mover, List<Item> items) {
        Fraction total = Fraction.ZERO;
        for (Item item : items) {
            total = total.plus(rate(mover, item).orElse(Fraction.of(Short.MAX_VALUE)));
        }
        return total;
    }

    private Verdict<List<Stride.Cost>> priced(Mover mover, Hex entered, List<TerrainKind> crossed, List<Item> items) {
        List<Stride.Cost> costs = new ArrayList<>();
        for (TerrainKind kind :
                Stream.concat(Stream.of(map.kind(entered)), crossed.stream()).toList()) {
            Optional<Fraction> points = rate(mover, kind);
            if (points.isEmpty()) {
                return barred(kind.isHexside() ? "The " + kind.words() : kind.words() + " ground");
            }
            costs.add(new Stride.Cost(kind.words(), points.get()));
        }
        for (Item item : items) {
            Optional<Stride.Cost> cost = cost(mover, item);
            if (cost.isEmpty()) {
                return barred(item.words + " ground");
            }
            costs.add(cost.get());
        }
        return Verdict.allow(
                costs.stream().filter(cost -> !cost.points().isZero()).toList());
    }

    private static Verdict<List<Stride.Cost>> barred(String what) {
        return Verdict.refuse("movement", Names.capitalised(what) + " bars the way to this unit.");
    }

    private Optional<Fraction> rate(Mover mover, TerrainKind kind) {
        TerrainKind.Cost own = ownCosts.getOrDefault(mover, Map.of()).get(kind.id());
        if (own != null) {
            return own.points();
        }
        return kind.isHexside()
                ? Optional.of(Fraction.ZERO)
                : rate(mover, Item.valueOf(kind.like().name()));
    }

    /** A column of the table that is named for a kind comes before the map's own figures. */
    private static Optional<TerrainKind.Cost> ownCost(Table table, Mover mover, TerrainKind kind) {
        if (table.header().stream().skip(1).map(Names::fold).noneMatch(Names.fold(kind.id())::equals)) {
            return Optional.ofNullable(kind.costs().get(Names.id(mover)));
        }
        String cell = table.cell(Names.id(mover), kind.id());
        return Optional.of(
                TerrainKind.Cost.parse(cell.equals("-") ? (kind.isHexside() ? "0" : "no") : cell, kind.isHexside())
                        .orElseThrow(() -> table.badCell(Names.id(mover), kind.id(), "movement points, or no")));
    }

    private Optional<Stride.Cost> cost(Mover mover, Item item) {
        return rate(mover, item).map(points -> new Stride.Cost(item.words, points));
    }

    private Optional<Fraction> rate(Mover mover, Item item) {
        return Optional.ofNullable(rates.getOrDefault(mover, Map.of()).get(item));
    }

    private static Fraction rate(Table table, Mover mover, Item item) {
        Fraction rate = table.number(Names.id(mover), Names.words(item));
        boolean mayBeFree = item.compareTo(Item.STREAM) >= 0;
        if (Fraction.ZERO.exceeds(rate) || (rate.isZero() && !mayBeFree)) {
            throw table.badCell(Names.id(mover), Names.words(item), mayBeFree ? "0 or more" : "more than 0");
        }
        return rate;
    }
}
