package vedette.ui.table;

import java.util.List;
import javafx.scene.control.Button;
import vedette.api.play.Game;
import vedette.ui.control.Controls;
import vedette.ui.play.SeatSwitcher;
import vedette.ui.play.UmpiredGame;

/** A game of sheets at one screen, which only the umpire looks at. */
public record TableController(SeatSwitcher seating, Runnable host) implements UmpiredGame {
    public void show() {
        Button desk = Controls.button("The desk", this::openDesk);
        desk.setId("open-desk");
        TableScreen.open(seating, List.of(desk, Controls.button("Sheets on phones", host)), screen -> {});
    }

    @Override
    public Game game() {
        return seating.game();
    }

    @Override
    public void openDesk() {
        seating.openDesk(this::show);
    }

    /** Players have seats only where the game is hosted. */
    @Override
    public void choosePlayers() {
        host.run();
    }

    @Override
    public void leave() {
        seating.close();
    }
}
