package vedette.app.drill;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.api.scenario.Table;
import vedette.api.scenario.Timetable;
import vedette.api.scenario.Victory;

/** The part of a drill that comes before its play: rules, clock, map and units. */
final class DrillScenario {
    private static final int DAYS = 9;

    private final DrillMap map;
    private final DrillArmies armies = new DrillArmies();
    private final List<String> rules = new ArrayList<>();
    private final SortedMap<String, String> settings = new TreeMap<>();
    private final SortedMap<LocalTime, Integer> twilight = new TreeMap<>();
    private LocalDateTime start = LocalDateTime.of(1863, 7, 1, 10, 0);
    private String first = "confederate";

    DrillScenario(DrillMap map) {
        this.map = map;
    }

    /** Reads a line if it belongs to the set-up, and says whether it did. */
    boolean read(DrillLine line) {
        if (line.take("rules")) {
            while (line.hasMore()) {
                rules.add(line.word("a rule").toLowerCase(Locale.ROOT));
            }
        } else if (line.take("set")) {
            settings.put(line.word("a setting, such as concealment.union").toLowerCase(Locale.ROOT), line.until());
        } else if (line.take("start")) {
            start = line.time();
        } else if (line.take("twilight")) {
            twilight.put(line.time().toLocalTime(), line.number(1, Timetable.UNLIMITED));
        } else if (line.take("first")) {
            first = side(line);
        } else if (DrillArmies.SIDES.contains(line.peek())) {
            armies.read(side(line), line, map.build());
        } else if (!map.read(line)) {
            return false;
        }
        line.end();
        return true;
    }

    static String side(DrillLine line) {
        return line.read(
                "union or confederate",
                word -> Optional.of(word.toLowerCase(Locale.ROOT).replaceFirst(":$", ""))
                        .filter(DrillArmies.SIDES::contains));
    }

    Map<String, String> settings() {
        return settings;
    }

    Scenario build(String id, SortedMap<String, Table> tables) {
        return new Scenario(
                id,
                id,
                "",
                map.build(),
                armies.orderOfBattle(),
                DrillArmies.SIDES.stream()
                        .map(side -> new Side(side, Names.capitalised(side), side))
                        .toList(),
                DrillArmies.SIDES.stream()
                        .map(side -> new Seat(side, Names.capitalised(side), side, List.of(), ""))
                        .toList(),
                first,
                new Timetable(start, start.plusDays(DAYS), LocalTime.of(5, 0), LocalTime.of(20, 0), twilight),
                armies.deployments(),
                new Victory(
                        List.of(),
                        Fraction.ZERO,
                        Fraction.ZERO,
                        Fraction.ZERO,
                        List.of(new Victory.Grade(Fraction.ZERO, "Draw", ""))),
                rules,
                new TreeMap<>(),
                tables,
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }
}
