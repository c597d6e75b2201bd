package vedette.ui.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.scenario.Scenario;
import vedette.api.view.LogSheet;
import vedette.api.view.Result;
import vedette.api.view.SeatView;
import vedette.client.ClockText;
import vedette.client.PublicSheets;
import vedette.ui.control.Controls;
import vedette.ui.panel.ScorePanel;
import vedette.ui.papers.LogSheetViews;

/** The result, whatever the rules reveal at the end, the whole ledger of victory points, and the after-action report. */
final class EndScreen extends StackPane {
    private final Button main;
    private final FlowPane tabs = Controls.styled(new FlowPane(), "way-line");
    private final ToggleGroup group = new ToggleGroup();
    private final ScrollPane body = Controls.scrolling(new Region());

    EndScreen(
            Scenario scenario,
            SeatView view,
            Runnable lookOverField,
            Runnable replay,
            Optional<Runnable> debrief,
            Runnable close) {
        Result result = view.result().orElseThrow();
        List<LogSheet> reveals = PublicSheets.reveals(view);
        Map<String, Supplier<Node>> pages = new LinkedHashMap<>();
        reveals.forEach(sheet -> pages.put(sheet.title(), () -> LogSheetViews.table(sheet)));
        pages.put("Victory points", () -> ScorePanel.underLadder(scenario, view));
        VBox.setVgrow(body, Priority.ALWAYS);
        addPages(pages);
        group.selectToggle(group.getToggles().get(0));
        main = debrief.map(open -> Controls.button("The debrief", open, "primary"))
                .orElseGet(() -> Controls.button("Replay the battle", replay, "primary"));
        HBox buttons = Controls.row(
                "sheet-buttons",
                Controls.button("Choose another battle", close),
                Controls.button("Look over the field", lookOverField));
        debrief.ifPresent(any -> buttons.getChildren().add(Controls.button("Replay the battle", replay)));
        buttons.getChildren().add(main);
        VBox page = Controls.column(
                "end-page",
                Controls.label(scenario.title() + " · " + ClockText.dateAndTime(view.clock()), "muted"),
                Controls.paragraph(result.title(), "result"),
                Controls.paragraph(result.explanation(), "prose"),
                tabs,
                body,
                buttons);
        Controls.state(page, "revealing", !reveals.isEmpty());

        setId("end");
        getChildren().add(page);
    }

    /** The report takes a while to make, and joins the screen when it is ready. */
    void addReport(ReportPanels report, Runnable save) {
        addPages(report.pages());
        tabs.getChildren().add(Controls.link("Save as a web page…", save));
    }

    private void addPages(Map<String, Supplier<Node>> pages) {
        pages.forEach((title, page) -> tabs.getChildren().add(Controls.toggle(title, group, () -> {
            body.setContent(page.get());
            body.setVvalue(0);
        })));
    }

    @Override
    public void requestFocus() {
        main.requestFocus();
    }
}
