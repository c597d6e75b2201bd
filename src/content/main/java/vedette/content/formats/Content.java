package vedette.content.formats;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import vedette.api.BadInput;
import vedette.api.army.OrderOfBattle;
import vedette.api.map.BattleMap;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Table;
import vedette.api.view.CounterStyle;
import vedette.content.maps.MapFile;
import vedette.content.pictures.MapPictures;
import vedette.engine.referee.Registry;

/** The shipped battles, tables, styles, rule texts and drills, and the way in for a user's own files. */
public final class Content {
    private static final Path WORKING_FOLDER = Path.of("");

    private Content() {}

    /** The shipped scenarios, the best for a first game first. */
    public static List<Scenario> scenarios() {
        return new ShippedScenarios()
                .synopses().stream().map(battle -> battle.scenario().get()).toList();
    }

    public static Scenario scenario(String idOrPath) {
        return bundle(idOrPath).scenario();
    }

    /** A scenario with the texts that it was read from, for a save to embed. */
    public static ScenarioBundle bundle(String idOrPath) {
        Path folder = ShippedFiles.SCENARIOS
                .path(idOrPath, WORKING_FOLDER)
                .map(Content::folderOf)
                .orElse(WORKING_FOLDER);
        return ScenarioBundle.gather(YamlDocument.parse(ShippedFiles.SCENARIOS.find(idOrPath, WORKING_FOLDER)), folder);
    }

    public static BattleMap map(String idOrPath) {
        return map(ShippedFiles.MAPS.find(idOrPath, WORKING_FOLDER));
    }

    static BattleMap map(TextFile file) {
        return MapFile.read(file.text(), file.source());
    }

    public static OrderOfBattle orderOfBattle(String idOrPath) {
        return OrderOfBattleFile.read(YamlDocument.parse(ShippedFiles.ORDERS_OF_BATTLE.find(idOrPath, WORKING_FOLDER)))
                .armies();
    }

    /** The shipped tables, by id. */
    public static SortedMap<String, Table> tables() {
        SortedMap<String, Table> tables = new TreeMap<>();
        ShippedFiles.TABLES.ids().forEach(id -> tables.put(id, TableFile.read(id, ShippedFiles.TABLES.read(id))));
        return tables;
    }

    /** A shipped counter style; a plain grey one for an id that is unknown. */
    public static CounterStyle style(String id) {
        return ShippedFiles.STYLES.file(id).map(Content::style).orElseGet(() -> StyleFile.grey(id));
    }

    public static CounterStyle style(TextFile file) {
        return StyleFile.read(YamlDocument.parse(file));
    }

    public static boolean hasStyle(String id) {
        return ShippedFiles.STYLES.has(id);
    }

    public static boolean hasMap(String id) {
        return ShippedFiles.MAPS.has(id);
    }

    /** The ids of the shipped chapters of the rulebook. */
    public static List<String> chapters() {
        return List.copyOf(ShippedFiles.RULE_TEXTS.ids());
    }

    /** The Markdown of a rule or a chapter of the rulebook. */
    public static Optional<String> ruleText(String id) {
        return ShippedFiles.RULE_TEXTS.file(id).map(TextFile::text);
    }

    /** The text of each shipped drill, by id. */
    public static SortedMap<String, String> drills() {
        SortedMap<String, String> drills = new TreeMap<>();
        ShippedFiles.DRILLS
                .ids()
                .forEach(id -> drills.put(id, ShippedFiles.DRILLS.read(id).text()));
        return drills;
    }

    /**
     * Validates a map, order of battle, scenario, table or counter style.
     *
     * @return what was understood, in the order to print it
     * @throws BadInput with every problem in the file, and in the files that it names
     */
    public static Map<String, Object> check(Path path) {
        return check(path, Registry.installed());
    }

    /** As {@link #check(Path)}, with the rules that a scenario may name. */
    public static Map<String, Object> check(Path path, Registry registry) {
        return check(TextFile.read(path), folderOf(path), () -> registry);
    }

    /** As {@link #check(Path)}, for a text that is not on disk. */
    public static Map<String, Object> check(TextFile file) {
        return check(file, WORKING_FOLDER, Registry::installed);
    }

    private static Map<String, Object> check(TextFile file, Path folder, Supplier<Registry> registry) {
        FileKind kind = FileKind.of(file);
        if (kind != FileKind.YAML) {
            return kind == FileKind.MAP
                    ? checked(map(file), folder)
                    : CheckSummary.of(TableFile.readUndated(file.id(), file));
        }
        YamlDocument document = YamlDocument.parse(file);
        return switch (document.kind()) {
            case ORDER_OF_BATTLE -> CheckSummary.of(OrderOfBattleFile.read(document));
            case SCENARIO -> checked(document, folder, registry.get());
            case COUNTER_STYLE -> CheckSummary.of(StyleFile.read(document));
        };
    }

    private static Map<String, Object> checked(YamlDocument document, Path folder, Registry registry) {
        Scenario scenario = ScenarioFile.check(document, ScenarioBundle.beside(folder), registry);
        Map<String, Object> found = CheckSummary.of(scenario);
        Set<String> rules = registry.choose(scenario, List.of(), List.of(), Map.of())
                .revisions()
                .keySet();
        SortedMap<String, Table> standard = tables();
        Map<String, String> tables = new LinkedHashMap<>();
        registry.tables(rules)
                .forEach(id -> tables.put(
                        id,
                        scenario.table(id).equals(standard.get(id))
                                ? "standard"
                                : scenario.table(id).source()));
        found.put("tables", tables);
        List<String> unread = registry.unreadParts(rules, scenario);
        if (!unread.isEmpty()) {
            found.put("warnings", unread);
        }
        scenario.map()
                .picture()
                .ifPresent(picture -> ScenarioBundle.gather(document, folder)
                        .mapFile()
                        .ifPresent(mapFile -> found.put(
                                "picture", MapPictures.checked(scenario.map().pictures(), mapFile))));
        return found;
    }

    private static Map<String, Object> checked(BattleMap map, Path folder) {
        Map<String, Object> found = CheckSummary.of(map);
        map.picture()
                .ifPresent(picture -> found.put("picture", MapPictures.checked(map.pictures(), folder.resolve("map"))));
        return found;
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), WORKING_FOLDER);
    }
}
