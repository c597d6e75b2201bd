package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.map.Hex;

/** Nothing of a seat is behind the curtain, or is handed to the next. */
class CurtainTest {
    private static final Hex DEVIN = new Hex(26, 14);

    @Test
    void leavesNothingOfTheSeatInTheWindow(@TempDir Path home) throws TimeoutException {
        try (Player player = new Player(home, 1)) {
            player.see("#lift");
            List<String> beforeAnyoneSat = contents(player);

            player.sitDown();
            Point2D unionView = lookAroundAndOpenAMenu(player);
            assertThat(contents(player)).anyMatch(line -> line.contains("Devin"));
            player.type(KeyCode.SHORTCUT, KeyCode.L);
            player.see("#lift");
            assertThat(contents(player)).isEqualTo(beforeAnyoneSat);

            player.click("#lift");
            player.see("#unit-bar");
            assertThat(player.onScreen(DEVIN)).as("the seat's own camera").isEqualTo(unionView);

            player.finishSitting();
            player.see("#lift");
            assertThat(contents(player))
                    .isEqualTo(beforeAnyoneSat.stream()
                            .map(line -> line.replace("Union to", "Confederate to"))
                            .toList());

            player.click("#lift");
            player.click("#close-sheet");
            assertThat(player.onScreen(DEVIN)).as("the opponent's camera").isNotEqualTo(unionView);
            assertThat(contents(player)).noneMatch(line -> line.matches("(?s).*(Devin|Gamble|Calef|Meredith).*"));
        }
    }

    private static Point2D lookAroundAndOpenAMenu(Player player) {
        player.type(KeyCode.MINUS);
        player.click(DEVIN);
        player.see("#unit-bar");
        player.rightClick(DEVIN);
        player.see("What this hex sees");
        return player.onScreen(DEVIN);
    }

    /** Every node of every open window, shown or hidden, with its words; and the title and the menus. */
    static List<String> contents(Player player) {
        return Player.onFx(() -> Stream.concat(
                        Stream.of(player.stage().getTitle()),
                        Window.getWindows().stream()
                                .flatMap(window -> describe(window.getScene().getRoot())))
                .toList());
    }

    private static Stream<String> describe(Node node) {
        if (node instanceof MenuBar bar) {
            return bar.getMenus().stream().flatMap(CurtainTest::describe);
        }
        String words =
                node instanceof Text text ? text.getText() : node instanceof Labeled label ? label.getText() : "";
        return Stream.concat(
                Stream.of(node.getClass().getName() + " " + words + " " + node.getAccessibleText() + " "
                        + node.getUserData()),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(CurtainTest::describe)
                        : Stream.empty());
    }

    private static Stream<String> describe(MenuItem item) {
        return Stream.concat(
                Stream.of(String.valueOf(item.getText())),
                item instanceof Menu menu ? menu.getItems().stream().flatMap(CurtainTest::describe) : Stream.empty());
    }
}
