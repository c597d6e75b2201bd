package vedette.api.chart;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKinds;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Table;

/**
 * The shifts of the fire table, or the modifiers of morale: a row for each circumstance. One that the table leaves
 * out counts for nothing. A row may also give the cover of a kind of terrain, in place of the map's own figure.
 */
public final class ModifierTable {

    public static final String FIRE = "fire-shifts";
    public static final String MORALE = "morale-modifiers";

    private static final List<String> SHIFTS = List.of(
            "Firing uphill",
            "Target in works",
            "Low ammunition",
            "Night",
            "Target flanked",
            "Target in column",
            "Target limbered",
            "Target disorganized",
            "Target routed",
            "Target mounted");
    private static final List<String> ROWS = List.of(
            "Shaken",
            "Disorganized",
            "Routed",
            "Low ammunition",
            "Night",
            "Wrecked",
            "Wrecked division",
            "Flanked",
            "In column",
            "Closing",
            "Close combat",
            "Works",
            "With guns",
            "Leader 0",
            "Leader 1",
            "Leader 2",
            "Leader 3",
            "Leader 4");
    private static final Pattern AMOUNT =
            Pattern.compile("(?i)([a-z]*) ?([-+]?\\d\\d?) ?(?:rows? |columns? )?([a-z]*)");

    private final Map<String, Integer> amounts = new HashMap<>();
    private final boolean ofFire;

    private ModifierTable(Scenario scenario, boolean ofFire) {
        this.ofFire = ofFire;
        Table table = scenario.table(ofFire ? FIRE : MORALE);
        List<String> usual = ofFire ? SHIFTS : ROWS;
        Set<String> known = Stream.concat(
                        usual.stream(), scenario.map().kinds().stream().map(this::rowOf))
                .map(Names::fold)
                .collect(Collectors.toSet());
        TableFaults faults = new TableFaults();
        for (List<String> row : table.rows()) {
            if (!known.contains(Names.fold(row.get(0)))) {
                faults.add(
                        table,
                        "row \"" + row.get(0) + "\": no rule reads it. The rows are " + String.join(", ", usual)
                                + ", and terrain, as in \"" + rowOf(TerrainKinds.of(Terrain.WOODS)) + "\"");
            }
            faults.reading(() -> amounts.put(Names.fold(row.get(0)), amountIn(table, row)));
        }
        faults.throwIfAny();
    }

    private int amountIn(Table table, List<String> row) {
        String heading = table.header().get(Math.min(1, row.size() - 1));
        String wanted = ofFire
                ? "columns, such as 2 left or 1 right"
                : "rows, such as 2 worse or 1 better, since printed games differ on what a sign means";
        return amount(row.size() > 1 ? row.get(1) : "").orElseThrow(() -> table.badCell(row.get(0), heading, wanted));
    }

    /** Its amounts are columns to the right. */
    public static ModifierTable ofFire(Scenario scenario) {
        return new ModifierTable(scenario, true);
    }

    /** Its amounts are rows worse. */
    public static ModifierTable ofMorale(Scenario scenario) {
        return new ModifierTable(scenario, false);
    }

    public int of(String circumstance) {
        return amounts.getOrDefault(Names.fold(circumstance), 0);
    }

    public int of(TerrainKind kind) {
        return amounts.getOrDefault(
                Names.fold(rowOf(kind)),
                -(ofFire ? kind.cover().columns() : kind.cover().rows()));
    }

    /** The weakest of the hexsides that stand between a hex and its attackers; empty unless every one of them has one. */
    public Optional<TerrainKind> screen(BattleMap map, Hex hex, List<Hex> attackers) {
        List<TerrainKind> screens = attackers.stream()
                .flatMap(from -> map.screening(hex, from).stream())
                .toList();
        return screens.stream()
                .filter(any -> screens.size() == attackers.size())
                .max(Comparator.comparingInt(this::of));
    }

    /** "Target in woods", "behind stone wall". */
    public String rowOf(TerrainKind kind) {
        return (ofFire ? "Target " : "") + (kind.isHexside() ? "behind " : "in ") + kind.words();
    }

    private Optional<Integer> amount(String cell) {
        Matcher form = AMOUNT.matcher(FireResult.isNoEffect(cell) ? "0" : cell);
        if (!form.matches()) {
            return Optional.empty();
        }
        int number = Integer.parseInt(form.group(2));
        String way = (form.group(1) + form.group(3)).toLowerCase(Locale.ROOT);
        if (way.isEmpty()) {
            return Optional.of(number).filter(signed -> ofFire || signed == 0);
        }
        boolean more = way.matches(ofFire ? "r|right" : "worse|down");
        return Optional.of(more ? number : -number)
                .filter(any -> number >= 0 && (more || way.matches(ofFire ? "l|left" : "better|up")));
    }
}
