package vedette.content.formats;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Side;
import vedette.content.disk.FileNames;
import vedette.content.disk.Folders;

/** Collects, from a player's folders, the texts that his scenarios name and Vedette does not ship. */
public final class BattleFileCollector {

    private final Path styleFolder;
    private final SortedMap<String, TextFile> files = new TreeMap<>();
    private final SortedSet<String> scenarioIds = new TreeSet<>();
    private final SortedSet<String> styleIds = new TreeSet<>();
    private final SortedMap<String, Path> mapFiles = new TreeMap<>();

    /** {@code styleFolder} is searched for a counter style that is not beside its scenario. */
    public BattleFileCollector(Path styleFolder) {
        this.styleFolder = styleFolder;
    }

    public void add(Path scenarioFile) {
        Path folder = Content.folderOf(scenarioFile);
        TextFile file = TextFile.read(scenarioFile);
        Scenario scenario = ScenarioFile.read(
                YamlDocument.parse(file), (part, kind, reference) -> collect(kind, reference, folder));
        String id = Normalizer.normalize(file.id(), Normalizer.Form.NFC);
        keep(id + BattleFiles.SCENARIO_ENDING, file);
        scenarioIds.add(id);
        scenario.sides().stream()
                .map(Side::style)
                .filter(style -> !ShippedFiles.STYLES.has(style))
                .forEach(style -> addStyle(style, folder));
    }

    /** Where each map was found, by its name. */
    public SortedMap<String, Path> mapFiles() {
        return Collections.unmodifiableSortedMap(mapFiles);
    }

    public BattleFiles files(String source) {
        SortedMap<String, String> texts = new TreeMap<>();
        files.forEach((name, file) -> texts.put(name, file.text()));
        return new BattleFiles(source, List.copyOf(scenarioIds), List.copyOf(styleIds), texts);
    }

    /** A side's style is by default its id, so a file of that name may well be something else. */
    private void addStyle(String id, Path folder) {
        String name = id + BattleFiles.STYLE_ENDING;
        Stream.of(folder, folder.resolve("counters"), styleFolder)
                .map(place -> place.resolve(FileNames.usable(name)))
                .filter(Folders::isFile)
                .map(TextFile::read)
                .filter(file -> YamlDocument.parse(file).kind() == YamlDocument.Kind.COUNTER_STYLE)
                .findFirst()
                .ifPresent(file -> {
                    keep(name, file);
                    styleIds.add(id);
                });
    }

    private void keep(String name, TextFile file) {
        TextFile earlier = files.putIfAbsent(name, file);
        if (earlier != null && !earlier.text().equals(file.text())) {
            throw new BadInput(file.source() + " and " + earlier.source()
                    + " differ, and a pack can hold only one file of a name");
        }
    }

    /** Finds a file as a game would, and keeps it if it is the player's own. */
    private TextFile collect(ShippedFiles kind, String reference, Path from) {
        TextFile file = kind.find(reference, from);
        kind.path(reference, from).ifPresent(path -> {
            keep(file.name(), file);
            if (kind == ShippedFiles.MAPS) {
                mapFiles.putIfAbsent(file.name(), path);
            }
        });
        return file;
    }
}
