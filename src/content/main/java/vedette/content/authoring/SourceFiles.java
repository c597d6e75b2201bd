package vedette.content.authoring;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.api.library.Scans;
import vedette.api.map.BattleMap;
import vedette.content.disk.IoMessages;
import vedette.content.formats.Content;
import vedette.content.formats.DraftReader;
import vedette.content.formats.DraftReader.Part;
import vedette.content.formats.FileKind;
import vedette.content.formats.TextFile;
import vedette.content.maps.MapFile;
import vedette.content.pictures.MapPictures;

/** The files from which a draft came. Its scenario's references say which map and armies it now starts from. */
final class SourceFiles {
    static final DraftPath MAP = BattleDraft.SCENARIO.at("map");
    static final DraftPath ARMIES = BattleDraft.SCENARIO.at("order-of-battle");

    private static final Path HERE = Path.of("");

    private final Map<String, SourceFile<BattleMap>> maps = new HashMap<>();
    private final Map<String, SourceFile<DraftTree>> armies = new HashMap<>();
    private final Map<String, SourceFile<DraftTree>> tables = new LinkedHashMap<>();
    private final SourceFile<DraftTree> scenario;
    private final Map<String, SourceFile<DraftTree>> neighbours = new HashMap<>();
    private final SortedMap<String, BattleDraft.Other> others = new TreeMap<>();

    private final Scans scans;

    private SourceFiles(
            SourceFile<DraftTree> scenario, SourceFile<BattleMap> map, SourceFile<DraftTree> forces, Scans scans) {
        this.scans = scans;
        this.scenario = scenario;
        maps.put(scenario.value().text("map"), map);
        armies.put(scenario.value().text("order-of-battle"), forces);
    }

    static SourceFiles blank(Scans scans) {
        return around(blankMap(), blankArmies(), scans);
    }

    /** Which part of a battle a file holds, if any. */
    static Optional<DraftPath> subjectOf(TextFile file) {
        return switch (FileKind.of(file)) {
            case MAP -> Optional.of(BattleDraft.MAP);
            case TABLE -> Optional.empty();
            case YAML ->
                switch (Names.fold(DraftReader.outline(file).text("kind"))) {
                    case "scenario" -> Optional.of(BattleDraft.SCENARIO);
                    case "orderofbattle" -> Optional.of(BattleDraft.ARMIES);
                    default -> Optional.empty();
                };
        };
    }

    static SourceFiles ofMap(Path file, Scans scans) {
        return around(readMap(file.toString(), HERE, scans), blankArmies(), scans)
                .withNeighboursOf(file, false);
    }

    static SourceFiles ofArmies(Path file, Scans scans) {
        return around(blankMap(), readArmies(file.toString(), HERE), scans).withNeighboursOf(file, false);
    }

    /** A scenario with all that it names; as a {@code copy}, saving leaves those files alone. */
    static SourceFiles ofScenario(String idOrPath, boolean copy, Scans scans) {
        SourceFile<DraftTree> scenario = SourceFile.read(Part.SCENARIO, idOrPath, HERE, DraftReader::outline);
        Path folder = scenario.home().map(Path::getParent).orElse(HERE);
        String map = scenario.value().text("map");
        String forces = scenario.value().text("order-of-battle");
        SourceFiles all = new SourceFiles(
                copy ? scenario.copy() : scenario,
                map.isEmpty() ? blankMap() : readMap(map, folder, scans),
                forces.isEmpty() ? blankArmies() : readArmies(forces, folder),
                scans);
        scenario.value()
                .get("tables")
                .entries()
                .forEach((id, file) ->
                        all.tables.put(id, SourceFile.read(Part.TABLE, file.text(), folder, TableText::read)));
        scenario.home().ifPresent(home -> all.withNeighboursOf(home, true));
        if (copy) {
            all.neighbours.replaceAll((key, original) -> original.copy());
            all.maps.replaceAll((reference, original) -> original.copy());
            all.armies.replaceAll((reference, original) -> original.copy());
            all.tables.replaceAll((id, original) -> original.copy());
        }
        return all;
    }

    /** Finds the other scenarios in a file's folder that name the same map or armies. */
    private SourceFiles withNeighboursOf(Path file, boolean ofScenario) {
        Path folder = file.resolveSibling(".").normalize();
        try {
            DraftReader.scenariosIn(folder).stream()
                    .filter(path -> !path.equals(file))
                    .forEach(path -> note(path, folder, ofScenario));
        } catch (IOException e) {
            throw IoMessages.reading(folder, e);
        }
        return this;
    }

    private void note(Path path, Path folder, boolean ofScenario) {
        try {
            SourceFile<DraftTree> other = SourceFile.read(Part.SCENARIO, path.toString(), HERE, DraftReader::outline);
            BiPredicate<SourceFile<?>, String> names =
                    (part, reference) -> part.home().isPresent()
                            && part.home()
                                    .equals(Part.MAP
                                            .path(reference, folder)
                                            .map(found -> found.toAbsolutePath().normalize()));
            boolean sameMap =
                    names.test(maps.values().iterator().next(), other.value().text("map"));
            boolean sameArmies =
                    names.test(armies.values().iterator().next(), other.value().text("order-of-battle"));
            if (sameMap || sameArmies) {
                // Two scenarios that share one file, and name the same shipped one for the rest, are one battle too.
                Predicate<String> alike = key -> ofScenario
                        && other.value().get(key).equals(scenario.value().get(key));
                String key = String.valueOf(path.getFileName());
                neighbours.put(key, other);
                others.put(
                        key,
                        new BattleDraft.Other(
                                other.value(),
                                Map.of(
                                                BattleDraft.MAP,
                                                sameMap || alike.test("map"),
                                                BattleDraft.ARMIES,
                                                sameArmies || alike.test("order-of-battle"),
                                                BattleDraft.TABLES,
                                                alike.test("tables"))
                                        .entrySet()
                                        .stream()
                                        .filter(Map.Entry::getValue)
                                        .map(Map.Entry::getKey)
                                        .collect(Collectors.toSet())));
            }
        } catch (BadInput unreadable) {
            // What cannot be read names nothing that could be followed.
        }
    }

    /** The file of another scenario; one that the editor has added has none. */
    SourceFile<DraftTree> neighbour(String key) {
        return neighbours.getOrDefault(
                key, SourceFile.unwritten(NewBattle.scenario(), YamlWriter.document(NewBattle.scenario())));
    }

    BattleDraft opened() {
        BattleDraft draft = new BattleDraft(NewBattle.map(), DraftTree.of(), "", others)
                .with(BattleDraft.SCENARIO, scenario.value());
        draft = draft.with(map(draft).value())
                .with(BattleDraft.ARMIES, armies(draft).value());
        for (Map.Entry<String, SourceFile<DraftTree>> table : tables.entrySet()) {
            draft = draft.with(
                    BattleDraft.TABLES.at(table.getKey()), table.getValue().value());
        }
        return draft;
    }

    BattleDraft withMap(BattleDraft draft, String idOrPath) {
        SourceFile<BattleMap> map = readMap(idOrPath, HERE, scans).copy();
        maps.putIfAbsent(idOrPath, map);
        return draft.with(map.value()).with(MAP, idOrPath);
    }

    BattleDraft withArmies(BattleDraft draft, String idOrPath) {
        SourceFile<DraftTree> forces = readArmies(idOrPath, HERE).copy();
        armies.putIfAbsent(idOrPath, forces);
        return draft.with(BattleDraft.ARMIES, forces.value()).with(ARMIES, idOrPath);
    }

    SourceFile<DraftTree> scenario() {
        return scenario;
    }

    SourceFile<BattleMap> map(BattleDraft draft) {
        return Objects.requireNonNull(maps.get(draft.text(MAP)));
    }

    SourceFile<DraftTree> armies(BattleDraft draft) {
        return Objects.requireNonNull(armies.get(draft.text(ARMIES)));
    }

    /** A table that the battle did not have starts from the shipped one, whose comments say what its cells mean. */
    SourceFile<DraftTree> table(String id) {
        return Optional.ofNullable(tables.get(id))
                .orElseGet(() -> SourceFile.unwritten(
                        DraftTree.nothing(),
                        Content.tables().containsKey(id)
                                ? Part.TABLE.find(id, HERE).text()
                                : ""));
    }

    private static SourceFiles around(SourceFile<BattleMap> map, SourceFile<DraftTree> forces, Scans scans) {
        DraftTree scenario = NewBattle.scenarioFor(forces.value());
        return new SourceFiles(SourceFile.unwritten(scenario, YamlWriter.document(scenario)), map, forces, scans);
    }

    private static SourceFile<BattleMap> blankMap() {
        BattleMap map = NewBattle.map();
        return SourceFile.unwritten(map, MapFile.write(map));
    }

    private static SourceFile<DraftTree> blankArmies() {
        return SourceFile.unwritten(DraftReader.outline(NewBattle.ARMIES), NewBattle.ARMIES.text());
    }

    /** The home takes in a picture that lies beside the map, so that it can be shown and played on. */
    private static SourceFile<BattleMap> readMap(String reference, Path folder, Scans scans) {
        return SourceFile.read(Part.MAP, reference, folder, file -> {
            BattleMap map = MapFile.read(file.text(), file.source());
            return Part.MAP
                    .path(reference, folder)
                    .filter(any -> map.picture().isPresent())
                    .map(path -> MapPictures.kept(file.text(), map.pictures(), path, scans))
                    .map(stamped -> MapFile.read(stamped, file.source()))
                    .orElse(map);
        });
    }

    private static SourceFile<DraftTree> readArmies(String reference, Path folder) {
        return SourceFile.read(Part.ARMIES, reference, folder, file -> {
            if (!subjectOf(file).equals(Optional.of(BattleDraft.ARMIES))) {
                throw new BadInput(file.source() + ": this is not an order of battle");
            }
            return DraftReader.outline(file);
        });
    }
}
