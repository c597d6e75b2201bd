package vedette.content.formats;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import vedette.api.BadInput;
import vedette.api.army.OrderOfBattle;
import vedette.api.map.BattleMap;
import vedette.api.scenario.BattleHistory;
import vedette.api.scenario.Fieldwork;
import vedette.api.scenario.Hint;
import vedette.api.scenario.OpeningOrder;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Site;
import vedette.api.scenario.Table;
import vedette.api.scenario.Timetable;
import vedette.api.scenario.Victory;
import vedette.engine.referee.Registry;

/** Reads a scenario, with the map, order of battle and tables that it names. */
final class ScenarioFile {
    private static final String KEYS = "title summary map order-of-battle tables sides seats first clock rules"
            + " settings set-up arrivals orders sites works history victory hints";

    private final YamlDocument document;
    private final ScenarioSources sources;
    private final YamlSection top;
    private final RulesSection rules;

    private ScenarioFile(YamlDocument document, ScenarioSources sources) {
        this.document = document;
        this.sources = sources;
        top = document.open(YamlDocument.Kind.SCENARIO, KEYS);
        rules = new RulesSection(top);
    }

    static Scenario read(YamlDocument document, ScenarioSources sources) {
        return new ScenarioFile(document, sources).scenario();
    }

    /** Reads a scenario, and also makes sure that a game of it can start with the rules that are installed. */
    static Scenario check(YamlDocument document, ScenarioSources sources, Registry registry) {
        ScenarioFile file = new ScenarioFile(document, sources);
        file.rules.checkNames(registry);
        Scenario scenario = file.scenario();
        if (!sources.isPacked()) {
            file.checkTablesAreRead(registry, scenario);
        }
        file.rules.checkPlayable(registry, scenario);
        return scenario;
    }

    private Scenario scenario() {
        String title = top.required("title").oneLine().orElse("");
        String summary = top.optional("summary").text().orElse("");
        Optional<BattleMap> map = companion("map", ShippedFiles.MAPS, top.required("map"), Content::map);
        Optional<OrderOfBattle> armies = companion(
                "order-of-battle",
                ShippedFiles.ORDERS_OF_BATTLE,
                top.required("order-of-battle"),
                file -> OrderOfBattleFile.read(YamlDocument.parse(file)).armies());
        HexLookup hexLookup = new HexLookup(map);
        PlayersSection players = new PlayersSection(top, armies);
        Optional<String> first = players.seat(top.required("first"));
        ClockSection clock = new ClockSection(top.required("clock"));
        DeploymentSection deployed = new DeploymentSection(top, armies, hexLookup, clock);
        if (!sources.mayBeRedacted()) {
            DeploymentSection.requireUnits(top);
        }
        players.checkCommanded(deployed.forces());
        OrdersSection ordered = new OrdersSection(armies, deployed.forces().keySet());
        List<OpeningOrder> orders = ordered.read(top.optional("orders"), hexLookup, clock);
        BattleHistory history = ordered.history(top.optional("history"), hexLookup, clock);
        List<Site> sites = GroundSection.sites(top.optional("sites"), players, hexLookup);
        List<Fieldwork> works = GroundSection.works(top.optional("works"), hexLookup, clock);
        Victory victory = VictorySection.read(top.required("victory"), players, hexLookup);
        SortedMap<String, String> settings = rules.settings();
        SortedMap<String, Table> tables = tables();
        List<Hint> hints = hints(players, clock);
        document.problems().throwIfAny();
        return new Scenario(
                document.file().id(),
                title,
                summary,
                map.orElseThrow(),
                armies.orElseThrow(),
                players.sides(),
                players.seats(),
                first.orElseThrow(),
                clock.timetable().orElseThrow(),
                deployed.deployments(),
                victory,
                rules.rules(),
                settings,
                tables,
                hints,
                orders,
                sites,
                works,
                history);
    }

    private <T> Optional<T> companion(
            String part, ShippedFiles folder, YamlValue reference, Function<TextFile, T> reader) {
        Optional<TextFile> file;
        try {
            file = reference.text().map(name -> sources.find(part, folder, name));
        } catch (BadInput e) {
            reference.reject(e.problems().get(0));
            return Optional.empty();
        }
        return file.flatMap(found -> document.problems().including(() -> sources.read(found, reader)));
    }

    /** The standard tables, with the scenario's own in their place or beside them. */
    private SortedMap<String, Table> tables() {
        List<String> standard = sources.standardTables();
        NearestName known = new NearestName(standard);
        SortedMap<String, YamlValue> references = new TreeMap<>();
        standard.forEach(id -> references.put(id, new YamlValue(id, new YamlNode.Scalar(1, id), document.problems())));
        for (YamlValue entry : top.optional("tables").entries()) {
            String id = known.match(entry.key()).orElse(entry.key().toLowerCase(Locale.ROOT));
            if (!standard.contains(id) && known.nearest(id).isPresent()) {
                entry.rejectUnknown("table", id, known);
            } else if (!entry.isGiven()) {
                entry.reject("the table " + FileProblems.quoted(id) + " needs the path of its file");
            } else {
                references.put(id, entry);
            }
        }
        SortedMap<String, Table> tables = new TreeMap<>();
        references.forEach((id, reference) -> companion(
                        ScenarioBundle.TABLES + id, ShippedFiles.TABLES, reference, file -> TableFile.read(id, file))
                .ifPresent(table -> tables.put(id, table)));
        return tables;
    }

    private void checkTablesAreRead(Registry registry, Scenario scenario) {
        NearestName read = new NearestName(sources.standardTables());
        List<String> unread = registry.unreadTables(scenario);
        for (YamlValue entry : top.optional("tables").entries()) {
            String id = entry.key().toLowerCase(Locale.ROOT);
            if (unread.contains(id) && !sources.standardTables().contains(id)) {
                entry.reject("no rule reads a table " + FileProblems.quoted(id)
                        + read.match(id.replaceAll("tables?|charts?|results?", ""))
                                .map(meant -> "; did you mean \"" + meant + "\"?")
                                .orElse("; the tables are " + String.join(", ", sources.standardTables())));
            }
        }
    }

    private List<Hint> hints(PlayersSection players, ClockSection clock) {
        List<Hint> hints = new ArrayList<>();
        for (YamlSection hint : top.optional("hints").sections("prompt seat until text")) {
            hints.add(new Hint(
                    players.seat(hint.optional("seat")).orElse(""),
                    hint.required("prompt").lowerCaseId().orElse(""),
                    clock.turn(hint.optional("until"))
                            .or(() -> clock.timetable().map(Timetable::end))
                            .orElse(LocalDateTime.MAX),
                    hint.required("text").text().orElse("")));
        }
        return hints;
    }
}
