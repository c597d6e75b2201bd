package vedette.content.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.authoring.DraftTree;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Table;
import vedette.api.scenario.Timetable;
import vedette.content.disk.Folders;
import vedette.engine.referee.Registry;

/** The readers as an editor needs them: on texts that are in no file yet, and on files that are still wrong. */
public final class DraftReader {
    /** The files that make a battle. */
    public enum Part {
        MAP(ShippedFiles.MAPS),
        ARMIES(ShippedFiles.ORDERS_OF_BATTLE),
        SCENARIO(ShippedFiles.SCENARIOS),
        TABLE(ShippedFiles.TABLES);

        private final ShippedFiles folder;

        Part(ShippedFiles folder) {
            this.folder = folder;
        }

        /** The path that a reference means, from a folder; none for a shipped id. */
        public Optional<Path> path(String reference, Path from) {
            return folder.path(reference, from);
        }

        public TextFile find(String reference, Path from) {
            return folder.find(reference, from);
        }
    }

    private DraftReader() {}

    /** Any well-formed YAML, whatever it says. */
    public static DraftTree outline(TextFile file) {
        return outline(YamlDocument.parse(file).root().node(), file);
    }

    /** A file's name without its folders and its ending. */
    public static String idOf(Path file) {
        return TextFile.idOf(String.valueOf(file.getFileName()));
    }

    /** The scenarios in a folder: those that are named so, and any other YAML file that says that it is one. */
    public static List<Path> scenariosIn(Path folder) throws IOException {
        return Stream.concat(
                        Folders.filesEnding(folder, ".yaml").stream(), Folders.filesEnding(folder, ".yml").stream())
                .filter(DraftReader::isScenario)
                .toList();
    }

    private static boolean isScenario(Path file) {
        try {
            return file.toString().toLowerCase(Locale.ROOT).endsWith(BattleFiles.SCENARIO_ENDING)
                    || YamlDocument.parse(TextFile.read(file)).kind() == YamlDocument.Kind.SCENARIO;
        } catch (BadInput anotherProgram) {
            return false;
        }
    }

    public static Table table(TextFile file) {
        return TableFile.read(file.id(), file);
    }

    /** The same, but a cell that a spreadsheet has turned into a date is refused. */
    public static Table undatedTable(TextFile file) {
        return TableFile.readUndated(file.id(), file);
    }

    /** Reads a scenario that may have no units yet. It names the other texts by their sources, or shipped files. */
    public static Scenario read(TextFile scenario, List<TextFile> others) {
        return ScenarioFile.read(YamlDocument.parse(scenario), new AtHand(others, true));
    }

    /** Throws {@link BadInput} with all that would keep a game of it from starting. */
    public static Scenario check(TextFile scenario, List<TextFile> others, Registry registry) {
        return ScenarioFile.check(YamlDocument.parse(scenario), new AtHand(others, false), registry);
    }

    /** A scenario's clock, whatever else is wrong with it. */
    public static Optional<Timetable> timetable(TextFile scenario) {
        return YamlDocument.parse(scenario).root().entries().stream()
                .filter(entry -> Names.fold(entry.key()).equals("clock"))
                .findFirst()
                .flatMap(clock -> new ClockSection(clock).timetable());
    }

    static DraftTree outline(YamlNode node, TextFile file) {
        if (node instanceof YamlNode.Items list) {
            return new DraftTree.Items(
                    list.items().stream().map(item -> outline(item, file)).toList());
        }
        if (node instanceof YamlNode.Pairs group) {
            Map<String, DraftTree> entries = new LinkedHashMap<>();
            for (YamlNode.Pair pair : group.pairs()) {
                // An outline has room for one, and saving would lose the other.
                if (entries.put(pair.key().text(), outline(pair.value(), file)) != null) {
                    throw new BadInput(file.source() + ":" + pair.key().line() + ": the key "
                            + FileProblems.quoted(pair.key().text()) + " is given twice");
                }
            }
            return new DraftTree.Group(entries);
        }
        return new DraftTree.Text(((YamlNode.Scalar) node).text());
    }

    private record AtHand(List<TextFile> files, boolean mayBeRedacted) implements ScenarioSources {
        @Override
        public TextFile find(String part, ShippedFiles folder, String reference) {
            return files.stream()
                    .filter(file -> file.source().equals(reference))
                    .findFirst()
                    .orElseGet(() -> folder.find(reference, Path.of("")));
        }
    }
}
