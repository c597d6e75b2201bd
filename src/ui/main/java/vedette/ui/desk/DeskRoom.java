package vedette.ui.desk;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.StackPane;
import vedette.api.session.Desk;

/**
 * The umpire's desk and its door. Everything that the desk shows hangs from this one node, so taking the node off the
 * screen leaves nothing behind.
 */
public final class DeskRoom extends StackPane {
    private final Office office;
    private final Runnable leave;
    private Optional<Study> study = Optional.empty();

    /** Starts at the door, which is passed at once where nobody guards it. */
    public DeskRoom(Office office, Runnable leave) {
        this.office = office;
        this.leave = leave;
        setId("desk-room");
        sceneProperty().subscribe((was, now) -> {
            if (now == null) {
                study.ifPresent(Study::end);
            }
        });
        office.errands()
                .queue(
                        () -> office.game().desk().orElseThrow(),
                        door -> {
                            ProgressIndicator progress = new ProgressIndicator();
                            progress.setMaxSize(48, 48);
                            show(progress);
                            office.errands().queue(door::guard, guard -> knock(door, guard), this::turnBack);
                        },
                        this::turnBack);
    }

    /** Reads the game again, after something has changed it from outside the desk. */
    public void refresh() {
        study.ifPresent(Study::reload);
    }

    private void knock(Desk.Door door, Desk.Guard guard) {
        if (guard == Desk.Guard.NONE) {
            office.errands().queue(() -> door.open("").orElseThrow(), desk -> enter(door, desk), this::turnBack);
        } else {
            show(new DoorForm(door, guard, office.errands(), desk -> enter(door, desk), leave));
        }
    }

    private void enter(Desk.Door door, Desk desk) {
        if (getScene() != null) {
            Study opened = new Study(office, desk);
            study = Optional.of(opened);
            show(new DeskScreen(opened, door, leave));
            opened.reload();
        }
    }

    private void turnBack(RuntimeException failure) {
        if (getScene() != null) {
            leave.run();
            office.errands().afterQueued(() -> office.shell().report(failure));
        }
    }

    private void show(Node node) {
        getChildren().setAll(node);
        node.requestFocus();
    }
}
