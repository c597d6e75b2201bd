package vedette.content.packs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import vedette.api.BadInput;
import vedette.api.library.Scans;
import vedette.api.scenario.Scenario;
import vedette.content.disk.IoMessages;
import vedette.content.formats.BattleFileCollector;
import vedette.content.formats.BattleFiles;
import vedette.content.formats.DraftReader;
import vedette.content.formats.FileProblems;
import vedette.engine.referee.Registry;

/** Makes a pack of a player's own files, and holds it to the checks that it will meet when it is installed. */
public record PackBuilder(Scans scans, Path styleFolder, Registry registry) {
    public BattlePack of(List<Path> sources, Path file, Optional<String> id, Optional<String> title) {
        BattleFileCollector gathering = new BattleFileCollector(styleFolder);
        sources.stream().flatMap(source -> scenariosIn(source).stream()).forEach(gathering::add);
        BattleFiles found = gathering.files(file.toString());
        PackPictures pictures = new PackPictures(scans);
        SortedMap<String, String> texts = new TreeMap<>(found.texts());
        gathering
                .mapFiles()
                .forEach((name, mapFile) ->
                        texts.computeIfPresent(name, (same, text) -> pictures.collect(text, mapFile)));
        BattleFiles files = new BattleFiles(found.source(), found.scenarioIds(), found.styleIds(), texts);
        List<Scenario> scenarios = files.checked(registry);
        scenarios.forEach(scenario -> registry.unreadTables(scenario).stream()
                .findFirst()
                .ifPresent(table -> {
                    throw new BadInput(scenario.id() + ": no rule reads its table " + FileProblems.quoted(table));
                }));
        try {
            Manifest manifest = new Manifest(
                    id.orElseGet(() -> Manifest.idFrom(scenarios.get(0).id())),
                    title.orElseGet(() -> scenarios.get(0).title()),
                    files.scenarioIds(),
                    files.styleIds(),
                    List.copyOf(files.texts().keySet()),
                    List.copyOf(pictures.files().keySet()));
            return new BattlePack(manifest, files, pictures.files());
        } catch (BadInput e) {
            throw new BadInput(file + ": " + e.getMessage(), e);
        }
    }

    private static List<Path> scenariosIn(Path source) {
        if (!Files.isDirectory(source)) {
            return List.of(source);
        }
        try {
            List<Path> found = DraftReader.scenariosIn(source);
            if (found.isEmpty()) {
                throw new BadInput(source + ": the folder has no scenario, whose name would end in "
                        + BattleFiles.SCENARIO_ENDING);
            }
            return found;
        } catch (IOException e) {
            throw IoMessages.reading(source, e);
        }
    }
}
