package vedette.ui.desk;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import vedette.api.command.Dispatch;
import vedette.api.map.Hex;
import vedette.api.play.ReadOnlySeat;
import vedette.api.review.Trail;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.client.ClockText;
import vedette.ui.board.BoardView;
import vedette.ui.board.SeatCamera;
import vedette.ui.control.Controls;
import vedette.ui.panel.DispatchList;
import vedette.ui.papers.LogSheetPanel;
import vedette.ui.seat.SeatMemory;
import vedette.ui.seat.SeatModel;

/** The map as any seat knew it, at the chosen turn or just after an event. It can be looked at, and not played on. */
final class DeskMap extends BorderPane {
    private final DeskModel deskModel;
    private final SeatCamera seatCamera = new SeatCamera();
    private final SeatMemory memory = new SeatMemory();
    private final StackPane log = new StackPane();
    private final Label when = Controls.figure("", "strong");
    private final Label tracks = Controls.paragraph("", "small", "map-tracks");
    private final Hyperlink back;
    private Optional<SeatModel> seatModel = Optional.empty();

    DeskMap(DeskModel deskModel) {
        this.deskModel = deskModel;
        back = Controls.link("Back to the sheets' turn", () -> deskModel.showOnMap(Optional.empty()));
        setTop(Controls.column("desk-bar", viewpoints(), Controls.row("map-when", when, back)));
        setBottom(tracks);
        setMinSize(0, 0);
        Controls.present(back, false);
        deskModel.scene.subscribe(scene -> {
            clear();
            scene.ifPresent(this::show);
        });
        deskModel.selected.subscribe((was, id) -> seatModel
                .filter(shown -> !shown.selected().getValue().equals(id))
                .ifPresent(shown -> shown.select(id)));
    }

    /** The log of the seat whose view the map shows. */
    Node log() {
        return log;
    }

    /** A button for each seat; or where there are many, a list of them. */
    private Node viewpoints() {
        Map<String, String> seats = new LinkedHashMap<>(Map.of("True map", Seat.UMPIRE));
        deskModel.scenario().seats().forEach(seat -> seats.put(seat.name() + " view", seat.id()));
        HBox choices = Controls.row("desk-tabs");
        if (deskModel.scenario().seats().size() > 2) {
            ComboBox<String> list = new ComboBox<>(FXCollections.observableArrayList(seats.keySet()));
            list.setAccessibleText("Whose map to show");
            list.getSelectionModel().selectFirst();
            list.valueProperty().subscribe((was, title) -> deskModel.lookAs(seats.getOrDefault(title, Seat.UMPIRE)));
            choices.getChildren().add(list);
        } else {
            ToggleGroup group = new ToggleGroup();
            seats.forEach((title, id) ->
                    choices.getChildren().add(Controls.toggle(title, group, () -> deskModel.lookAs(id))));
            group.selectToggle(group.getToggles().get(0));
        }
        return choices;
    }

    private void clear() {
        seatModel.ifPresent(SeatModel::end);
        if (getCenter() instanceof BoardView board) {
            board.abandon();
        }
    }

    private void show(DeskModel.Scene scene) {
        DeskServices deskServices = deskModel.deskServices;
        SeatView view = scene.view();
        SeatModel shown = new SeatModel(
                new ReadOnlySeat(deskModel.scenario(), view), view, memory, deskServices.tasks(), deskServices.shell());
        seatModel = Optional.of(shown);
        BoardView board =
                new BoardView(deskServices.field(), shown, seatCamera, deskServices.tasks(), deskServices.rulebook());
        board.addEventHandler(KeyEvent.KEY_PRESSED, event -> press(board, event));
        setCenter(board);
        log.getChildren()
                .setAll(new LogSheetPanel(shown, new DispatchList(shown, deskServices.rulebook()), sheet -> true));
        when.setText((scene.event().isPresent() ? "The event, " : "") + ClockText.dateAndTime(view.clock()));
        tracks.setText(view.tracks().stream()
                .map(track -> track.label() + " " + track.value() + " of " + track.limit())
                .collect(Collectors.joining(" · ")));

        Controls.present(back, scene.event().isPresent());
        Controls.present(tracks, scene.event().isEmpty() && !view.tracks().isEmpty());
        shown.selected().subscribe((was, id) -> deskModel.selected.set(id));
        // The map must be laid out before it can be moved to the event.
        applyCss();
        layout();
        scene.event().ifPresent(step -> {
            shown.playback().show("The event", pointers(step));
        });
    }

    /** The event's dispatches that the map can point at; or else one of our own, at the place of its subject. */
    private static List<Dispatch> pointers(Trail.Step step) {
        List<Dispatch> placed = step.dispatches().stream()
                .filter(dispatch -> !dispatch.hexes().isEmpty())
                .toList();
        List<Hex> place = step.hexes().stream().limit(1).toList();
        return placed.isEmpty()
                ? List.of(new Dispatch(
                        step.moment().clock(), Dispatch.Kind.REPORT, step.rule(), step.reason(), step.change(), place))
                : placed;
    }

    private static void press(BoardView board, KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            board.escape();
        }
        board.browse(event.getCode());
    }
}
