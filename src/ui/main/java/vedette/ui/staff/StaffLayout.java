package vedette.ui.staff;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.client.SeatNames;
import vedette.ui.board.BoardView;
import vedette.ui.manual.Rulebook;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.Shell;

/** What the staff game makes of a player's screen. It lives and dies with his sitting. */
public interface StaffLayout {
    static boolean isStaffGame(Scenario scenario) {
        return scenario.seats().stream().anyMatch(Seat::offMap);
    }

    /** Empty for the umpire, and in any other kind of game. */
    static Optional<StaffLayout> of(SeatModel seatModel, BoardView board, Shell shell, Rulebook rulebook) {
        return SeatNames.find(seatModel.scenario(), seatModel.view().getValue().seat())
                .filter(seat -> isStaffGame(seatModel.scenario()))
                .map(seat -> {
                    StaffModel staff = new StaffModel(seatModel, board, shell, rulebook);
                    return seat.offMap() ? new HeadquartersScreen(staff) : new FieldMessages(staff);
                });
    }

    /** What takes the roster's place, if anything does. */
    Optional<Node> left();

    /** What takes the place of the hand of cards, if anything does. */
    Optional<Node> foot();

    /** What lies under the prompt. */
    Node papers();

    /** Whether a form is open. It needs the prompt's room, and the Enter key must not end the phase. */
    ObservableValue<Boolean> writing();

    /** Takes a key that was pressed outside any field, and says whether it was one of its own. */
    boolean press(KeyEvent event);
}
