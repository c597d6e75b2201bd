package vedette.app.window;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.scenario.Seat;
import vedette.api.view.RosterSheet;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;

class SheetsWindowTest {
    @TempDir
    Path folder;

    private Path start(NewGame choices) {
        try (Game game = new Home(Registry.installed(), folder).start(choices)) {
            return game.file();
        }
    }

    @Test
    void aLossIsOneClickAndASecondMakesItStragglers() throws Exception {
        try (Player umpire = new Player(
                folder, Optional.of(start(NewGame.of("gettysburg-day-1").onSheets())))) {
            clickBox(umpire, "Archer", 4);
            umpire.see("#row-Archer", node -> row(node).casualties() == 4);
            clickBox(umpire, "Davis", 2);
            umpire.see("#row-Davis", node -> row(node).casualties() == 2);
            clickBox(umpire, "Davis", 2);
            umpire.see(
                    "#row-Davis",
                    node -> row(node).casualties() == 0 && row(node).stragglers() == 2);
            umpire.click("#acted-Buford");
            umpire.click("A morale check");
            umpire.write("#answer-theplayersowndice", "6 6");
            umpire.see("#apply-aid", node -> !node.isDisabled());
            umpire.click("#apply-aid");
            Player.until(
                    "Archer's rout",
                    () -> umpire.saved(Seat.UMPIRE).view().dispatches().stream()
                            .anyMatch(told -> told.detail().contains("Morale roll 66")));
        }
    }

    @Test
    @Tag("soak")
    void theFirstDayIsKeptWithAClickForALossAndOneForAQuietTurn() throws Exception {
        try (Player umpire = new Player(
                folder, Optional.of(start(NewGame.of("gettysburg-day-1").onSheets())))) {
            clickBox(umpire, "Archer", 4);
            umpire.see("#row-Archer", node -> row(node).casualties() == 4);
            Node end = umpire.see("#end-turn");
            Point2D button = umpire.middleOf(end);
            int turns = umpire.saved(Seat.UMPIRE).scenario().timetable().turns();
            IntStream.range(0, turns).forEach(turn -> umpire.clickAt(button));
            Player.until(
                    "the end of the day", () -> umpire.saved(Seat.UMPIRE).view().over());

            umpire.click("#undo");
            Player.until(
                    "the last turn again",
                    () -> !umpire.saved(Seat.UMPIRE).view().over());
        }
    }

    @Test
    void theDeskSaysWhatWasLearntAndThenRewinds() throws Exception {
        try (Player umpire = new Player(folder, Optional.empty())) {
            umpire.click("#way-table");
            umpire.click("#begin");
            umpire.click("#end-turn");
            umpire.click("#open-desk");
            umpire.click("#turn-at");
            umpire.type(KeyCode.HOME);
            umpire.type(KeyCode.ENTER);
            umpire.click("#rewind");
            umpire.see("Union has learnt since");
            umpire.write("#rewind-reason", "Too soon");
            umpire.click("#confirm");
            umpire.click("#close-desk");
            umpire.see("End the 9:00 am turn");
        }
    }

    private static RosterSheet.Row row(Node node) {
        return (RosterSheet.Row) node.getUserData();
    }

    private static void clickBox(Player umpire, String unit, int box) {
        Node boxes = umpire.see("#row-" + unit + " .to-cross");
        WaitForAsyncUtils.waitForFxEvents();
        umpire.clickAt(Player.onFx(() -> boxes.localToScreen(16.5 * box - 9, 7)));
    }
}
