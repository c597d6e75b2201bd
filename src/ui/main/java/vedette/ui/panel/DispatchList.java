package vedette.ui.panel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import vedette.api.command.Dispatch;
import vedette.ui.control.Clock;
import vedette.ui.control.Controls;
import vedette.ui.manual.Rulebook;
import vedette.ui.seat.Sitting;

/** The seat's log, newest first. Choosing a line shows it on the map. */
public final class DispatchList extends ListView<Dispatch> {
    private static final double TIME_AND_MARGINS = 84;

    private final Sitting sitting;
    private final Rulebook rulebook;
    private final IntConsumer chosen;

    public DispatchList(Sitting sitting, Rulebook rulebook) {
        this(
                sitting,
                rulebook,
                index -> sitting.newsreel()
                        .show(sitting.view().getValue().dispatches().get(index)));
    }

    /** {@code chosen} is given a dispatch's place in the log, the oldest being 0. */
    public DispatchList(Sitting sitting, Rulebook rulebook, IntConsumer chosen) {
        this.chosen = chosen;
        this.sitting = sitting;
        this.rulebook = rulebook;
        setId("dispatches");
        setAccessibleText("Dispatches, newest first");
        setPlaceholder(Controls.label("Nothing to report yet.", "muted"));
        setCellFactory(list -> new Line());
        sitting.view().subscribe(view -> {
            List<Dispatch> newestFirst = new ArrayList<>(view.dispatches());
            Collections.reverse(newestFirst);
            getSelectionModel().clearSelection();
            getItems().setAll(newestFirst);
            scrollTo(0);
        });
        getSelectionModel().selectedIndexProperty().subscribe((was, index) -> show(index.intValue()));
    }

    private void show(int index) {
        if (index >= 0 && index < getItems().size()) {
            chosen.accept(getItems().size() - 1 - index);
        }
    }

    /** One dispatch. Those that are new since the seat last acted have a bar beside them. */
    private final class Line extends ListCell<Dispatch> {
        private final Label time = Controls.label("", "time");
        private final Label text = Controls.paragraph("");
        private final Label detail = Controls.paragraph("", "muted");
        private final VBox words = new VBox(2, text, detail);
        private final HBox line = new HBox(time, words);

        Line() {
            setPrefWidth(0);
            words.prefWidthProperty().bind(DispatchList.this.widthProperty().subtract(TIME_AND_MARGINS));
            words.setMinWidth(USE_PREF_SIZE);
            setOnMouseClicked(event -> show(getIndex()));
        }

        /** A cell measures its graphic without a width, which would leave wrapped text no room. */
        @Override
        protected double computePrefHeight(double width) {
            return isEmpty() ? 24 : words.prefHeight(words.getPrefWidth()) + snappedTopInset() + snappedBottomInset();
        }

        @Override
        protected void updateItem(@Nullable Dispatch dispatch, boolean empty) {
            super.updateItem(dispatch, empty);
            Controls.state(this, "fresh", !empty && getIndex() < sitting.fresh().size());
            if (dispatch == null || empty) {
                setGraphic(null);
                setContextMenu(null);
                return;
            }
            time.setText(Clock.time(dispatch.time()).split(" ", 2)[0]);
            text.setText(dispatch.text());
            detail.setText(dispatch.detail());
            Controls.present(detail, !dispatch.detail().isEmpty());
            setAccessibleText(Clock.time(dispatch.time()) + ". " + dispatch.text() + " " + dispatch.detail());
            setContextMenu(new ContextMenu(Controls.item("Read the rule", () -> rulebook.open(dispatch.rule()))));
            setGraphic(line);
        }
    }
}
