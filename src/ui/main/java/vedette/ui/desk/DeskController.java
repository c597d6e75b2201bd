package vedette.ui.desk;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.StackPane;
import vedette.api.play.SeatSession;
import vedette.api.review.Desk;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.ui.board.BoardView;
import vedette.ui.board.SeatCamera;
import vedette.ui.board.WeakBinding;
import vedette.ui.control.Controls;
import vedette.ui.seat.SeatMemory;
import vedette.ui.seat.SeatModel;
import vedette.ui.staff.PeriodTimer;
import vedette.ui.staff.StaffLayout;
import vedette.ui.staff.UmpireScreen;

/**
 * The umpire's desk and its door. Everything that the desk shows hangs from this one node, so taking the node off the
 * screen leaves nothing behind. In a staff game it opens at the messages, and the sheets are a second page.
 */
public final class DeskController extends StackPane {
    private record Seated(SeatSession session, SeatView view) {}

    private record Signals(SeatModel seatModel, BoardView board, UmpireScreen screen) {}

    private final DeskServices deskServices;
    private final PeriodTimer timer;
    private final Runnable leave;
    private final Label warning = Controls.paragraph("", "mail-trouble", "desk-warning");
    private Optional<DeskModel> deskModel = Optional.empty();
    private Optional<Signals> signals = Optional.empty();

    /** Starts at the door, which is passed at once where nobody guards it. */
    public DeskController(DeskServices deskServices, PeriodTimer timer, Runnable leave) {
        this.deskServices = deskServices;
        this.timer = timer;
        this.leave = leave;
        setId("desk-room");
        warning.visibleProperty().bind(warning.textProperty().isNotEmpty());
        setAlignment(warning, Pos.BOTTOM_LEFT);
        sceneProperty().subscribe((was, now) -> {
            if (now == null) {
                deskModel.ifPresent(DeskModel::end);
                signals.ifPresent(open -> {
                    open.seatModel().end();
                    open.board().abandon();
                });
            }
        });
        deskServices
                .tasks()
                .queue(
                        () -> deskServices.game().desk().orElseThrow(),
                        door -> {
                            ProgressIndicator progress = new ProgressIndicator();
                            progress.setMaxSize(48, 48);
                            show(progress);
                            deskServices.tasks().queue(door::guard, guard -> knock(door, guard), this::turnBack);
                        },
                        this::turnBack);
    }

    @Override
    public void requestFocus() {
        getChildren().stream().findFirst().ifPresent(Node::requestFocus);
    }

    /** Reads the game again, after something has changed it from outside the desk. */
    public void refresh() {
        signals.ifPresent(open -> open.seatModel().refreshQuietly());
        deskModel.ifPresent(DeskModel::reload);
    }

    /** Keeps a warning over the desk whenever there is one, such as that the shared folder is out of reach. */
    public void warnOf(ObservableValue<String> trouble) {
        warning.textProperty().bind(WeakBinding.whileShown(this, trouble));
    }

    private void knock(Desk.Door door, Desk.Guard guard) {
        if (guard == Desk.Guard.NONE) {
            deskServices.tasks().queue(() -> door.open("").orElseThrow(), desk -> enter(door, desk), this::turnBack);
        } else {
            show(new DeskAccessForm(door, guard, deskServices.tasks(), desk -> enter(door, desk), leave));
        }
    }

    private void enter(Desk.Door door, Desk desk) {
        if (!StaffLayout.isStaffGame(deskServices.game().scenario())) {
            showSheets(door, desk);
            return;
        }
        deskServices
                .tasks()
                .queue(
                        () -> new Seated(
                                deskServices.game().seat(Seat.UMPIRE),
                                deskServices.game().seat(Seat.UMPIRE).view()),
                        first -> {
                            if (getScene() != null) {
                                SeatModel seatModel = new SeatModel(
                                        first.session(),
                                        first.view(),
                                        new SeatMemory(),
                                        deskServices.tasks(),
                                        deskServices.shell());
                                BoardView board = new BoardView(
                                        deskServices.field(),
                                        seatModel,
                                        new SeatCamera(),
                                        deskServices.tasks(),
                                        deskServices.rulebook());
                                List<Node> waysOut = List.of(
                                        Controls.button("The sheets", () -> showSheets(door, desk)), closeButton());
                                signals = Optional.of(new Signals(
                                        seatModel,
                                        board,
                                        new UmpireScreen(
                                                seatModel,
                                                board,
                                                deskServices.shell(),
                                                deskServices.rulebook(),
                                                timer,
                                                waysOut)));
                                showSignals();
                            }
                        },
                        this::turnBack);
    }

    private void showSheets(Desk.Door door, Desk desk) {
        if (getScene() != null) {
            DeskModel opened = new DeskModel(deskServices, desk);
            deskModel = Optional.of(opened);
            List<Node> waysOut = signals.isEmpty()
                    ? List.of(closeButton())
                    : List.of(Controls.button("The messages", this::showSignals), closeButton());
            show(new DeskScreen(opened, door, waysOut));
            opened.reload();
        }
    }

    private void showSignals() {
        deskModel.ifPresent(DeskModel::end);
        deskModel = Optional.empty();
        signals.ifPresent(open -> show(open.screen()));
        refresh();
    }

    private Node closeButton() {
        Button close = Controls.button("Close the desk", leave, "gold");
        close.setId("close-desk");
        return close;
    }

    private void turnBack(RuntimeException failure) {
        if (getScene() != null) {
            leave.run();
            deskServices.tasks().afterQueued(() -> deskServices.shell().report(failure));
        }
    }

    private void show(Node node) {
        getChildren().setAll(node, warning);
        node.requestFocus();
    }
}
