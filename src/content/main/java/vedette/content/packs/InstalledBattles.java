package vedette.content.packs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.library.AddOns;
import vedette.api.map.BattleMap;
import vedette.api.scenario.Scenario;
import vedette.api.view.CounterStyle;
import vedette.content.disk.FileNames;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;
import vedette.content.formats.BattleFiles;
import vedette.content.formats.Content;
import vedette.content.formats.NearestName;
import vedette.content.formats.ScenarioBundle;
import vedette.engine.referee.Registry;

/**
 * The battles that are installed in a home. Each is one file, so it comes, changes and goes at a stroke. An id means
 * what is shipped first, then what is installed; anything else is a path.
 */
public final class InstalledBattles {
    /** An installed battle, and those of its scenarios that can be played. */
    public record CheckedBattle(AddOns.Battle battle, List<Scenario> scenarios) {}

    private final Path folder;
    private final CounterStyles styles;

    public InstalledBattles(Path home) {
        folder = home.resolve("battles");
        styles = new CounterStyles(home);
    }

    public ScenarioBundle bundle(String idOrPath) {
        if (!BattleFiles.isShipped(idOrPath)) {
            for (BattlePack pack : readable()) {
                Optional<String> id = pack.manifest().scenarios().stream()
                        .filter(idOrPath::equalsIgnoreCase)
                        .findFirst();
                if (id.isPresent()) {
                    return pack.files().bundle(id.get());
                }
            }
        }
        return Content.bundle(idOrPath);
    }

    /** {@code battle:map} tells apart two battles' maps that have one id. */
    public BattleMap map(String idOrPath) {
        if (Content.hasMap(idOrPath) || new File(idOrPath).isFile()) {
            return Content.map(idOrPath);
        }
        SortedMap<String, BattleMap> found = new TreeMap<>();
        for (BattlePack pack : readable()) {
            for (BattleMap map : pack.files().maps()) {
                String inFull = pack.manifest().id() + ":" + map.id();
                if (idOrPath.equalsIgnoreCase(map.id()) || idOrPath.equalsIgnoreCase(inFull)) {
                    found.put(inFull, map);
                }
            }
        }
        if (found.size() > 1) {
            throw new BadInput("Several battles have a map " + idOrPath + ". Name one of "
                    + Names.listed(List.copyOf(found.keySet())) + ".");
        }
        return found.values().stream().findFirst().orElseGet(() -> Content.map(idOrPath));
    }

    /** The texts of the battle that has a scenario, by file name. */
    public Optional<BattleFiles> holding(String scenario) {
        return readable().stream()
                .filter(pack -> pack.manifest().scenarios().contains(scenario))
                .findFirst()
                .map(BattlePack::files);
    }

    public static List<String> plugInsOf(List<Scenario> scenarios, Registry registry) {
        return scenarios.stream()
                .flatMap(scenario -> scenario.rules().stream())
                .distinct()
                .filter(registry::isPlugIn)
                .toList();
    }

    public CounterStyle style(String id) {
        return styles.find(id);
    }

    /** Every battle, by id. What is wrong with one is told in its place, and touches no other. */
    public List<CheckedBattle> all(Registry registry) {
        Map<Path, Path> copies = copies(read());
        return files().stream()
                .map(file -> copies.containsKey(file) ? passedOver(file, copies.get(file)) : checked(file, registry))
                .toList();
    }

    /** Removes a battle and its copies, or one of them would take its place. */
    public void remove(String id) {
        Path file = fileCalled(id, files())
                .orElseThrow(() -> new BadInput("No battle \"" + id + "\" is installed"
                        + new NearestName(files().stream()
                                        .map(InstalledBattles::idOf)
                                        .toList())
                                .advice(id)));
        copies(read()).forEach((copy, original) -> {
            if (original.equals(file)) {
                delete(copy);
            }
        });
        delete(file);
    }

    private static void delete(Path file) {
        try {
            Files.delete(file);
        } catch (IOException e) {
            throw new BadInput(file + ": it cannot be removed: " + IoMessages.cause(e), e);
        }
    }

    public Path styleFolder() {
        return styles.folder();
    }

    /** Throws if a pack would take a scenario's id, or change a style, that is another battle's. */
    public void checkRoomFor(BattlePack pack) {
        for (BattlePack other : readable()) {
            Stream<String> scenarios = pack.manifest().scenarios().stream()
                    .filter(id -> other.manifest().scenarios().stream().anyMatch(id::equalsIgnoreCase))
                    .map(id -> "a scenario " + id);
            Stream<String> otherStyles = pack.manifest().styles().stream()
                    .filter(id -> !pack.files()
                            .styleText(id)
                            .equals(other.files().texts().getOrDefault(id + BattleFiles.STYLE_ENDING, "")))
                    .filter(other.manifest().styles()::contains)
                    .map(id -> "another counter style " + id);
            Optional<String> clash = Stream.concat(scenarios, otherStyles).findFirst();
            if (clash.isPresent()
                    && !other.manifest().id().equals(pack.manifest().id())) {
                throw new BadInput(pack.files().source() + ": the installed battle "
                        + other.manifest().id() + " has " + clash.get() + ". Remove that battle first.");
            }
        }
    }

    /** Keeps a pack's texts, and says whether they replace an earlier copy. */
    public boolean keep(BattlePack pack) {
        Path file = folder.resolve(FileNames.usable(pack.manifest().id() + AddOns.PACK_ENDING));
        boolean replaces = Files.exists(file);
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw IoMessages.writing(folder, e);
        }
        pack.manifest().styles().forEach(id -> styles.keep(id, pack.files().styleText(id)));
        PackWriter.write(pack.withoutPictures(), file);
        return replaces;
    }

    private static CheckedBattle checked(Path file, Registry registry) {
        String title = idOf(file);
        List<Scenario> scenarios = new ArrayList<>();
        Set<String> faults = new LinkedHashSet<>();
        try {
            BattlePack pack = PackReader.read(file, Optional.empty());
            title = pack.manifest().title();
            for (String id : pack.manifest().scenarios()) {
                try {
                    scenarios.add(pack.files().checkedScenario(id, registry));
                } catch (BadInput e) {
                    faults.add(e.problems().get(0));
                }
            }
        } catch (BadInput e) {
            faults.add(e.problems().get(0));
        }
        return new CheckedBattle(
                new AddOns.Battle(
                        idOf(file),
                        title,
                        scenarios.stream().map(Scenario::id).toList(),
                        List.copyOf(faults),
                        plugInsOf(scenarios, registry)),
                scenarios);
    }

    private static CheckedBattle passedOver(Path copy, Path original) {
        String fault = copy + ": it is a copy of the battle in " + original.getFileName()
                + ", and is not used. Remove it, or install it in that one's place.";
        return new CheckedBattle(
                new AddOns.Battle(idOf(copy), idOf(copy), List.of(), List.of(fault), List.of()), List.of());
    }

    private List<BattlePack> readable() {
        Map<Path, BattlePack> packs = read();
        packs.keySet().removeAll(copies(packs).keySet());
        return List.copyOf(packs.values());
    }

    private Map<Path, BattlePack> read() {
        Map<Path, BattlePack> packs = new LinkedHashMap<>();
        for (Path file : files()) {
            try {
                packs.put(file, PackReader.read(file, Optional.empty()));
            } catch (BadInput toldInTheList) {
                // A damaged battle must not keep the others from being found.
            }
        }
        return packs;
    }

    /**
     * The spare files of a battle, such as a sync program leaves, each with the file that is used instead. That is the
     * one that installing writes, or else the first.
     */
    private static Map<Path, Path> copies(Map<Path, BattlePack> packs) {
        Map<String, List<Path>> byBattle = new TreeMap<>();
        packs.forEach((file, pack) -> byBattle.computeIfAbsent(pack.manifest().id(), id -> new ArrayList<>())
                .add(file));
        Map<Path, Path> copies = new TreeMap<>();
        byBattle.forEach((id, files) -> {
            Path used = fileCalled(id, files).orElse(files.get(0));
            files.stream().filter(file -> !file.equals(used)).forEach(file -> copies.put(file, used));
        });
        return copies;
    }

    private static Optional<Path> fileCalled(String id, List<Path> files) {
        return files.stream()
                .filter(file -> idOf(file).equalsIgnoreCase(id))
                .min(Comparator.comparing(file -> !idOf(file).equals(id)));
    }

    private List<Path> files() {
        try {
            return Folders.filesEnding(folder, AddOns.PACK_ENDING);
        } catch (IOException e) {
            throw IoMessages.reading(folder, e);
        }
    }

    private static String idOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return FileNames.meant(name.substring(0, name.length() - AddOns.PACK_ENDING.length()));
    }
}
