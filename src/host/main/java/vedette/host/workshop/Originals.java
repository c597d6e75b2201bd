package vedette.host.workshop;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.session.Blueprint;
import vedette.api.session.Outline;
import vedette.api.session.Scans;
import vedette.api.session.Spot;
import vedette.host.content.Content;
import vedette.host.content.DraftReader;
import vedette.host.content.DraftReader.Part;
import vedette.host.content.FileKind;
import vedette.host.content.TextFile;
import vedette.host.maps.MapFile;
import vedette.host.pictures.MapPictures;

/** The files from which a draft came. Its scenario's references say which map and armies it now starts from. */
final class Originals {
    static final Spot MAP = Blueprint.SCENARIO.at("map");
    static final Spot ARMIES = Blueprint.SCENARIO.at("order-of-battle");

    private static final Path HERE = Path.of("");

    private final Map<String, Original<BattleMap>> maps = new HashMap<>();
    private final Map<String, Original<Outline>> armies = new HashMap<>();
    private final Map<String, Original<Outline>> tables = new LinkedHashMap<>();
    private final Original<Outline> scenario;

    private final Scans scans;

    private Originals(Original<Outline> scenario, Original<BattleMap> map, Original<Outline> forces, Scans scans) {
        this.scans = scans;
        this.scenario = scenario;
        maps.put(scenario.value().text("map"), map);
        armies.put(scenario.value().text("order-of-battle"), forces);
    }

    static Originals blank(Scans scans) {
        return around(blankMap(), blankArmies(), scans);
    }

    /** Which part of a battle a file holds, if any. */
    static Optional<Spot> subjectOf(TextFile file) {
        return switch (FileKind.of(file)) {
            case MAP -> Optional.of(Blueprint.MAP);
            case TABLE -> Optional.empty();
            case YAML ->
                switch (Names.fold(DraftReader.outline(file).text("kind"))) {
                    case "scenario" -> Optional.of(Blueprint.SCENARIO);
                    case "orderofbattle" -> Optional.of(Blueprint.ARMIES);
                    default -> Optional.empty();
                };
        };
    }

    static Originals ofMap(Path file, Scans scans) {
        return around(readMap(file.toString(), HERE, scans), blankArmies(), scans);
    }

    static Originals ofArmies(Path file, Scans scans) {
        return around(blankMap(), readArmies(file.toString(), HERE), scans);
    }

    /** A scenario with all that it names; as a {@code copy}, saving leaves those files alone. */
    static Originals ofScenario(String idOrPath, boolean copy, Scans scans) {
        Original<Outline> scenario = Original.read(Part.SCENARIO, idOrPath, HERE, DraftReader::outline);
        Path folder = scenario.home().map(Path::getParent).orElse(HERE);
        String map = scenario.value().text("map");
        String forces = scenario.value().text("order-of-battle");
        Originals all = new Originals(
                copy ? scenario.copy() : scenario,
                map.isEmpty() ? blankMap() : readMap(map, folder, scans),
                forces.isEmpty() ? blankArmies() : readArmies(forces, folder),
                scans);
        scenario.value()
                .get("tables")
                .entries()
                .forEach((id, file) ->
                        all.tables.put(id, Original.read(Part.TABLE, file.text(), folder, TableText::read)));
        if (copy) {
            all.maps.replaceAll((reference, original) -> original.copy());
            all.armies.replaceAll((reference, original) -> original.copy());
            all.tables.replaceAll((id, original) -> original.copy());
        }
        return all;
    }

    Blueprint opened() {
        Blueprint draft = new Blueprint(Blank.map(), Outline.of()).with(Blueprint.SCENARIO, scenario.value());
        draft = draft.with(map(draft).value())
                .with(Blueprint.ARMIES, armies(draft).value());
        for (Map.Entry<String, Original<Outline>> table : tables.entrySet()) {
            draft = draft.with(
                    Blueprint.TABLES.at(table.getKey()), table.getValue().value());
        }
        return draft;
    }

    Blueprint withMap(Blueprint draft, String idOrPath) {
        Original<BattleMap> map = readMap(idOrPath, HERE, scans).copy();
        maps.putIfAbsent(idOrPath, map);
        return draft.with(map.value()).with(MAP, idOrPath);
    }

    Blueprint withArmies(Blueprint draft, String idOrPath) {
        Original<Outline> forces = readArmies(idOrPath, HERE).copy();
        armies.putIfAbsent(idOrPath, forces);
        return draft.with(Blueprint.ARMIES, forces.value()).with(ARMIES, idOrPath);
    }

    Original<Outline> scenario() {
        return scenario;
    }

    Original<BattleMap> map(Blueprint draft) {
        return Objects.requireNonNull(maps.get(draft.text(MAP)));
    }

    Original<Outline> armies(Blueprint draft) {
        return Objects.requireNonNull(armies.get(draft.text(ARMIES)));
    }

    /** A table that the battle did not have starts from the shipped one, whose comments say what its cells mean. */
    Original<Outline> table(String id) {
        return Optional.ofNullable(tables.get(id))
                .orElseGet(() -> Original.unwritten(
                        Outline.nothing(),
                        Content.tables().containsKey(id)
                                ? Part.TABLE.find(id, HERE).text()
                                : ""));
    }

    private static Originals around(Original<BattleMap> map, Original<Outline> forces, Scans scans) {
        Outline scenario = Blank.scenarioFor(forces.value());
        return new Originals(Original.unwritten(scenario, YamlWriter.document(scenario)), map, forces, scans);
    }

    private static Original<BattleMap> blankMap() {
        BattleMap map = Blank.map();
        return Original.unwritten(map, MapFile.write(map));
    }

    private static Original<Outline> blankArmies() {
        return Original.unwritten(DraftReader.outline(Blank.ARMIES), Blank.ARMIES.text());
    }

    /** The home takes in a picture that lies beside the map, so that it can be shown and played on. */
    private static Original<BattleMap> readMap(String reference, Path folder, Scans scans) {
        return Original.read(Part.MAP, reference, folder, file -> {
            BattleMap map = MapFile.read(file.text(), file.source());
            return map.picture()
                    .flatMap(picture -> Part.MAP
                            .path(reference, folder)
                            .map(path -> MapPictures.kept(file.text(), picture, path, scans)))
                    .map(stamped -> MapFile.read(stamped, file.source()))
                    .orElse(map);
        });
    }

    private static Original<Outline> readArmies(String reference, Path folder) {
        return Original.read(Part.ARMIES, reference, folder, file -> {
            if (!subjectOf(file).equals(Optional.of(Blueprint.ARMIES))) {
                throw new BadInput(file.source() + ": this is not an order of battle");
            }
            return DraftReader.outline(file);
        });
    }
}
