package vedette.ui.staff;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.map.BattleMap;
import vedette.api.view.SeatView;
import vedette.ui.board.BoardView;
import vedette.ui.board.MapTool;
import vedette.ui.control.Controls;
import vedette.ui.manual.Rulebook;
import vedette.ui.panel.PreviewCard;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Shell;

/** What the staff's panels work with, and the one form that may lie open over the papers. */
final class StaffModel {
    final SeatModel seatModel;
    final BoardView board;
    final Shell shell;
    final Rulebook rulebook;

    private final ObjectProperty<Optional<CommandForm>> form = new SimpleObjectProperty<>(Optional.empty());
    private final Group formMarks = new Group();
    private Optional<MapTool> usualTool = Optional.empty();

    StaffModel(SeatModel seatModel, BoardView board, Shell shell, Rulebook rulebook) {
        this.seatModel = seatModel;
        this.board = board;
        this.shell = shell;
        this.rulebook = rulebook;
        board.draw(formMarks);
        seatModel.view().subscribe((was, now) -> form.get().ifPresent(CommandForm::changed));
    }

    SeatView view() {
        return seatModel.view().getValue();
    }

    BattleMap map() {
        return seatModel.scenario().map();
    }

    /** What the seat may now give of one verb, without its turn. */
    List<Offer> offers(String verb) {
        return view().asides().stream()
                .filter(offer -> offer.command().verb().equals(verb))
                .toList();
    }

    boolean hasSheet(String kind) {
        return view().sheets().stream().anyMatch(sheet -> sheet.kind().equals(kind));
    }

    /** Follows one part of the view, so that news of anything else leaves a panel and its focus alone. */
    <T> void watch(Function<SeatView, T> part, Consumer<T> changed) {
        seatModel.view().map(part).subscribe(changed);
    }

    ObservableValue<Optional<CommandForm>> form() {
        return form;
    }

    /** Some papers, which give way to a form while one is open. */
    Node under(Node papers) {
        VBox slot = new VBox(papers);
        slot.setMinHeight(0);
        VBox.setVgrow(papers, Priority.ALWAYS);
        form.subscribe((was, now) -> {
            was.ifPresent(slot.getChildren()::remove);
            now.ifPresent(slot.getChildren()::add);
            Controls.present(papers, now.isEmpty());
        });
        return slot;
    }

    void open(CommandForm opened) {
        seatModel.cancel();
        seatModel.playback().close();
        form.set(Optional.of(opened));
        board.requestFocus();
        // Until it has been styled, a scrolling form's fields are not in the scene, and cannot take the focus.
        opened.applyCss();
        opened.changed();
    }

    /** Presses a button that opens a form, unless one is open already. */
    void press(Button opener) {
        if (form.get().isEmpty() && opener.isVisible()) {
            opener.fire();
        }
    }

    void closeForm() {
        form.set(Optional.empty());
        formMarks.getChildren().clear();
        board.tool().set(usualTool);
        board.requestFocus();
    }

    /** Shows on the map what the open form says. */
    void mark(List<Node> shapes) {
        formMarks.getChildren().setAll(shapes);
    }

    /** Takes up a tool, which comes back to hand when a form has done with the map. */
    void takeUp(MapTool tool) {
        usualTool = Optional.of(tool);
        board.tool().set(usualTool);
    }

    /** Esc drops the open form, and Ctrl+Enter sends it. */
    boolean pressOnForm(KeyEvent event) {
        boolean sends = event.getCode() == KeyCode.ENTER && event.isShortcutDown();
        if (form.get().isEmpty() || !(sends || event.getCode() == KeyCode.ESCAPE)) {
            return false;
        }
        if (sends) {
            form.get().get().send();
        } else {
            closeForm();
        }
        return true;
    }

    /** Shows what a command would do, and gives it if the player agrees. */
    void confirm(Command command, String yes) {
        seatModel.previews().ask(command, verdict -> {
            PreviewCard card = new PreviewCard(rulebook);
            card.show(verdict);
            DialogPage sheet = new DialogPage(yes + "?", card).offering("Cancel", () -> {});
            shell.open(
                    verdict.allowed().isPresent() ? sheet.confirming(yes, () -> seatModel.playAside(command)) : sheet);
        });
    }

    String stamp(LocalDateTime time) {
        return seatModel.scenario().timetable().stamp(time);
    }
}
