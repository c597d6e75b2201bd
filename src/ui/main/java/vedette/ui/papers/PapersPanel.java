package vedette.ui.papers;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.view.LogSheet;
import vedette.ui.control.Controls;
import vedette.ui.seat.Sitting;

/** The dispatches and, on a tab beside them, each sheet that the rules keep for the seat. */
public final class PapersPanel extends VBox {

    private static final String DISPATCHES = "Dispatches";

    private final Sitting sitting;
    private final Node dispatches;
    private final FlowPane tabs = Controls.styled(new FlowPane(), "paper-tabs");
    private final StackPane page = new StackPane();
    private List<LogSheet> sheets = List.of();

    /** For a screen with a roster, under which some sheets lie instead. */
    public PapersPanel(Sitting sitting, Node dispatches) {
        this(sitting, dispatches, sheet -> !Papers.isAtHand(sheet));
    }

    public PapersPanel(Sitting sitting, Node dispatches, Predicate<LogSheet> wanted) {
        this.sitting = sitting;
        this.dispatches = dispatches;
        setMinHeight(0);
        page.setMinHeight(0);
        page.setPrefHeight(0);
        setVgrow(page, Priority.ALWAYS);
        getChildren().addAll(tabs, page);
        sitting.view().subscribe(view -> {
            List<LogSheet> tabbed = view.sheets().stream()
                    .filter(sheet -> wanted.test(sheet) && !Papers.reveals(view).contains(sheet))
                    .toList();
            if (tabs.getChildren().isEmpty() || !sheets.equals(tabbed)) {
                sheets = tabbed;
                refill();
            }
        });
    }

    private void refill() {
        Optional<LogSheet> open = sheets.stream()
                .filter(sheet -> sheet.title().equals(sitting.memory().paper()))
                .findFirst();
        tabs.getChildren().setAll(tab(DISPATCHES, open.isEmpty()));
        sheets.forEach(sheet -> tabs.getChildren().add(tab(sheet.title(), open.equals(Optional.of(sheet)))));
        page.getChildren().setAll(open.map(this::page).orElse(dispatches));
    }

    private Node page(LogSheet sheet) {
        return Controls.scrolling(Controls.column("paper-page", Papers.narrow(sheet, sitting)));
    }

    private Node tab(String title, boolean open) {
        if (sheets.isEmpty()) {
            return Controls.caption(title);
        }
        Button tab = Controls.button(
                title.toUpperCase(Locale.ROOT),
                () -> {
                    sitting.memory().openPaper(title);
                    refill();
                },
                "paper-tab");
        Controls.state(tab, "open", open);
        return tab;
    }
}
