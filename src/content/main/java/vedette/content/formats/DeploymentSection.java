package vedette.content.formats;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.army.OrderOfBattle;
import vedette.api.army.UnitProfile;
import vedette.api.authoring.Times;
import vedette.api.map.BattleMap;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.map.TerrainKind;
import vedette.api.scenario.Deployment;

/** Reads a scenario's set-up and arrivals, and checks that every unit can stand where it is put. */
final class DeploymentSection {
    private static final String KEYS = "units hex formation facing casualties stragglers morale";
    private static final int MOST_LEVELS = 3 * FireLevel.A;
    private static final int MOST_GUN_POINTS = 10;

    private enum Wing {
        LEFT,
        RIGHT,
        BOTH
    }

    /** What stands in a hex at the start. */
    private record Stack(UnitProfile first, int levels, int gunPoints) {}

    private final Map<String, UnitProfile> units = new LinkedHashMap<>();
    private final NearestName unitIds;
    private final HexLookup hexLookup;
    private final ClockSection clock;
    private final boolean unitsKnown;
    private final UniqueNames placed = new UniqueNames("unit");
    private final Map<Hex, Stack> stacks = new HashMap<>();
    private final List<Deployment> deployments = new ArrayList<>();
    private final Map<String, YamlValue> firstOfForce = new LinkedHashMap<>();

    DeploymentSection(YamlSection top, Optional<OrderOfBattle> armies, HexLookup hexLookup, ClockSection clock) {
        this.hexLookup = hexLookup;
        this.clock = clock;
        unitsKnown = armies.isPresent();
        armies.ifPresent(known -> known.units().forEach(unit -> units.put(unit.id(), unit)));
        unitIds = new NearestName(units.keySet());
        top.optional("set-up").sections(KEYS + " within extended").forEach(group -> read(group, false));
        top.optional("arrivals").sections(KEYS + " time earliest goal").forEach(group -> read(group, true));
    }

    static void requireUnits(YamlSection top) {
        if (Stream.of("set-up", "arrivals")
                .allMatch(key -> top.optional(key).items().isEmpty())) {
            top.required("set-up");
        }
    }

    List<Deployment> deployments() {
        return deployments;
    }

    /** The forces that take part, each with the place where its first unit is named. */
    Map<String, YamlValue> forces() {
        return firstOfForce;
    }

    private void read(YamlSection group, boolean arrives) {
        Optional<Hex> hex = arrives ? hexLookup.edgeHex(group.required("hex")) : hexLookup.hex(group.required("hex"));
        Optional<LocalDateTime> time = arrives ? clock.turn(group.required("time")) : Optional.empty();
        Optional<LocalDateTime> earliest = earliest(group.optional("earliest"), time);
        Optional<Hex> goal = hexLookup.hex(group.optional("goal"));
        Optional<Formation> formation = group.optional("formation").constant(Formation.class);
        Optional<Facing> facing = group.optional("facing").constant(Facing.class);
        int casualties = group.optional("casualties").whole(0, 99).orElse(0);
        int stragglers = group.optional("stragglers").whole(0, 99).orElse(0);
        int within = arrives ? 0 : group.optional("within").whole(0, 20).orElse(0);
        MoraleState morale =
                group.optional("morale").constant(MoraleState.class).orElse(MoraleState.NORMAL);
        List<YamlValue> names = group.required("units").items();
        for (YamlValue name : unitsKnown ? names : List.<YamlValue>of()) {
            Optional<UnitProfile> known = name.oneOf("unit", unitIds).map(units::get);
            if (known.isEmpty() || !placed.claim(known.get().id(), name)) {
                continue;
            }
            UnitProfile unit = known.get();
            firstOfForce.putIfAbsent(unit.force(), name);
            Formation usual = arrives ? unit.arm().marching() : unit.arm().deployed();
            Formation drawnUp = unit.arm().isStaff() && names.size() > 1 ? usual : formation.orElse(usual);
            checkFormation(group.optional("formation"), unit, drawnUp, arrives);
            checkLosses(group, unit, casualties, stragglers);
            hex.ifPresent(at -> {
                Facing faced = facing.orElseGet(() -> Facing.towards(at, goal.orElse(hexLookup.centre())));
                int levels = levels(unit, unit.strength() - casualties - stragglers);
                Deployment entry = new Deployment(
                        unit.id(),
                        at,
                        drawnUp,
                        faced,
                        time,
                        earliest,
                        goal,
                        casualties,
                        stragglers,
                        within,
                        unit.arm().fights() ? morale : MoraleState.NORMAL,
                        unit.arm().isBrigade()
                                ? wings(group.optional("extended"), at, faced, drawnUp == Formation.LINE ? levels : 0)
                                : List.of());
                deployments.add(entry);
                List<Integer> shares = entry.wings().isEmpty()
                        ? List.of(levels)
                        : FireLevel.shared(levels, entry.hexes().size());
                for (int i = 0; i < shares.size() && !arrives; i++) {
                    checkGround(name, entry.hexes().get(i), unit);
                    stack(name, entry.hexes().get(i), unit, unit.strength() - casualties, shares.get(i));
                }
            });
        }
    }

    private List<Hex> wings(YamlValue field, Hex at, Facing facing, int levelsInLine) {
        List<Hex> wings = field
                .constant(Wing.class)
                .map(wing -> switch (wing) {
                    case LEFT -> List.of(facing.left());
                    case RIGHT -> List.of(facing.right());
                    case BOTH -> List.of(facing.left(), facing.right());
                })
                .orElse(List.of())
                .stream()
                .map(at::neighbour)
                .toList();
        if (!wings.isEmpty() && wings.size() >= levelsInLine) {
            field.reject("only a brigade in line extends, with at least a C in each hex");
        } else if (!wings.stream().allMatch(hexLookup.map().orElseThrow()::contains)) {
            field.reject("the line would extend off the map");
        } else {
            return wings;
        }
        return List.of();
    }

    private void checkGround(YamlValue name, Hex hex, UnitProfile unit) {
        BattleMap map = hexLookup.map().orElseThrow();
        if (TerrainKind.MOVERS.stream().allMatch(map.kind(hex)::bars)
                && map.roads().stream().noneMatch(road -> road.hexes().contains(hex))) {
            name.reject(unit.id() + " cannot start in " + map.label(hex) + ", which is "
                    + map.kind(hex).words());
        }
    }

    private Optional<LocalDateTime> earliest(YamlValue field, Optional<LocalDateTime> due) {
        Optional<LocalDateTime> earliest = clock.turn(field);
        if (earliest.isPresent() && due.isPresent() && earliest.get().isAfter(due.get())) {
            field.reject("earliest must not be after the time that it is due, " + Times.written(due.get()));
        }
        return earliest;
    }

    private static void checkFormation(YamlValue field, UnitProfile unit, Formation formation, boolean arrives) {
        List<Formation> allowed = Stream.of(unit.arm().deployed(), unit.arm().marching())
                .distinct()
                .toList();
        if (!allowed.contains(formation)) {
            field.reject(unit.id() + " (" + Names.words(unit.arm()) + ") has no formation " + Names.id(formation)
                    + "; use " + allowed.stream().map(Names::id).collect(Collectors.joining(" or ")));
        } else if (arrives && formation == Formation.UNLIMBERED) {
            field.reject(unit.id() + " cannot arrive unlimbered, since unlimbered guns do not move");
        }
    }

    private static void checkLosses(YamlSection group, UnitProfile unit, int casualties, int stragglers) {
        if (stragglers > 0 && !unit.arm().isBrigade()) {
            group.optional("stragglers").reject(unit.id() + " is no brigade, and has no stragglers");
        } else if (casualties + stragglers >= unit.strength()) {
            group.optional(casualties > 0 ? "casualties" : "stragglers")
                    .reject(unit.id() + " has a strength of " + unit.strength() + ", so these losses leave nothing");
        }
    }

    private void stack(YamlValue name, Hex hex, UnitProfile unit, int strength, int levels) {
        Stack before = stacks.getOrDefault(hex, new Stack(unit, 0, 0));
        Stack after = new Stack(
                before.first(),
                before.levels() + levels,
                before.gunPoints() + (unit.arm() == Arm.ARTILLERY ? strength : 0));
        if (!before.first().side().equals(unit.side())) {
            name.reject(unit.id() + " cannot start in " + hexLookup.label(hex) + " with the enemy unit "
                    + before.first().id());
        } else if (after.levels() > MOST_LEVELS) {
            name.reject(unit.id() + " overstacks " + hexLookup.label(hex) + ": it would hold "
                    + FireLevel.letters(after.levels()) + ", and a hex holds AAA");
        } else if (unit.arm() == Arm.ARTILLERY && before.gunPoints() > 0 && after.gunPoints() > MOST_GUN_POINTS) {
            name.reject(unit.id() + " overstacks " + hexLookup.label(hex) + ": it would hold " + after.gunPoints()
                    + " gun points, and a hex holds " + MOST_GUN_POINTS);
        } else {
            stacks.put(hex, after);
        }
    }

    private static int levels(UnitProfile unit, int strength) {
        return switch (unit.arm()) {
            case INFANTRY, CAVALRY -> unit.fireLevel(strength);
            case WAGON -> FireLevel.A;
            case TRAIN -> MOST_LEVELS;
            case ARTILLERY, LEADER, HEADQUARTERS -> 0;
        };
    }
}
