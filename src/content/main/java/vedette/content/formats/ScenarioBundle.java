package vedette.content.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.army.OrderOfBattle;
import vedette.api.chart.ModifierTable;
import vedette.api.library.Scans;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.content.pictures.MapPictures;

/**
 * A scenario with the text of every file that it was read from. A save embeds the texts, and so opens alike
 * whatever becomes of those files. Each text is named for its part and its file, never by a path:
 * {@code map/gettysburg.map}, {@code table:fire/my-fire.csv}.
 */
public final class ScenarioBundle {
    static final String TABLES = "table:";
    private static final String SCENARIO = "scenario";

    /** A save from before these were tables has none, and was played with the shipped figures. */
    private static final List<String> LATER_TABLES = List.of(ModifierTable.FIRE, ModifierTable.MORALE);

    private final SortedMap<String, String> texts;
    private final Scenario scenario;
    private final Optional<Path> mapFile;

    private ScenarioBundle(Map<String, String> texts, Scenario scenario, Optional<Path> mapFile) {
        this.mapFile = mapFile;
        this.texts = Collections.unmodifiableSortedMap(new TreeMap<>(texts));
        this.scenario = scenario;
    }

    /** Rebuilds a bundle from its {@link #texts()}, opening no file. */
    public static ScenarioBundle of(Map<String, String> texts) {
        Embedded embedded = new Embedded(new TreeMap<>(texts));
        return new ScenarioBundle(
                texts, ScenarioFile.read(YamlDocument.parse(embedded.part(SCENARIO)), embedded), Optional.empty());
    }

    /** The scenario's own text, among a bundle's. */
    public static String scenarioIn(SortedMap<String, String> texts) {
        return new Embedded(texts).part(SCENARIO).text();
    }

    /** A bundle's texts, with another for the scenario. */
    public static SortedMap<String, String> withScenario(SortedMap<String, String> texts, String scenario) {
        SortedMap<String, String> changed = new TreeMap<>(texts);
        changed.put(new Embedded(texts).part(SCENARIO).source(), scenario);
        return changed;
    }

    /** A bundle's texts as a seat that is off the map may have them, with nothing that places any troops. */
    public static SortedMap<String, String> redactedFor(SortedMap<String, String> texts, String seat) {
        return withScenario(texts, RedactedScenario.of(YamlDocument.parse(new Embedded(texts).part(SCENARIO)), seat));
    }

    /** A bundle's texts with no briefing but a seat's own, and nothing that places another side's troops. */
    public static SortedMap<String, String> ownPart(SortedMap<String, String> texts, Scenario played, String seat) {
        Seat own = played.seat(seat);
        if (own.offMap()) {
            return redactedFor(texts, seat);
        }
        OrderOfBattle armies = played.armies();
        Set<String> names = Stream.concat(
                        armies.units().stream()
                                .filter(unit -> unit.side().equals(own.side()))
                                .flatMap(unit -> Stream.of(unit.id(), unit.name())),
                        armies.forces().stream()
                                .filter(force -> force.side().equals(own.side()))
                                .flatMap(force -> Stream.of(force.id(), force.name())))
                .map(Names::fold)
                .collect(Collectors.toSet());
        return withScenario(
                texts,
                RedactedScenario.forField(
                        YamlDocument.parse(new Embedded(texts).part(SCENARIO)),
                        seat,
                        name -> names.contains(Names.fold(name))));
    }

    /** Reads a scenario and the files that it names, whose paths start from a folder. */
    static ScenarioBundle gather(YamlDocument document, Path folder) {
        List<Path> mapFiles = new ArrayList<>();
        ScenarioBundle read = gather(document, (part, kind, reference) -> {
            kind.path(reference, folder)
                    .filter(path -> kind == ShippedFiles.MAPS)
                    .ifPresent(mapFiles::add);
            return kind.find(reference, folder);
        });
        return new ScenarioBundle(read.texts, read.scenario, mapFiles.stream().findFirst());
    }

    static ScenarioBundle gather(YamlDocument document, ScenarioSources sources) {
        Gathering gathering = new Gathering(sources, new TreeMap<>());
        gathering.keep(SCENARIO, document.file());
        Scenario scenario = ScenarioFile.read(document, gathering);
        return new ScenarioBundle(gathering.texts(), scenario, Optional.empty());
    }

    /** The files that a scenario in a folder can name. */
    static ScenarioSources beside(Path folder) {
        return (part, kind, reference) -> kind.find(reference, folder);
    }

    public SortedMap<String, String> texts() {
        return texts;
    }

    /** The texts for a save, which knows the map's picture only by its hash. The picture is kept in the home. */
    public SortedMap<String, String> textsKeepingPicture(Scans scans) {
        SortedMap<String, String> kept = new TreeMap<>(texts);
        mapFile.ifPresent(file -> {
            TextFile map = new Embedded(texts).part("map");
            kept.put(map.source(), MapPictures.kept(map.text(), scenario.map().pictures(), file, scans));
        });
        return kept;
    }

    Optional<Path> mapFile() {
        return mapFile;
    }

    public Scenario scenario() {
        return scenario;
    }

    private record Gathering(ScenarioSources from, Map<String, String> texts) implements ScenarioSources {
        @Override
        public TextFile find(String part, ShippedFiles folder, String reference) {
            TextFile file = from.find(part, folder, reference);
            keep(part, file);
            return file;
        }

        void keep(String part, TextFile file) {
            texts.put(part + "/" + file.name(), file.text());
        }
    }

    private record Embedded(SortedMap<String, String> texts) implements ScenarioSources {
        @Override
        public TextFile find(String part, ShippedFiles folder, String reference) {
            boolean embedded = texts.keySet().stream().anyMatch(name -> name.startsWith(part + "/"));
            return !embedded && folder == ShippedFiles.TABLES && LATER_TABLES.contains(reference)
                    ? folder.read(reference)
                    : part(part);
        }

        @Override
        public List<String> standardTables() {
            return Stream.concat(
                            LATER_TABLES.stream(),
                            texts.keySet().stream()
                                    .filter(name -> name.startsWith(TABLES) && name.contains("/"))
                                    .map(name -> name.substring(TABLES.length(), name.lastIndexOf('/'))))
                    .distinct()
                    .toList();
        }

        @Override
        public boolean mayBeRedacted() {
            return true;
        }

        TextFile part(String part) {
            return texts.entrySet().stream()
                    .filter(entry -> entry.getKey().startsWith(part + "/"))
                    .findFirst()
                    .map(entry -> new TextFile(entry.getKey(), entry.getValue()))
                    .orElseThrow(() -> new BadInput("the saved battle has no " + part));
        }
    }
}
