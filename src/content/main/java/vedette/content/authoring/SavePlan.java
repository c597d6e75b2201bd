package vedette.content.authoring;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.api.map.BattleMap;
import vedette.content.formats.DraftReader;
import vedette.content.maps.MapFile;

/** The files that saving a draft makes. The scenario comes last, so that it never names a file that is not there. */
final class SavePlan {
    private final Map<Path, FileContents> files = new LinkedHashMap<>();
    private final Map<Path, FileContents> asRead = new HashMap<>();
    private final Path file;
    private final DraftPath subject;
    private final boolean inPlace;
    private final boolean whole;
    private Optional<Path> mapFile = Optional.empty();
    private final Map<String, Path> scenarioFiles = new LinkedHashMap<>();

    /**
     * Plans to save the {@code subject} in a file, and beside it whatever else has changed or is needed.
     *
     * @param inPlace whether it is the file that was opened, so that each part goes back where it came from
     * @param stems the names that other scenarios have been given, by key, to which new ones are added
     */
    SavePlan(
            SourceFiles originals,
            BattleDraft draft,
            Path file,
            DraftPath subject,
            boolean inPlace,
            Map<String, String> stems) {
        this.file = file;
        this.subject = subject;
        this.inPlace = inPlace;
        DraftTree scenario = draft.get(BattleDraft.SCENARIO);
        whole = subject.equals(BattleDraft.SCENARIO)
                || !scenario.equals(originals.scenario().value())
                || !draft.get(BattleDraft.TABLES).entries().isEmpty()
                || draft.others().values().stream().anyMatch(BattleDraft.Other::sharesAll);
        SourceFile<BattleMap> map = originals.map(draft);
        scenario = scenario.with(
                "map", place(BattleDraft.MAP, ".map", map, text(map, draft.map()), draft.text(SourceFiles.MAP)));
        SourceFile<DraftTree> armies = originals.armies(draft);
        scenario = scenario.with(
                "order-of-battle",
                place(
                        BattleDraft.ARMIES,
                        ".oob.yaml",
                        armies,
                        yaml(armies, draft.get(BattleDraft.ARMIES)),
                        draft.text(SourceFiles.ARMIES)));
        DraftTree tables = DraftTree.of();
        for (String id : draft.get(BattleDraft.TABLES).entries().keySet()) {
            SourceFile<DraftTree> table = originals.table(id);
            DraftTree cells = draft.get(BattleDraft.TABLES.at(id));
            String text = cells.equals(table.value()) ? table.text() : TableText.write(table.text(), cells);
            String ending = "-" + id.replaceAll("[^\\p{L}\\p{N}-]", "_") + ".csv";
            tables = tables.with(
                    id,
                    place(
                            BattleDraft.TABLES,
                            ending,
                            table,
                            text,
                            scenario.get("tables").text(id)));
        }
        if (!tables.entries().equals(scenario.get("tables").entries())) {
            scenario = scenario.with("tables", tables);
        }
        scenarioFiles.put("", file);
        for (Map.Entry<String, BattleDraft.Other> other : draft.others().entrySet()) {
            placeOther(other.getKey(), other.getValue(), originals.neighbour(other.getKey()), scenario, stems);
        }
        place(
                BattleDraft.SCENARIO,
                ".scenario.yaml",
                originals.scenario(),
                whole
                        ? yaml(originals.scenario(), scenario)
                        : originals.scenario().text(),
                "");
    }

    Map<Path, FileContents> files() {
        return files;
    }

    /** What each file that goes back where it came from held then. */
    Map<Path, FileContents> asRead() {
        return asRead;
    }

    /** Where the map goes, unless it is a shipped one. */
    Optional<Path> mapFile() {
        return mapFile;
    }

    /** Where each scenario that shares all the parts goes, by key. */
    Map<String, Path> scenarioFiles() {
        return scenarioFiles;
    }

    /** A scenario that shares only a part follows it only where that part is saved in place. */
    private void placeOther(
            String key,
            BattleDraft.Other other,
            SourceFile<DraftTree> original,
            DraftTree main,
            Map<String, String> stems) {
        Optional<Path> home = original.home().filter(any -> inPlace);
        if (home.isEmpty() && !other.sharesAll()) {
            return;
        }
        DraftTree scenario = other.scenario();
        for (Map.Entry<DraftPath, String> part : Map.of(
                        BattleDraft.MAP, "map", BattleDraft.ARMIES, "order-of-battle", BattleDraft.TABLES, "tables")
                .entrySet()) {
            if (other.shared().contains(part.getKey()) && (other.sharesAll() || subject.equals(BattleDraft.SCENARIO))) {
                scenario = scenario.with(part.getValue(), main.get(part.getValue()));
            }
        }
        String own = DraftReader.idOf(file);
        String stem = stems.computeIfAbsent(key, any -> {
            String wanted = BattleDraft.idOf(other.scenario().text("title"));
            return stems.containsValue(wanted) ? wanted + "-" + (stems.size() + 1) : wanted;
        });
        Path target = home.orElse(
                file.resolveSibling((stem.startsWith(own + "-") ? stem : own + "-" + stem) + ".scenario.yaml"));
        files.put(target, original.holding(yaml(original, scenario)));
        home.ifPresent(known -> asRead.put(known, original.bytes()));
        if (other.sharesAll()) {
            scenarioFiles.put(key, target);
        }
    }

    /** Finds a part its file, if it needs one, and gives the name by which the scenario is to refer to it. */
    private String place(DraftPath part, String ending, SourceFile<?> original, String text, String reference) {
        boolean isSubject = part.equals(subject);
        if (!isSubject && text.equals(original.text()) && (original.shipped() || !whole)) {
            return reference;
        }
        Optional<Path> home = original.home().filter(any -> inPlace);
        Path target = isSubject ? file : home.orElse(file.resolveSibling(DraftReader.idOf(file) + ending));
        files.put(target, original.holding(text));
        home.ifPresent(known -> asRead.put(known, original.bytes()));
        if (part.equals(BattleDraft.MAP)) {
            mapFile = Optional.of(target);
        }
        return home.isPresent() && !isSubject ? reference : String.valueOf(target.getFileName());
    }

    private static String yaml(SourceFile<DraftTree> original, DraftTree now) {
        return now.equals(original.value()) ? original.text() : YamlPatch.apply(original.text(), now);
    }

    private static String text(SourceFile<BattleMap> original, BattleMap now) {
        String written = MapFile.write(now);
        return written.equals(MapFile.write(original.value())) ? original.text() : written;
    }
}
