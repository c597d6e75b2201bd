package vedette.content.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.authoring.BattleAuthoring;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.api.authoring.Imports;
import vedette.api.authoring.OpenBattle;
import vedette.api.library.Scans;
import vedette.api.play.Games;
import vedette.api.scenario.Table;
import vedette.content.formats.BattleFiles;
import vedette.content.formats.Content;
import vedette.content.formats.DraftReader;
import vedette.content.formats.FileKind;
import vedette.content.formats.TextFile;
import vedette.content.imports.Importer;
import vedette.content.packs.InstalledBattles;
import vedette.content.pictures.HomeScans;
import vedette.engine.referee.Registry;

/** The editing of battles in one home. Recovery copies and trial games lie in the home's folder {@code workshop}. */
public final class HomeAuthoring implements BattleAuthoring {
    private final Registry registry;
    private final Path folder;
    private final Function<Path, Games> trialGames;
    private final Scans scans;
    private final InstalledBattles installed;

    /** {@code trialGames} gives the games of a scratch folder. */
    public HomeAuthoring(Registry registry, Path home, Function<Path, Games> trialGames) {
        this.registry = registry;
        this.trialGames = trialGames;
        scans = new HomeScans(home);
        folder = home.resolve("workshop");
        installed = new InstalledBattles(home);
    }

    /** A file that is too broken to say what it is goes by its name, so that its reader can tell what is wrong. */
    @Override
    public boolean edits(Path file) {
        if (file.toString().matches("(?is).*\\.(map|ya?ml)")) {
            return true;
        }
        try {
            TextFile text = TextFile.read(file);
            return FileKind.of(text) == FileKind.YAML || FileKind.hasMapSize(text);
        } catch (BadInput notText) {
            return false;
        }
    }

    @Override
    public OpenBattle create() {
        return openBattle(SourceFiles.blank(scans), Optional.empty(), BattleDraft.SCENARIO);
    }

    @Override
    public OpenBattle open(Path file) {
        Path path = file.toAbsolutePath().normalize();
        DraftPath subject = SourceFiles.subjectOf(TextFile.read(path))
                .orElseThrow(() -> new BadInput(file + ": this is not a map, an order of battle or a scenario"));
        SourceFiles originals;
        if (subject.equals(BattleDraft.SCENARIO)) {
            originals = SourceFiles.ofScenario(path.toString(), false, scans);
        } else {
            originals = subject.equals(BattleDraft.MAP)
                    ? SourceFiles.ofMap(path, scans)
                    : SourceFiles.ofArmies(path, scans);
        }
        recentFiles().note(path);
        return openBattle(originals, Optional.of(path), subject);
    }

    /** An installed battle is unpacked for a moment, and read with all its scenarios. */
    @Override
    public OpenBattle copy(String scenario) {
        Optional<BattleFiles> pack = installed.holding(scenario).filter(any -> !BattleFiles.isShipped(scenario));
        if (pack.isEmpty()) {
            return openBattle(SourceFiles.ofScenario(scenario, true, scans), Optional.empty(), BattleDraft.SCENARIO);
        }
        try (AutosaveFolder unpacked = AutosaveFolder.createIn(folder)) {
            Path subfolder = unpacked.subfolder("pack");
            pack.get()
                    .texts()
                    .forEach((name, text) -> FileContents.of(
                                    name.endsWith(BattleFiles.SCENARIO_ENDING)
                                            ? withoutFolders(new TextFile(name, text))
                                            : text)
                            .writeTo(subfolder.resolve(name)));
            return openBattle(
                    SourceFiles.ofScenario(
                            subfolder
                                    .resolve(scenario + BattleFiles.SCENARIO_ENDING)
                                    .toString(),
                            true,
                            scans),
                    Optional.empty(),
                    BattleDraft.SCENARIO);
        }
    }

    @Override
    public List<Unsaved> unsaved() {
        try (Stream<Path> autosaves = Files.list(folder)) {
            return autosaves
                    .filter(Files::isDirectory)
                    .flatMap(autosave -> AutosaveFolder.claim(autosave).flatMap(HomeAuthoring::leftIn).stream())
                    .sorted(Comparator.comparing(Unsaved::kept).reversed())
                    .toList();
        } catch (IOException noneYet) {
            return List.of();
        }
    }

    @Override
    public OpenBattle recover(Unsaved work) {
        AutosaveFolder scratch = AutosaveFolder.claim(work.folder())
                .orElseThrow(() -> new BadInput("Another window has taken up that work."));
        try {
            SourceFiles originals = SourceFiles.ofScenario(scenarioIn(scratch).toString(), true, scans);
            return new OpenBattleFiles(this, originals, Optional.empty(), BattleDraft.SCENARIO, scratch);
        } catch (BadInput damaged) {
            scratch.release();
            throw damaged;
        }
    }

    @Override
    public void discard(Unsaved work) {
        AutosaveFolder.claim(work.folder()).ifPresent(AutosaveFolder::close);
    }

    @Override
    public List<Path> recent() {
        return recentFiles().all();
    }

    @Override
    public SortedMap<String, Table> tables() {
        return Content.tables();
    }

    @Override
    public String notes(String table) {
        return tables().containsKey(table)
                ? DraftReader.Part.TABLE
                        .find(table, folder)
                        .text()
                        .lines()
                        .filter(line -> line.startsWith("#"))
                        .skip(1)
                        .map(line -> line.substring(1).strip())
                        .collect(Collectors.joining(" "))
                : "";
    }

    @Override
    public Imports imports() {
        return Importer.forWindow();
    }

    Scans scans() {
        return scans;
    }

    Registry registry() {
        return registry;
    }

    Games gamesIn(Path scratch) {
        return trialGames.apply(scratch);
    }

    RecentFiles recentFiles() {
        return new RecentFiles(folder.resolve("recent.txt"));
    }

    private OpenBattle openBattle(SourceFiles originals, Optional<Path> file, DraftPath subject) {
        return new OpenBattleFiles(this, originals, file, subject, AutosaveFolder.createIn(folder));
    }

    /** The unsaved work that a crash left. A folder that has none is cleared away. */
    private static Optional<Unsaved> leftIn(AutosaveFolder scratch) {
        Path scenario = scenarioIn(scratch);
        if (!Files.exists(scenario)) {
            scratch.close();
            return Optional.empty();
        }
        try {
            return Optional.of(new Unsaved(
                    scratch.folder(),
                    DraftReader.outline(TextFile.read(scenario)).text("title"),
                    Files.getLastModifiedTime(scenario.resolveSibling(".")).toInstant()));
        } catch (IOException | BadInput unreadable) {
            return Optional.empty();
        } finally {
            scratch.release();
        }
    }

    private static Path scenarioIn(AutosaveFolder scratch) {
        return scratch.folder().resolve(OpenBattleFiles.UNSAVED).resolve(OpenBattleFiles.SCENARIO);
    }

    /** In a pack only the last part of a path counts, and a stranger's must not lead to a file on this computer. */
    private static String withoutFolders(TextFile scenario) {
        DraftTree tree = DraftReader.outline(scenario);
        List<DraftPath> references = Stream.concat(
                        Stream.of("map", "order-of-battle").map(DraftPath.ROOT::at),
                        tree.get("tables").entries().keySet().stream().map(DraftPath.ROOT.at("tables")::at))
                .toList();
        for (DraftPath reference : references) {
            tree = tree.with(
                    reference,
                    new DraftTree.Text(new TextFile(tree.get(reference).text(), "").name()));
        }
        return YamlPatch.apply(scenario.text(), tree);
    }
}
