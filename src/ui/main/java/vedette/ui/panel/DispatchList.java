package vedette.ui.panel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.client.ClockText;
import vedette.client.digest.LogLines;
import vedette.ui.control.Controls;
import vedette.ui.manual.Rulebook;
import vedette.ui.seat.SeatModel;

/** The seat's log, newest first. Choosing a line shows it on the map. A busy turn is a few lines until it is unfolded. */
public final class DispatchList extends ListView<LogLines.Line> {
    private static final double TIME_AND_MARGINS = 84;

    private final SeatModel seatModel;
    private final Rulebook rulebook;
    private final IntConsumer chosen;
    private final LogLines log;

    public DispatchList(SeatModel seatModel, Rulebook rulebook) {
        this(
                seatModel,
                rulebook,
                index -> seatModel
                        .playback()
                        .show(
                                "Dispatch",
                                List.of(seatModel.view().getValue().dispatches().get(index))));
    }

    /** {@code chosen} is given a dispatch's place in the log, the oldest being 0. */
    public DispatchList(SeatModel seatModel, Rulebook rulebook, IntConsumer chosen) {
        this.chosen = chosen;
        this.seatModel = seatModel;
        this.rulebook = rulebook;
        setId("dispatches");
        setAccessibleText("Dispatches, newest first");
        setPlaceholder(Controls.label("Nothing to report yet.", "muted"));
        setCellFactory(list -> new Cell());
        log = new LogLines(seatModel.scenario());
        seatModel.shown().subscribe(view -> {
            log.follow(view.dispatches());
            if (refill()) {
                showNewest();
            }
            markFresh();
        });
        getSelectionModel().selectedItemProperty().subscribe((was, entry) -> {
            if (entry != null && entry.kind() != LogLines.Kind.FOLD) {
                choose(entry);
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (Set.of(KeyCode.RIGHT, KeyCode.ENTER, KeyCode.SPACE).contains(event.getCode())
                    && !event.isShortcutDown()) {
                event.consume();
                Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(this::choose);
            }
        });
    }

    /** A long battle has many lines, so only those from the first change on are put in again. It says whether any were. */
    private boolean refill() {
        List<LogLines.Line> lines = log.lines();
        int size = getItems().size();
        int kept = 0;
        while (kept < Math.min(size, lines.size())
                && lines.get(kept).equals(getItems().get(size - 1 - kept))) {
            kept++;
        }
        List<LogLines.Line> fresh = new ArrayList<>(lines.subList(kept, lines.size()));
        Collections.reverse(fresh);
        getSelectionModel().clearSelection();
        getItems().remove(0, size - kept);
        getItems().addAll(0, fresh);
        return kept < Math.max(size, lines.size());
    }

    /** Scrolling measures dozens of lines, even where the list is at its top already. */
    private void showNewest() {
        if (!(lookup(".virtual-flow") instanceof VirtualFlow<?> flow) || flow.getPosition() > 0) {
            scrollTo(0);
        }
    }

    private void markFresh() {
        lookupAll(".list-cell").forEach(cell -> ((Cell) cell).markFresh());
    }

    private void choose(LogLines.Line line) {
        switch (line.kind()) {
            case DISPATCH -> chosen.accept(line.place());
            case HEADLINE -> seatModel.playback().show("In brief", List.of(line.dispatch()));
            case FOLD -> {
                log.toggle(line);
                refill();
            }
        }
    }

    /** One line. Those that are new since the seat last acted have a bar beside them. */
    private final class Cell extends ListCell<LogLines.Line> {
        private final Label time = Controls.label("", "time");
        private final Label text = Controls.paragraph("");
        private final Label detail = Controls.paragraph("", "muted");
        private final VBox words = new VBox(2, text, detail);
        private final HBox line = new HBox(time, words);

        Cell() {
            setPrefWidth(0);
            words.prefWidthProperty().bind(DispatchList.this.widthProperty().subtract(TIME_AND_MARGINS));
            words.setMinWidth(USE_PREF_SIZE);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(DispatchList.this::choose));
            setGraphic(line);
            setOnContextMenuRequested(event -> Optional.ofNullable(getItem()).ifPresent(entry -> {
                ContextMenu menu = new ContextMenu(Controls.item(
                        "Read the rule", () -> rulebook.open(entry.dispatch().rule())));
                menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
            }));
        }

        /** A cell measures its graphic without a width, which would leave wrapped text no room. */
        @Override
        protected double computePrefHeight(double width) {
            return isEmpty()
                    ? 24
                    : Math.max(24, words.prefHeight(words.getPrefWidth()) + snappedTopInset() + snappedBottomInset());
        }

        @Override
        protected void updateItem(LogLines.@Nullable Line entry, boolean empty) {
            super.updateItem(entry, empty);
            markFresh();
            line.setVisible(entry != null && !empty);
            if (entry == null || empty) {
                return;
            }
            Dispatch dispatch = entry.dispatch();
            time.setText(ClockText.briefTime(dispatch.time()));
            text.setText(dispatch.text());
            detail.setText(dispatch.detail());
            for (LogLines.Kind kind : LogLines.Kind.values()) {
                Controls.state(this, Names.id(kind), kind == entry.kind());
            }
            Controls.present(detail, !detail.getText().isEmpty());
            setAccessibleText(ClockText.time(dispatch.time()) + ". " + dispatch.text() + " " + detail.getText());
        }

        void markFresh() {
            LogLines.Line entry = getItem();
            Controls.state(this, "fresh", entry != null && entry.place() >= seatModel.firstFresh());
        }
    }
}
