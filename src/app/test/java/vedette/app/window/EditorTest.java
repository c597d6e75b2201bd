package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TreeCell;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.map.Hex;
import vedette.api.map.MapBuilder;
import vedette.api.map.Terrain;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Victory;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;
import vedette.paint.MapLayout;
import vedette.ui.board.PaintedView;

/** The editor, by mouse and keys. */
class EditorTest {
    @TempDir
    Path folder;

    @Test
    void aBattleIsMadeFromNothingAndATurnOfItIsPlayed() throws Exception {
        try (Player maker = new Player(folder, Optional.empty())) {
            maker.click("#make-a-battle");
            maker.click("#confirm");
            maker.drag(on(maker, "#map-sheet", new Hex(10, 8)), on(maker, "#map-sheet", new Hex(10, 11)));
            maker.click("A new kind…");
            maker.see("#map-name", Node::isFocused);
            maker.write("Big cane");
            maker.click("#confirm");
            maker.see("Big cane");
            maker.click("#map-names");
            maker.clickAt(on(maker, "#map-sheet", new Hex(14, 10)));
            maker.see("#map-name", Node::isFocused);
            maker.write("The Mill");

            maker.click("#tab-armies");
            enlist(maker, 0, "Webb");
            enlist(maker, 1, "Kemper");
            maker.see("1 thing to fix");
            maker.click("Set-up: no unit is on the map yet");
            maker.drag(maker.middleOf(maker.see("Webb  ·  not placed")), on(maker, "#set-up-map", new Hex(14, 10)));
            maker.drag(maker.middleOf(maker.see("Kemper  ·  not placed")), on(maker, "#set-up-map", new Hex(8, 10)));
            maker.see("Kemper  ·  0810");

            maker.click("#tab-victory");
            maker.click("#add-objectives");
            maker.write("The Mil");
            maker.see(".entry", entry -> entry.getPseudoClassStates().toString().contains("faulty"));
            maker.write("l");
            maker.click("#tab-rules");
            maker.click("#rule-alternating-turns");
            maker.see("✓ Ready to play");

            maker.click("#editor-trialgame");
            while (!maker.sees("#game") || !maker.seesText("8:30 am")) {
                maker.clickOnward();
            }
            maker.see(".roster-row");
            Scenario tried = trial();
            assertThat(tried.map().terrain(new Hex(10, 9))).isEqualTo(Terrain.WOODS);
            assertThat(tried.deployments())
                    .extracting(Deployment::unit, Deployment::hex)
                    .containsExactly(tuple("Webb", new Hex(14, 10)), tuple("Kemper", new Hex(8, 10)));
            assertThat(tried.victory().objectives())
                    .extracting(Victory.Objective::hex)
                    .containsExactly(new Hex(14, 10));

            maker.type(KeyCode.CONTROL, KeyCode.W);
            maker.click("#editor-undo");
            maker.see("#rule-time-cards", radio -> ((RadioButton) radio).isSelected());
            packingTurnsToAScenarioWithAFault(maker);
        }
    }

    @Test
    @Tag("soak")
    void lookingAtEveryPageChangesNothingAndAnEditIsSaved() throws Exception {
        Path shipped = Path.of(System.getProperty("vedette.root"), "oob", "gettysburg-mcpherson.scenario.yaml");
        Path file = Files.copy(shipped, folder.resolve("mine.scenario.yaml"));
        try (Player maker = new Player(folder, Optional.of(file))) {
            for (String tab : List.of("armies", "set-up", "rules", "victory", "details", "tables", "map", "scenario")) {
                maker.click("#tab-" + tab);
            }
            assertThat(Player.onFx(() ->
                            maker.stage().getScene().lookup("#editor-undo").isDisabled()))
                    .isTrue();

            maker.write("#scenario_title", " again");
            maker.see("Save •");
            maker.type(KeyCode.CONTROL, KeyCode.S);
            maker.see("Save");
        }
        assertThat(file)
                .hasContent(Files.readString(shipped)
                        .replace("title: McPherson Ridge\n", "title: McPherson Ridge again\n"));
    }

    private static void packingTurnsToAScenarioWithAFault(Player maker) {
        maker.click("#editor-scenarios");
        maker.click("Add a scenario, as a copy of this one");
        maker.write("#scenario_clock_end", "x");
        maker.click("#editor-scenarios");
        maker.click("A new battle");
        maker.click("_Battles");
        maker.click("Pack it into one file…");
        maker.see("The battle cannot be played yet");
        maker.click("Close");
        maker.see("A new battle 2");
    }

    private static void enlist(Player maker, int side, String name) {
        maker.click(maker.see(
                "First Division", cell -> cell instanceof TreeCell<?> row && (row.getIndex() > 2) == (side > 0)));
        maker.click("#add-infantry");
        maker.write(name);
        maker.see(name + "  ·  infantry, 15 SP");
    }

    private static Point2D on(Player maker, String chart, Hex hex) {
        java.awt.geom.Point2D centre = new MapLayout(new MapBuilder("", "", 30, 20).build()).centre(hex);
        PaintedView shown = (PaintedView) maker.see(
                chart, node -> ((PaintedView) node).camera().getValue().map().getWidth() > 1);
        return Player.onFx(() -> shown.shapes().localToScreen(centre.getX(), centre.getY()));
    }

    private Scenario trial() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("workshop"))) {
            Path save = files.filter(file -> file.toString().endsWith(".vedette"))
                    .findFirst()
                    .orElseThrow();
            return new Home(Registry.installed(), folder).read(save).scenario();
        }
    }
}
