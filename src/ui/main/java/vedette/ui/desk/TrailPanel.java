package vedette.ui.desk;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.command.Dispatch;
import vedette.api.review.Trail;
import vedette.client.ClockText;
import vedette.client.SeatNames;
import vedette.ui.control.Controls;

/** The events that made a mark, in full, and under them the rest of its account. */
final class TrailPanel extends VBox {
    private static final int MOST_STEPS = 100;

    private final DeskModel deskModel;

    TrailPanel(DeskModel deskModel) {
        this.deskModel = deskModel;
        setId("trail");
        getStyleClass().add("desk-page");
        deskModel.trail.subscribe(this::refill);
        deskModel.scene.subscribe(this::refill);
    }

    private void refill() {
        Optional<Trail> shown = deskModel.trail.get();
        if (shown.isEmpty()) {
            getChildren()
                    .setAll(
                            Controls.label("Where did that come from?", "heading"),
                            Controls.paragraph(
                                    "Click a box, a cross, an F or a line of victory points to see the event that made it.",
                                    "instruction"),
                            Controls.paragraph(
                                    "Click a division's Rest to see who moved or fought in each turn that it did not rest.",
                                    "instruction"));
            return;
        }
        Trail trail = shown.get();
        Optional<Trail.Step> onMap = deskModel.scene.get().flatMap(DeskModel.Scene::event);
        getChildren().setAll(Controls.paragraph(trail.title(), "heading"));
        trail.steps().stream()
                .filter(Trail.Step::made)
                .forEach(step -> getChildren().add(card(step)));
        List<Trail.Step> others =
                trail.steps().stream().filter(step -> !step.made()).toList();
        if (trail.steps().isEmpty()) {
            getChildren().add(Controls.paragraph("The journal has nothing on it so far.", "instruction"));
        } else if (!others.isEmpty()) {
            getChildren()
                    .add(Controls.caption(
                            others.size() < trail.steps().size() ? "Other entries, latest first" : "Latest first"));
        }
        others.stream()
                .limit(MOST_STEPS)
                .forEach(step -> getChildren().add(onMap.equals(Optional.of(step)) ? card(step) : line(step)));
        if (others.size() > MOST_STEPS) {
            getChildren().add(Controls.paragraph("Choose an earlier turn to see the entries before these.", "muted"));
        }
    }

    private Node line(Trail.Step step) {
        VBox line = Controls.column(
                "trail-line",
                Controls.row(
                        "trail-head",
                        Controls.label(ClockText.dateAndTime(step.moment().clock()), "muted"),
                        Controls.spring(),
                        Controls.figure(step.change(), "strong")),
                Controls.paragraph(step.reason()));
        step.dispatches().stream()
                .limit(1)
                .forEach(dispatch -> line.getChildren().add(Controls.paragraph(dispatch.text(), "muted")));
        return ForceSheet.leading(
                line, step.change() + " " + step.reason(), () -> deskModel.showOnMap(Optional.of(step)));
    }

    private Node card(Trail.Step step) {
        VBox card = Controls.column(
                "desk-card",
                Controls.paragraph(
                        step.change().isEmpty() ? step.reason() : step.change() + " · " + step.reason(),
                        "preview-title"),
                fact("When", ClockText.dateAndTime(step.moment().clock())),
                fact("Set off by", SeatNames.name(deskModel.scenario(), step.seat()) + ": " + step.order()));
        if (!step.dice().isEmpty()) {
            card.getChildren().add(fact("Dice", String.join("\n", step.dice())));
        }
        if (!step.dispatches().isEmpty()) {
            card.getChildren().add(new Separator());
        }
        for (Dispatch dispatch : step.dispatches()) {
            Label detail = Controls.paragraph(dispatch.detail(), "muted");
            Controls.present(detail, !dispatch.detail().isEmpty());
            card.getChildren().add(new VBox(1, Controls.paragraph(dispatch.text()), detail));
        }
        card.getChildren().add(deskModel.deskServices.rulebook().linkTo(step.rule()));
        if (deskModel.hasMap()
                && !deskModel.scene.get().flatMap(DeskModel.Scene::event).equals(Optional.of(step))) {
            card.getChildren().add(Controls.link("Show it on the map", () -> deskModel.showOnMap(Optional.of(step))));
        }
        card.getChildren()
                .add(Controls.link("Rewind to before this…", () -> RewindForm.open(deskModel, step.moment(), true)));
        return card;
    }

    private static Node fact(String term, String value) {
        return Controls.styled(new HBox(Controls.label(term, "term"), Controls.paragraph(value)), "fact");
    }
}
