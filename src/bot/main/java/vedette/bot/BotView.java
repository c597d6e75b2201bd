package vedette.bot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.map.BattleMap;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.map.Sight;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.Fieldwork;
import vedette.api.scenario.Light;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Victory;
import vedette.api.sheet.FinishedMoveRow;
import vedette.api.sheet.MarchRow;
import vedette.api.sheet.OrderRow;
import vedette.api.view.Counter;
import vedette.api.view.Overlay;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;
import vedette.api.view.Track;

/** One view, read into the bot's own terms. */
final class BotView {
    private static final int FAR = 99;

    final Scenario scenario;
    final BattleMap map;
    final SeatView view;
    final String side;
    final List<OwnUnit> friends = new ArrayList<>();
    final List<Division> divisions = new ArrayList<>();
    final List<EnemyEstimate> foes = new ArrayList<>();

    final List<Hex> shortOfAmmunition = new ArrayList<>();
    final List<FinishedMoveRow> finished;
    private final List<MarchRow> marches;
    final List<OrderRow> orders;
    /** Counting this one. */
    final int turnsLeft;

    private final List<Hex> smoke;
    private final Set<Hex> works;
    private final Map<Hex, Objective> objectives = new LinkedHashMap<>();
    private final Map<Hex, Integer> gaps = new HashMap<>();
    private final Map<Hex, Facing> fronts = new HashMap<>();
    private final Map<Hex, List<OwnUnit>> brigades = new HashMap<>();

    /** A hex that scores, and whether the bot believes that it holds it. */
    record Objective(Hex hex, double points, boolean ours) {}

    BotView(Scenario scenario, SeatView view) {
        this.scenario = scenario;
        this.view = view;
        map = scenario.map();
        finished = view.rows(FinishedMoveRow.class);
        marches = view.rows(MarchRow.class);
        orders = view.rows(OrderRow.class);
        side = scenario.seat(view.seat()).side();
        smoke = overlays("smoke").flatMap(overlay -> overlay.hexes().stream()).toList();
        turnsLeft = (int) Stream.iterate(view.clock(), scenario.timetable().end()::isAfter, scenario.timetable()::after)
                .count();
        works = scenario.fieldworks().stream()
                .filter(work -> work.from().filter(view.clock()::isBefore).isEmpty())
                .map(Fieldwork::hex)
                .collect(Collectors.toCollection(() -> new HashSet<>(map.works().keySet())));
        overlays("objective")
                .forEach(overlay -> overlay.hexes()
                        .forEach(hex -> objectives.put(
                                hex,
                                new Objective(hex, points(hex), overlay.side().equals(side)))));
        Map<String, List<Counter>> own = view.counters().stream()
                .filter(counter -> counter.side().equals(side))
                .collect(Collectors.groupingBy(Counter::id));
        view.rosters().stream().flatMap(sheet -> sheet.sections().stream()).forEach(section -> muster(section, own));
        Map<String, Double> hostility = new HashMap<>();
        for (Counter counter : view.counters()) {
            if (!counter.side().equals(side)
                    && counter.arm().filter(Arm::isStaff).isEmpty()) {
                Optional.of(EnemyEstimate.of(
                                counter,
                                hostility.computeIfAbsent(counter.side(), other -> Suspicion.hostility(view, other))))
                        .filter(foe -> foe.credence() > 0)
                        .ifPresent(foes::add);
            }
        }
    }

    Stream<Overlay> overlays(String kind) {
        return view.overlays().stream().filter(overlay -> overlay.kind().equals(kind));
    }

    Collection<Objective> objectives() {
        return objectives.values();
    }

    Optional<Objective> objective(Hex hex) {
        return Optional.ofNullable(objectives.get(hex));
    }

    /** The way from a hex to the weight of the enemy; or, if none is known, to where he will come from. */
    Facing frontAt(Hex hex) {
        return fronts.computeIfAbsent(
                hex,
                key -> Collections.max(List.of(Facing.values()), Comparator.comparingDouble(facing -> {
                    Axis axis = Axis.of(hex, facing);
                    return foes.isEmpty()
                            ? scenario.deployments().stream()
                                    .filter(placed -> isEnemy(placed.unit()))
                                    .mapToDouble(placed -> pull(axis, placed.hex()))
                                    .sum()
                            : foes.stream()
                                    .mapToDouble(foe -> foe.power() * pull(axis, foe.hex()))
                                    .sum();
                })));
    }

    private boolean isEnemy(String unit) {
        return scenario.armies().units().stream()
                .anyMatch(
                        profile -> profile.id().equals(unit) && !profile.side().equals(side));
    }

    private static double pull(Axis axis, Hex enemy) {
        double range = enemy.distanceTo(axis.origin()) + 3;
        return axis.depth(enemy) / (range * range * range * range);
    }

    List<OwnUnit> brigadesIn(Hex hex) {
        return brigades.getOrDefault(hex, List.of());
    }

    Optional<OwnUnit> brigadeIn(Hex hex) {
        return brigadesIn(hex).stream().findFirst();
    }

    /** Where the scenario sets a unit up in line. */
    Optional<Hex> openingHex(OwnUnit troop) {
        return scenario.deployments().stream()
                .filter(placed -> placed.unit().equals(troop.id())
                        && placed.arrival().isEmpty()
                        && placed.formation().fires())
                .map(Deployment::hex)
                .findFirst();
    }

    Optional<Hex> marchOf(Division division) {
        return marches.stream()
                .filter(march -> march.force().equals(division.id()))
                .map(MarchRow::goal)
                .findFirst();
    }

    Optional<Track> track(String kind) {
        return view.tracks().stream().filter(track -> track.kind().equals(kind)).findFirst();
    }

    Optional<Division> division(String id) {
        return divisions.stream().filter(division -> division.id().equals(id)).findFirst();
    }

    /** The enemy's power round a hex. */
    double powerWithin(Hex hex, int range) {
        double power = 0;
        for (EnemyEstimate foe : foes) {
            power += foe.hex().distanceTo(hex) <= range ? foe.power() : 0;
        }
        return power;
    }

    Optional<OwnUnit> troop(String id) {
        return friends.stream().filter(troop -> troop.id().equals(id)).findFirst();
    }

    Division divisionOf(OwnUnit troop) {
        return division(troop.force()).orElseThrow();
    }

    List<EnemyEstimate> foesWithin(Hex hex, int range) {
        return foes.stream().filter(foe -> foe.hex().distanceTo(hex) <= range).toList();
    }

    /** How far it is to the nearest enemy that can fight. */
    int gap(Hex hex) {
        return gaps.computeIfAbsent(hex, this::measureGap);
    }

    private int measureGap(Hex hex) {
        int least = FAR;
        for (EnemyEstimate foe : foes) {
            least = foe.arm().fights() ? Math.min(least, foe.hex().distanceTo(hex)) : least;
        }
        return least;
    }

    boolean sees(Hex from, Hex to) {
        return from.distanceTo(to) <= view.sightLimit() && Sight.isClear(map, from, to, view.treeDepth(), smoke);
    }

    boolean hasWorks(Hex hex) {
        return works.contains(hex);
    }

    boolean isNight() {
        return view.light() == Light.NIGHT;
    }

    /** How much more than its points ground is worth to a side that would not win as things stand, and most of all late. */
    double daring() {
        Fraction net = Victory.net(scenario.sides().stream()
                .map(each -> view.score().total(each.id()))
                .toList());
        boolean winning = scenario.victory()
                .grade(net)
                .map(grade -> grade.winner().equals(side))
                .orElse(true);
        return winning ? 1 : 2 * turnsLeft <= scenario.timetable().turns() ? 2 : 1.4;
    }

    private double points(Hex hex) {
        return scenario.victory().objectives().stream()
                .filter(objective -> objective.hex().equals(hex))
                // Taking it wins our points and denies his, so it is worth the mean of the two.
                .mapToDouble(objective -> objective.bySide().values().stream()
                        .mapToDouble(Fraction::approximate)
                        .average()
                        .orElse(objective.points().approximate()))
                .sum();
    }

    /** Where the sides score losses differently, an even exchange is reckoned at the mean. */
    double casualtyWorth() {
        return scenario.victory().bySide().values().stream()
                .mapToDouble(rates -> rates.casualty().approximate())
                .average()
                .orElse(scenario.victory().perCasualty().approximate());
    }

    String label(Hex hex) {
        return map.label(hex);
    }

    private void muster(RosterSheet.Section section, Map<String, List<Counter>> own) {
        List<OwnUnit> troops = new ArrayList<>();
        for (RosterSheet.Row row : section.rows()) {
            List<Counter> parts = own.getOrDefault(row.unit(), List.of()).stream()
                    .sorted(Comparator.comparing(part -> !row.hex().equals(Optional.of(part.hex()))))
                    .toList();
            if (!parts.isEmpty()) {
                troops.add(OwnUnit.of(
                        parts.get(0),
                        section.force(),
                        parts.stream().map(Counter::hex).toList(),
                        parts.stream().mapToInt(Counter::level).sum()));
            }
        }
        friends.addAll(troops);
        for (OwnUnit troop : troops) {
            if (troop.isBrigade() && troop.isOnMap()) {
                troop.hexes()
                        .forEach(hex -> brigades.computeIfAbsent(hex, key -> new ArrayList<>())
                                .add(troop));
            }
            if (troop.isShortOfAmmunition()) {
                shortOfAmmunition.add(troop.hex());
            }
        }
        if (!troops.isEmpty() && view.actsFor(scenario.commanderOf(section.force()))) {
            divisions.add(
                    Division.of(scenario.armies().force(section.force()).orElseThrow(), section, List.copyOf(troops)));
        }
    }
}
