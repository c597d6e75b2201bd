package vedette.host.workshop;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import vedette.api.map.BattleMap;
import vedette.api.session.Blueprint;
import vedette.api.session.Outline;
import vedette.api.session.Spot;
import vedette.host.content.DraftReader;
import vedette.host.maps.MapFile;

/** The files that saving a draft makes. The scenario comes last, so that it never names a file that is not there. */
final class SavePlan {
    private final Map<Path, Bytes> files = new LinkedHashMap<>();
    private final Map<Path, Bytes> asRead = new HashMap<>();
    private final Path file;
    private final Spot subject;
    private final boolean inPlace;
    private final boolean whole;
    private Optional<Path> mapFile = Optional.empty();

    /**
     * Plans to save the {@code subject} in a file, and beside it whatever else has changed or is needed.
     *
     * @param inPlace whether it is the file that was opened, so that each part goes back where it came from
     */
    SavePlan(Originals originals, Blueprint draft, Path file, Spot subject, boolean inPlace) {
        this.file = file;
        this.subject = subject;
        this.inPlace = inPlace;
        Outline scenario = draft.get(Blueprint.SCENARIO);
        whole = subject.equals(Blueprint.SCENARIO)
                || !scenario.equals(originals.scenario().value())
                || !draft.get(Blueprint.TABLES).entries().isEmpty();
        Original<BattleMap> map = originals.map(draft);
        scenario = scenario.with(
                "map", place(Blueprint.MAP, ".map", map, text(map, draft.map()), draft.text(Originals.MAP)));
        Original<Outline> armies = originals.armies(draft);
        scenario = scenario.with(
                "order-of-battle",
                place(
                        Blueprint.ARMIES,
                        ".oob.yaml",
                        armies,
                        yaml(armies, draft.get(Blueprint.ARMIES)),
                        draft.text(Originals.ARMIES)));
        Outline tables = Outline.of();
        for (String id : draft.get(Blueprint.TABLES).entries().keySet()) {
            Original<Outline> table = originals.table(id);
            Outline cells = draft.get(Blueprint.TABLES.at(id));
            String text = cells.equals(table.value()) ? table.text() : TableText.write(table.text(), cells);
            String ending = "-" + id.replaceAll("[^\\p{L}\\p{N}-]", "_") + ".csv";
            tables = tables.with(
                    id,
                    place(
                            Blueprint.TABLES,
                            ending,
                            table,
                            text,
                            scenario.get("tables").text(id)));
        }
        if (!tables.entries().equals(scenario.get("tables").entries())) {
            scenario = scenario.with("tables", tables);
        }
        place(
                Blueprint.SCENARIO,
                ".scenario.yaml",
                originals.scenario(),
                whole
                        ? yaml(originals.scenario(), scenario)
                        : originals.scenario().text(),
                "");
    }

    Map<Path, Bytes> files() {
        return files;
    }

    /** What each file that goes back where it came from held then. */
    Map<Path, Bytes> asRead() {
        return asRead;
    }

    /** Where the map goes, unless it is a shipped one. */
    Optional<Path> mapFile() {
        return mapFile;
    }

    /** Finds a part its file, if it needs one, and gives the name by which the scenario is to refer to it. */
    private String place(Spot part, String ending, Original<?> original, String text, String reference) {
        boolean isSubject = part.equals(subject);
        if (!isSubject && text.equals(original.text()) && (original.shipped() || !whole)) {
            return reference;
        }
        Optional<Path> home = original.home().filter(any -> inPlace);
        Path target = isSubject ? file : home.orElse(file.resolveSibling(DraftReader.idOf(file) + ending));
        files.put(target, original.holding(text));
        home.ifPresent(known -> asRead.put(known, original.bytes()));
        if (part.equals(Blueprint.MAP)) {
            mapFile = Optional.of(target);
        }
        return home.isPresent() && !isSubject ? reference : String.valueOf(target.getFileName());
    }

    private static String yaml(Original<Outline> original, Outline now) {
        return now.equals(original.value()) ? original.text() : YamlPatch.apply(original.text(), now);
    }

    private static String text(Original<BattleMap> original, BattleMap now) {
        String written = MapFile.write(now);
        return written.equals(MapFile.write(original.value())) ? original.text() : written;
    }
}
