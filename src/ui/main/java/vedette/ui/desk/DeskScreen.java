package vedette.ui.desk;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.review.Desk;
import vedette.api.review.Trail;
import vedette.ui.control.Controls;
import vedette.ui.panel.RosterExport;

/** The open desk: both armies' sheets, the map, and beside it a trail, the review, the corrections or the log. */
final class DeskScreen extends BorderPane {
    /** In a window narrower than this, the pages go under the map. */
    private static final double NARROW = 1260;

    private final DeskModel deskModel;
    private final ToggleGroup tabs = new ToggleGroup();
    private final StackPane page = new StackPane();

    DeskScreen(DeskModel deskModel, Desk.Door door, List<Node> waysOut) {
        this.deskModel = deskModel;
        setId("desk");
        DeskMap map = new DeskMap(deskModel);
        setTop(topBar(waysOut));

        ToggleButton trail = tab("Trail", Controls.scrolling(new TrailPanel(deskModel)));
        ReviewPanel review = new ReviewPanel(deskModel, door);
        ToggleButton reviewTab = tab("Review", Controls.scrolling(review));
        review.watchWhile(reviewTab.selectedProperty());
        ToggleButton correct = tab("Correct", Controls.scrolling(new CorrectionForm(deskModel)));
        trail.setSelected(true);
        // Picking a unit also fills in the correction form, which must then stay in front.
        deskModel.trail.subscribe((was, now) -> now.filter(
                        shown -> !correct.isSelected() || shown.steps().stream().anyMatch(Trail.Step::made))
                .ifPresent(shown -> trail.setSelected(true)));
        VBox.setVgrow(page, Priority.ALWAYS);
        VBox side = new VBox(Controls.row("desk-tabs", trail, reviewTab, correct, tab("Log", map.log())), page);
        side.setId("side");
        side.setMinHeight(0);
        SplitPane beside = deskModel.hasMap() ? new SplitPane(map, side) : new SplitPane(side);
        setCenter(beside);
        // The order of adding is the order of the Tab key, so the long sheets come last.
        setLeft(new SheetsPanel(deskModel));
        widthProperty().map(width -> width.doubleValue() < NARROW).subscribe(narrow -> {
            Controls.state(this, "narrow", narrow);
            beside.setOrientation(narrow ? Orientation.VERTICAL : Orientation.HORIZONTAL);
            beside.setDividerPositions(0.55);
        });
    }

    private ToggleButton tab(String title, Node content) {
        return Controls.toggle(title, tabs, () -> page.getChildren().setAll(content));
    }

    private Node topBar(List<Node> waysOut) {
        MenuButton export = new RosterExport(
                        deskModel.deskServices.games(), deskModel.deskServices.shell(), deskModel.deskServices.tasks())
                .umpiresMenu(deskModel.scenario(), seat -> {
                    Desk.Moment moment = deskModel.moment();
                    return () -> deskModel.desk.view(seat, moment);
                });
        HBox bar = new HBox(
                Controls.figure("The umpire's desk", "battle-title"),
                Controls.label(deskModel.scenario().title(), "dim"),
                Controls.spring(),
                export);
        bar.getChildren().addAll(waysOut);
        bar.setId("top-bar");
        return bar;
    }
}
