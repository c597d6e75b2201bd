package vedette.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;
import org.testfx.framework.junit5.Start;
import org.testfx.util.WaitForAsyncUtils;
import vedette.api.BadInput;
import vedette.api.map.Hex;
import vedette.api.play.Game;
import vedette.api.play.Games;
import vedette.api.play.NewGame;
import vedette.api.play.SheetFormat;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;
import vedette.paint.MapLayout;

/** The window over a toy game: what the screens do with any rules, and when things go wrong. */
@ExtendWith(ApplicationExtension.class)
class ScreensTest {
    private static final Path CUT_OFF = Path.of("cut-off");

    private final Props props = Props.meadow();
    private final ToyGame game = new ToyGame(props.battle());
    private final FxRobot robot = new FxRobot();

    @Start
    void start(Stage stage) {
        Desktop.mount(
                new Stage(),
                props,
                folder -> new PlayerServices(new ToyGames(), NoMail.transport(), NoMail.editor(), NoMail.hosting()),
                Path.of(""),
                Optional.empty());
    }

    @org.junit.jupiter.api.AfterEach
    void closeWindows() {
        robot.interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
    }

    @Test
    void theKeyboardAloneMovesAUnitAndHandsOver() throws TimeoutException {
        await("#begin");
        robot.type(KeyCode.ENTER);
        await("#lift");
        robot.type(KeyCode.ENTER);
        await(".counter");
        robot.type(KeyCode.N, KeyCode.DOWN, KeyCode.DOWN);
        await("Would move Blues 0506");
        robot.type(KeyCode.ENTER);
        until(() -> game.played.size() == 1);
        robot.type(KeyCode.ESCAPE, KeyCode.ENTER);
        await("Grey to play");
        assertThat(game.played).containsExactly("move Blues 0506", "done");
    }

    @Test
    void aFailedSaveIsShownAndTheCommandCanBeGivenAgain() throws TimeoutException {
        sitDown();
        game.diskFull = true;
        clickHex(5, 6);
        await("The game could not be saved");
        game.diskFull = false;
        click("#close-sheet");
        clickHex(5, 6);
        until(() -> !game.played.isEmpty());
        assertThat(game.played).containsExactly("move Blues 0506");
    }

    @Test
    void aFaultOffersAReportThatHoldsNoSecretAndTheGameGoesOn() throws TimeoutException {
        sitDown();
        game.faulty = true;
        clickHex(5, 6);
        click("Show it");

        assertThat(((TextArea) await(".fault-report")).getText())
                .contains("IllegalStateException", "ToyGame")
                .doesNotContain("Greys");
        assertThat(robot.lookup((Node node) -> node instanceof Label label
                                && String.valueOf(label.getText()).contains("0909"))
                        .queryAll())
                .isEmpty();
        game.faulty = false;
        click("#close-sheet");
        clickHex(5, 6);
        until(() -> !game.played.isEmpty());
    }

    @Test
    void theListOfUnitsSelectsOneByKeyboard() throws TimeoutException {
        sitDown();
        robot.push(KeyCode.ESCAPE).push(KeyCode.L);

        assertThat(((ListView<?>) await("#unit-list")).getItems().get(0).toString())
                .startsWith("Blues, at 0505.");
        robot.push(KeyCode.ENTER);
        assertThat(await("#unit-bar")).isNotNull();
    }

    @Test
    void aRefusalGivesItsReasonAndOpensItsRule() throws TimeoutException {
        sitDown();
        clickHex(5, 9);
        assertThat(((Label) await("#refusal")).getText()).isEqualTo("That is too far.");
        click(".banner .rule-link");
        await(".page-table");
        assertThat(robot.lookup(".page-cell").queryAllAs(Label.class))
                .extracting(Label::getText)
                .containsExactlyInAnyOrder("Ground", "Cost", "Woods", "2");
        assertThat(game.played).isEmpty();
    }

    @Test
    void offersAskForTheHexOrTheChoiceThatTheyLack() throws TimeoutException {
        sitDown();
        click("Signal to…");
        clickHex(10, 8);
        until(() -> game.played.size() == 1);
        clickHex(7, 5);
        click("Rush");
        until(() -> game.played.size() == 2);
        assertThat(game.played).containsExactly("signal 1008", "rush");
    }

    @Test
    void theSightToolNamesTheBlocker() throws TimeoutException {
        sitDown();
        robot.type(KeyCode.S);
        jumpTo(onScreen(5, 2));
        assertThat(await("3 hexes: blocked by the woods at 0503")).isNotNull();
    }

    @Test
    void resigningIsConfirmedAndEndsWithTheLedger() throws TimeoutException {
        sitDown();
        click("_Orders");
        click("Resign");
        await("Resign the battle?");
        assertThat(game.played).isEmpty();
        click("Resign");
        await("Held the meadow");
        click("Choose another battle");
        until(() -> game.closed);
    }

    @Test
    void aCutOffSaveIsOfferedForRecovery() throws TimeoutException {
        click(".recent");
        await("cut-off: the file ends too soon");
        click("Recover the good part into a new file");
        await("It keeps 1 record. Lost: at least 1 later record.");
        click("Open it");
        assertThat(await("Blue to play")).isNotNull();
    }

    private void sitDown() throws TimeoutException {
        click("#begin");
        click("#lift");
        click(".counter");
        await("#unit-bar");
    }

    private void clickHex(int column, int row) {
        jumpTo(onScreen(column, row)).clickOn(MouseButton.PRIMARY);
    }

    private void click(String query) throws TimeoutException {
        jumpTo(robot.point(await(query)).query()).clickOn(MouseButton.PRIMARY);
    }

    private FxRobot jumpTo(Point2D point) {
        robot.robotContext().getMouseRobot().move(point);
        return robot;
    }

    private Point2D onScreen(int column, int row) {
        java.awt.geom.Point2D centre = new MapLayout(props.battle().map()).centre(new Hex(column, row));
        return robot.lookup("#world").query().localToScreen(centre.getX(), centre.getY());
    }

    private Node await(String query) throws TimeoutException {
        Callable<Optional<Node>> find = () -> robot.lookup(query)
                .match(node -> node.isVisible() && !node.isDisabled())
                .tryQuery();
        until(() -> WaitForAsyncUtils.asyncFx(find).get().isPresent());
        return WaitForAsyncUtils.waitForAsyncFx(10_000, find).orElseThrow();
    }

    private static void until(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, condition);
        WaitForAsyncUtils.waitForFxEvents();
    }

    private final class ToyGames implements Games {
        @Override
        public void export(byte[] bytes, Path file) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Game start(NewGame choices) {
            return game;
        }

        @Override
        public Game open(Path file) {
            if (file.equals(CUT_OFF)) {
                throw new BadInput("cut-off: the file ends too soon");
            }
            return game;
        }

        @Override
        public boolean isRecoverable(Path file) {
            return file.equals(CUT_OFF);
        }

        @Override
        public Games.Recovered recover(Path file) {
            return new Games.Recovered(game.file(), 1, 1, 0);
        }

        @Override
        public List<String> exportRoster(Scenario scenario, SeatView view, SheetFormat format, Path file) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void exportBlankForms(Path file) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<Recent> recent() {
            return List.of(new Recent(CUT_OFF, "The Meadow", Props.NINE, false));
        }

        @Override
        public Path home() {
            return Path.of("");
        }
    }
}
