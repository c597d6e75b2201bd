package vedette.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vedette.api.authoring.BattleAuthoring;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftCheck;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.api.authoring.OpenBattle;
import vedette.api.map.Hex;
import vedette.api.map.MapBuilder;
import vedette.api.map.Picture;
import vedette.api.play.Games;
import vedette.app.cli.Terminal;
import vedette.content.authoring.HomeAuthoring;
import vedette.content.formats.Content;
import vedette.content.pictures.HomeScans;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;

/** The files that the editor reads and writes. */
class AuthoringTest {
    private static final Path ROOT = Path.of(System.getProperty("vedette.root"));
    private static final DraftPath TITLE = BattleDraft.SCENARIO.at("title");

    @TempDir
    Path folder;

    private BattleAuthoring authoring;

    @BeforeEach
    void open() {
        authoring = new HomeAuthoring(Registry.installed(), folder.resolve("home"), AuthoringTest::gamesIn);
    }

    static Stream<Path> shipped() throws IOException {
        try (Stream<Path> maps = Files.list(ROOT.resolve("maps"));
                Stream<Path> armies = Files.list(ROOT.resolve("oob"))) {
            return Stream.concat(maps, armies).sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void aShippedFileIsSavedByteForByte(Path shipped) {
        Path copy = folder.resolve(shipped.getFileName().toString());
        try (OpenBattle openBattle = authoring.open(shipped)) {
            openBattle.save(openBattle.opened(), copy);
        }

        assertThat(copy).hasSameBinaryContentAs(shipped);
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("home", copy.getFileName().toString());
    }

    @Test
    void aChangeRewritesItsOwnLineAndKeepsTheComments() throws IOException {
        Path shipped = ROOT.resolve("oob/gettysburg-mcpherson.scenario.yaml");
        Path copy = folder.resolve("mine.scenario.yaml");
        try (OpenBattle openBattle = authoring.open(shipped)) {
            openBattle.save(
                    openBattle
                            .opened()
                            .with(TITLE, "Mine: all #1")
                            .with(
                                    BattleDraft.SCENARIO
                                            .at("victory")
                                            .at("objectives")
                                            .at(0)
                                            .at("points"),
                                    "9"),
                    copy);
        }

        List<String> added = new ArrayList<>(Files.readAllLines(copy));
        Files.readAllLines(shipped).forEach(added::remove);
        assertThat(added).hasSize(2).last().isEqualTo("    - {hex: McPherson Farm, points: 9, holder: union}");
        assertThat(Content.bundle(copy.toString()).scenario().title()).isEqualTo("Mine: all #1");
    }

    @Test
    void scenariosThatShareTheirArmiesAreSavedPackedAndCopiedTogether() {
        Path file = folder.resolve("box").resolve("St. Mary.yaml");
        assertThat(file.getParent().toFile().mkdir()).isTrue();
        try (OpenBattle battle = authoring.copy("first-battle")) {
            BattleDraft draft = battle.opened().with(BattleDraft.ARMIES.at("title"), "Mine");
            battle.save(
                    draft.withOther(
                                    "+1",
                                    new BattleDraft.Other(
                                            draft.get(BattleDraft.SCENARIO).with("title", "Evening"),
                                            BattleDraft.ALL_PARTS))
                            .showing("+1"),
                    file);
        }
        try (OpenBattle battle = authoring.open(file)) {
            BattleDraft draft = battle.opened();
            battle.save(draft.showing(draft.others().firstKey()).with(TITLE, "Dusk"), file);
        }
        Terminal terminal = new Terminal(folder);
        terminal.text("pack", file.getParent().toString(), "--out", terminal.file("box.battle"));
        assertThat(Terminal.texts(
                        terminal.json("install", terminal.file("box.battle")).get("scenarios")))
                .containsExactlyInAnyOrder("St. Mary", "St. Mary-evening");
        try (OpenBattle copy = authoring.copy("St. Mary")) {
            assertThat(copy.opened().text(BattleDraft.ARMIES.at("title"))).isEqualTo("Mine");
            assertThat(copy.opened().others().values())
                    .filteredOn(BattleDraft.Other::sharesAll)
                    .extracting(other -> other.scenario().text("title"))
                    .containsExactly("Dusk");
        }
    }

    @Test
    void anyEditsAreReadBackAsTheyWereMade() {
        List<String> texts = List.of(
                "",
                "0101",
                "a, b",
                "yes: no",
                "#1",
                "'",
                "\"",
                "two\nlines",
                "[x]",
                "null",
                "~",
                "- é",
                "*",
                "%",
                "a\\b");
        Random random = new Random(1863);
        Path file = folder.resolve("edited.scenario.yaml");
        for (int round = 0; round < 25; round++) {
            BattleDraft draft;
            try (OpenBattle openBattle = authoring.copy("blind-valley")) {
                draft = openBattle.opened();
                for (int edit = 0; edit < 6; edit++) {
                    DraftPath spot =
                            anywhere(draft, random.nextBoolean() ? BattleDraft.SCENARIO : BattleDraft.ARMIES, random);
                    boolean inList = draft.get(spot.parent()) instanceof DraftTree.Items;
                    String text =
                            texts.get(inList ? 1 + random.nextInt(texts.size() - 1) : random.nextInt(texts.size()));
                    draft = inList && random.nextBoolean() ? draft.removing(spot) : draft.with(spot, text);
                }
                openBattle.check(draft);
                openBattle.save(draft, file);
            }
            try (OpenBattle again = authoring.open(file)) {
                assertThat(again.opened()
                                .papers()
                                .with(BattleDraft.SCENARIO.at("order-of-battle"), DraftTree.nothing()))
                        .isEqualTo(
                                draft.papers().with(BattleDraft.SCENARIO.at("order-of-battle"), DraftTree.nothing()));
            }
        }
    }

    @Test
    void eachFaultIsFoundAtItsSpot() {
        DraftPath hex = BattleDraft.SCENARIO.at("set-up").at(1).at("hex");
        DraftPath cost = BattleDraft.TABLES.at("deck").at(1).at(2);
        try (OpenBattle openBattle = authoring.copy("gettysburg-mcpherson")) {
            BattleDraft draft = openBattle
                    .opened()
                    .with(
                            BattleDraft.TABLES.at("deck"),
                            BattleDraft.cells(authoring.tables().get("deck")));

            assertThat(openBattle.check(draft).faults()).isEmpty();
            assertThat(openBattle.check(draft.with(hex, "Atlanta")).faults())
                    .extracting(DraftCheck.Fault::spot)
                    .containsExactly(hex);
            assertThat(openBattle.check(draft.with(cost, "dear")).faults())
                    .extracting(DraftCheck.Fault::spot)
                    .containsExactly(cost);
        }
    }

    @Test
    void aFileThatSomeoneElseHasChangedIsNamedBeforeItIsReplaced() throws IOException {
        Path file = folder.resolve("mine.scenario.yaml");
        try (OpenBattle openBattle = authoring.create()) {
            openBattle.save(openBattle.opened(), file);
            BattleDraft renamed = openBattle.opened().with(TITLE, "Renamed");
            assertThat(openBattle.endangered(renamed, file)).isEmpty();

            Files.writeString(file, "# A note\n", StandardOpenOption.APPEND);
            assertThat(openBattle.endangered(renamed, file)).containsExactly(file);
        }
    }

    @Test
    void unsavedWorkOutlivesALostWindow() throws IOException {
        Path otherHome = folder.resolve("after the crash");
        try (OpenBattle openBattle = authoring.create()) {
            openBattle.keep(openBattle.opened().with(TITLE, "Shiloh"));
            assertThat(authoring.unsaved()).isEmpty();
            try (Stream<Path> files = Files.walk(folder.resolve("home"))) {
                for (Path file : files.toList()) {
                    Files.copy(file, otherHome.resolve(folder.resolve("home").relativize(file)));
                }
            }
        }

        BattleAuthoring later = new HomeAuthoring(Registry.installed(), otherHome, AuthoringTest::gamesIn);
        assertThat(later.unsaved()).extracting(BattleAuthoring.Unsaved::title).containsExactly("Shiloh");
        try (OpenBattle openBattle = later.recover(later.unsaved().get(0))) {
            assertThat(openBattle.opened().text(TITLE)).isEqualTo("Shiloh");
        }
    }

    @Test
    void aPictureIsSavedBesideItsMapAndFoundThereByAnotherHome() throws IOException {
        Path scan = folder.resolve("scan.png");
        javax.imageio.ImageIO.write(new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB), "png", scan.toFile());
        String hash = new HomeScans(folder.resolve("home")).keep(scan);
        Picture picture = new Picture(
                "scan.png", hash, List.of(new Picture.Pin(new Hex(1, 1), 2, 2), new Picture.Pin(new Hex(1, 3), 2, 22)));
        Path file = Files.createDirectories(folder.resolve("shared")).resolve("mine.scenario.yaml");
        try (OpenBattle openBattle = authoring.create()) {
            openBattle.save(
                    openBattle
                            .opened()
                            .with(new MapBuilder("mine", "Mine", 4, 4)
                                    .picture(picture)
                                    .build()),
                    file);
        }

        new HomeAuthoring(Registry.installed(), folder.resolve("friend"), AuthoringTest::gamesIn)
                .open(file)
                .close();
        assertThat(new HomeScans(folder.resolve("friend")).file(hash).orElseThrow())
                .hasSameBinaryContentAs(scan);
    }

    /** A value, or an item of a list. The keys that name files or say what a file is are left alone. */
    private static DraftPath anywhere(BattleDraft draft, DraftPath within, Random random) {
        DraftTree value = draft.get(within);
        List<DraftPath> inside = value instanceof DraftTree.Items
                ? draft.each(within)
                : value.entries().keySet().stream()
                        .filter(key ->
                                !List.of("kind", "map", "order-of-battle").contains(key))
                        .map(within::at)
                        .toList();
        boolean stops = inside.isEmpty() || (within.steps().size() > 2 && random.nextInt(4) == 0);
        return stops ? within : anywhere(draft, inside.get(random.nextInt(inside.size())), random);
    }

    private static Games gamesIn(Path scratch) {
        return new Home(Registry.installed(), scratch);
    }
}
