package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.command.Dispatch;
import vedette.api.view.Counter;
import vedette.api.view.RosterSheet;

/** An umpire at the players' screen: he locks his desk, corrects a roster, traces the box, and leaves nothing behind. */
class UmpiresDeskTest {
    @Test
    void correctsTracesAndReviews(@TempDir Path home) throws TimeoutException {
        try (Player umpire = new Player(home, 1)) {
            umpire.see("#lift");
            List<String> curtain = CurtainTest.contents(umpire);

            umpire.type(KeyCode.SHORTCUT, KeyCode.U);
            umpire.write("#passphrase", "seminary");
            umpire.write("#passphrase-again", "seminary");
            umpire.click("Set, and open");
            umpire.click(row(umpire, "Devin", 0));
            umpire.see("Devin: losses");

            int strength = ((RosterSheet.Row) row(umpire, "Devin", 0).getUserData()).boxes() - 2;
            umpire.click("Correct");
            umpire.write("#correction-value", Integer.toString(strength));
            umpire.see("Give a reason first.");
            assertThat(Player.onFx(
                            () -> umpire.stage().getScene().lookup("#correct").isDisabled()))
                    .isTrue();
            umpire.write("#correction-reason", "two on picket");
            umpire.click("#correct");
            umpire.see(".change", node -> ((Label) node).getText().startsWith("Δ +2 lost"));
            assertThat(details(umpire, "union")).contains("two on picket");
            assertThat(details(umpire, "confederate")).doesNotContain("two on picket");

            Parent devin = (Parent) row(umpire, "Devin", 2);
            Node boxes = Player.onFx(() -> devin.getChildrenUnmodifiable().stream()
                    .filter(Group.class::isInstance)
                    .findFirst()
                    .orElseThrow());
            umpire.clickAt(Player.onFx(() -> boxes.localToScreen(16, 5)));
            umpire.see("Devin: casualty 2");
            umpire.see("+2 casualties · Corrected by the umpire");
            umpire.click("Back to the sheets' turn");

            umpire.seeCounter("Devin", counter -> true);
            umpire.click("Confederate view");
            umpire.see(".map-tracks", node -> ((Label) node).getText().startsWith("Markers "));
            assertThat(Player.onFx(() -> umpire.stage().getScene().getRoot().lookupAll(".counter").stream()
                            .map(node -> ((Counter) node.getUserData()).id())
                            .toList()))
                    .contains("Archer")
                    .doesNotContain("Devin");
            umpire.click("Review");
            umpire.see("Everything adds up");

            umpire.click("#close-desk");
            umpire.see("#lift");
            assertThat(CurtainTest.contents(umpire)).isEqualTo(curtain);

            umpire.type(KeyCode.SHORTCUT, KeyCode.U);
            umpire.write("#passphrase", "cemetery\n");
            umpire.see("That is not the passphrase.");
            assertThat(umpire.sees("#desk")).isFalse();
        }
    }

    private static Node row(Player umpire, String unit, int casualties) {
        return umpire.see(
                ".roster-row",
                node -> node.getUserData() instanceof RosterSheet.Row row
                        && row.unit().equals(unit)
                        && row.casualties() == casualties);
    }

    private static List<String> details(Player umpire, String seat) {
        return umpire.saved(seat).view().dispatches().stream()
                .map(Dispatch::detail)
                .toList();
    }
}
