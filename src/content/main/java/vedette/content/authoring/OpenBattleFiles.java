package vedette.content.authoring;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftCheck;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.api.authoring.Imported;
import vedette.api.authoring.OpenBattle;
import vedette.api.map.BattleMap;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.content.disk.Folders;
import vedette.content.formats.DraftReader;
import vedette.content.formats.TextFile;
import vedette.content.maps.MapFile;
import vedette.content.pictures.MapPictures;

/** A battle that is open for editing, with what is known of its files. */
final class OpenBattleFiles implements OpenBattle {
    static final String UNSAVED = "unsaved";
    static final String SCENARIO = "battle.scenario.yaml";

    private final HomeAuthoring authoring;
    private final SourceFiles originals;
    private final BattleDraft opened;
    private final Optional<Path> file;
    private final DraftPath subject;
    private final AutosaveFolder scratch;
    private final Map<Path, FileContents> written = new HashMap<>();
    private int trials;

    /** The names under which other scenarios have been saved, which must not change with their titles. */
    private final Map<String, String> stems = new HashMap<>();

    OpenBattleFiles(
            HomeAuthoring authoring,
            SourceFiles originals,
            Optional<Path> file,
            DraftPath subject,
            AutosaveFolder scratch) {
        this.authoring = authoring;
        this.originals = originals;
        this.file = file;
        this.subject = subject;
        this.scratch = scratch;
        opened = originals.opened();
    }

    @Override
    public BattleDraft opened() {
        return opened;
    }

    @Override
    public Optional<Path> file() {
        return file;
    }

    @Override
    public DraftPath subject() {
        return subject;
    }

    @Override
    public DraftCheck check(BattleDraft draft) {
        return new DraftChecker(draft).check(authoring.registry());
    }

    @Override
    public synchronized BattleDraft with(BattleDraft draft, Path part) {
        String path = part.toAbsolutePath().normalize().toString();
        DraftPath held = SourceFiles.subjectOf(TextFile.read(part))
                .filter(spot -> !spot.equals(BattleDraft.SCENARIO))
                .orElseThrow(() -> new BadInput(part + ": this is neither a map nor an order of battle"));
        return held.equals(BattleDraft.MAP) ? originals.withMap(draft, path) : originals.withArmies(draft, path);
    }

    @Override
    public BattleMap map(Imported imported) {
        imported.pictures().values().forEach(authoring.scans()::keep);
        return MapFile.read(imported.text(), imported.source().toString());
    }

    @Override
    public DraftTree outline(Imported imported) {
        TextFile text = new TextFile(imported.source().toString(), imported.text());
        return imported.kind() == Imported.Kind.TABLE ? TableText.read(text) : DraftReader.outline(text);
    }

    @Override
    public synchronized List<Path> endangered(BattleDraft draft, Path target) {
        SavePlan plan = plan(draft, target, new HashMap<>(stems));
        return due(plan).stream()
                .filter(path -> FileContents.in(path)
                        .filter(found -> !found.equals(plan.files().get(path))
                                && !Optional.of(found).equals(known(plan, path)))
                        .isPresent())
                .toList();
    }

    @Override
    public synchronized void save(BattleDraft draft, Path target) {
        SavePlan plan = plan(draft, target, stems);
        plan.mapFile()
                .ifPresent(mapFile -> draft.map()
                        .pictures()
                        .forEach(picture -> MapPictures.putBeside(picture, mapFile, authoring.scans())));
        write(plan);
        authoring.recentFiles().note(target.toAbsolutePath().normalize());
    }

    @Override
    public synchronized void keep(BattleDraft draft) {
        writeIn(UNSAVED, SCENARIO, draft);
    }

    @Override
    public synchronized void forget() {
        scratch.clear(UNSAVED);
    }

    @Override
    public synchronized List<Path> stage(BattleDraft draft) {
        return List.copyOf(staged(draft).values());
    }

    @Override
    public synchronized Game trial(BattleDraft draft) {
        trials++;
        return authoring
                .gamesIn(scratch.subfolder("trial-" + trials))
                .start(NewGame.of(String.valueOf(staged(draft).get(draft.shown()))));
    }

    @Override
    public synchronized void close() {
        scratch.close();
    }

    private Map<String, Path> staged(BattleDraft draft) {
        return writeIn("staged", draft.showing("").id() + ".scenario.yaml", draft);
    }

    /** The subfolder is left with no scenario from an earlier draft. */
    private Map<String, Path> writeIn(String subfolder, String name, BattleDraft draft) {
        SavePlan plan = plan(draft, scratch.subfolder(subfolder).resolve(name), new HashMap<>());
        write(plan);
        written.keySet().stream()
                .filter(path -> path.startsWith(scratch.subfolder(subfolder))
                        && !plan.files().containsKey(path))
                .forEach(Folders::discard);
        return plan.scenarioFiles();
    }

    private void write(SavePlan plan) {
        List<Path> due = due(plan);
        plan.files().forEach((path, bytes) -> {
            if (due.contains(path)) {
                bytes.writeTo(path);
                written.put(path, bytes);
            }
        });
    }

    /** A file that we have not changed is not written, even if someone else has changed it. */
    private List<Path> due(SavePlan plan) {
        return plan.files().keySet().stream()
                .filter(path -> !Files.exists(path)
                        || !known(plan, path)
                                .equals(Optional.ofNullable(plan.files().get(path))))
                .toList();
    }

    private Optional<FileContents> known(SavePlan plan, Path path) {
        return Optional.ofNullable(written.getOrDefault(path, plan.asRead().get(path)));
    }

    private SavePlan plan(BattleDraft draft, Path target, Map<String, String> named) {
        Path path = target.toAbsolutePath().normalize();
        boolean inPlace = file.equals(Optional.of(path));
        return new SavePlan(
                originals, draft.showing(""), path, inPlace ? subject : subjectByName(path), inPlace, named);
    }

    private static DraftPath subjectByName(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".map")) {
            return BattleDraft.MAP;
        }
        return name.endsWith(".oob.yaml") ? BattleDraft.ARMIES : BattleDraft.SCENARIO;
    }
}
