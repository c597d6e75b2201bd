package vedette.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Sight;
import vedette.api.scenario.Light;
import vedette.api.scenario.Scenario;
import vedette.api.view.Counter;
import vedette.api.view.Overlay;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;

/** One view, read into the bot's own terms. */
final class Field {
    private static final int FAR = 99;

    final Scenario scenario;
    final BattleMap map;
    final SeatView view;
    final String side;
    final List<Troop> friends = new ArrayList<>();
    final List<Division> divisions = new ArrayList<>();
    final List<Foe> foes = new ArrayList<>();
    private final List<Hex> smoke;

    Field(Scenario scenario, SeatView view) {
        this.scenario = scenario;
        this.view = view;
        map = scenario.map();
        side = scenario.seat(view.seat()).side();
        smoke = overlays("smoke").flatMap(overlay -> overlay.hexes().stream()).toList();
        Map<String, List<Counter>> own = view.counters().stream()
                .filter(counter -> counter.side().equals(side))
                .collect(Collectors.groupingBy(Counter::id));
        view.rosters().stream().flatMap(sheet -> sheet.sections().stream()).forEach(section -> muster(section, own));
        for (Counter counter : view.counters()) {
            if (!counter.side().equals(side)
                    && counter.arm().filter(Arm::isStaff).isEmpty()) {
                Optional.of(Foe.of(counter, Suspicion.hostility(scenario, view, counter)))
                        .filter(foe -> foe.credence() > 0)
                        .ifPresent(foes::add);
            }
        }
    }

    Stream<Overlay> overlays(String kind) {
        return view.overlays().stream().filter(overlay -> overlay.kind().equals(kind));
    }

    Optional<Troop> troop(String id) {
        return friends.stream().filter(troop -> troop.id().equals(id)).findFirst();
    }

    Division divisionOf(Troop troop) {
        return divisions.stream()
                .filter(division -> division.id().equals(troop.force()))
                .findFirst()
                .orElseThrow();
    }

    List<Foe> foesWithin(Hex hex, int range) {
        return foes.stream().filter(foe -> foe.hex().distanceTo(hex) <= range).toList();
    }

    /** How far it is to the nearest enemy that can fight. */
    int gap(Hex hex) {
        int least = FAR;
        for (Foe foe : foes) {
            least = foe.arm().fights() ? Math.min(least, foe.hex().distanceTo(hex)) : least;
        }
        return least;
    }

    boolean sees(Hex from, Hex to) {
        return from.distanceTo(to) <= view.sightLimit()
                && Sight.blocker(map, from, to, view.treeDepth(), smoke).isEmpty();
    }

    boolean hasWorks(Hex hex) {
        return map.works().containsKey(hex)
                || scenario.fieldworks().stream()
                        .anyMatch(work -> work.hex().equals(hex)
                                && work.from().filter(view.clock()::isBefore).isEmpty());
    }

    boolean isNight() {
        return view.light() == Light.NIGHT;
    }

    /** Counting this one. */
    int turnsLeft() {
        return (int) Stream.iterate(view.clock(), scenario.timetable().end()::isAfter, scenario.timetable()::after)
                .count();
    }

    String label(Hex hex) {
        return map.label(hex);
    }

    private void muster(RosterSheet.Section section, Map<String, List<Counter>> own) {
        List<Troop> troops = new ArrayList<>();
        for (RosterSheet.Row row : section.rows()) {
            List<Counter> parts = own.getOrDefault(row.unit(), List.of()).stream()
                    .sorted(Comparator.comparing(part -> !row.hex().equals(Optional.of(part.hex()))))
                    .toList();
            if (!parts.isEmpty()) {
                troops.add(new Troop(
                        parts.get(0),
                        section.force(),
                        parts.stream().map(Counter::hex).toList(),
                        parts.stream()
                                .mapToInt(part -> Marks.level(part.level()))
                                .sum()));
            }
        }
        friends.addAll(troops);
        if (!troops.isEmpty() && scenario.commanderOf(section.force()).id().equals(view.seat())) {
            divisions.add(
                    new Division(scenario.armies().force(section.force()).orElseThrow(), section, List.copyOf(troops)));
        }
    }
}
