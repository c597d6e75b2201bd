package vedette.ui.panel;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import vedette.api.army.Force;
import vedette.api.command.Offer;
import vedette.api.view.RosterSheet;
import vedette.paint.ForceMarks;
import vedette.ui.board.FxImages;
import vedette.ui.control.BadgePill;
import vedette.ui.control.Controls;
import vedette.ui.control.KeptChildren;
import vedette.ui.seat.OfferControls;
import vedette.ui.seat.SeatModel;

/** A division's part of the roster sheet, which folds away. */
final class RosterSection extends VBox {

    private final SeatModel seatModel;
    private final VBox body = Controls.column("section-body");
    private final Button title;
    private final RosterSheet.Section section;
    private final VBox lines = new VBox();
    private final KeptChildren<RosterSheet.Row, RosterRow> drawn;
    private List<RosterSheet.Row> rows = List.of();
    private boolean open;

    RosterSection(
            RosterSheet.Section section, List<Offer> offers, SeatModel seatModel, boolean onTheField, boolean crowded) {
        drawn = new KeptChildren<>(lines.getChildren(), row -> new RosterRow(row, seatModel::select));
        this.section = section;
        this.seatModel = seatModel;
        title = Controls.button(section.name(), this::toggle, "section-title");
        title.setGraphic(Controls.styled(new Region(), "chevron"));
        title.setMinSize(0, USE_PREF_SIZE);
        title.setWrapText(true);
        HBox head = Controls.row("section-head", title, Controls.spring());
        new ForceMarks(seatModel.scenario())
                .image(section.force(), FxImages.finestScale())
                .map(FxImages::of)
                .map(ImageView::new)
                .ifPresent(badge -> {
                    badge.setFitWidth(ForceMarks.EXTENT);
                    badge.setPreserveRatio(true);
                    head.getChildren().add(1, badge);
                });

        if (!offers.isEmpty()) {
            Button orders = new OfferControls(seatModel).menuButton("Orders", offers);
            orders.setAccessibleText("Orders for " + section.name());
            orders.setGraphic(null);
            head.getChildren().add(orders);
        }
        getStyleClass().add("roster-section");
        FlowPane badges = Controls.styled(new FlowPane(4, 2), "section-note");
        section.badges().forEach(badge -> badges.getChildren().add(new BadgePill(badge)));
        Controls.present(badges, !section.badges().isEmpty());
        getChildren().addAll(head, badges, body);

        Controls.state(this, "absent", !onTheField);
        Controls.state(
                this,
                "corps",
                crowded
                        && seatModel
                                .scenario()
                                .armies()
                                .force(section.force())
                                .filter(force -> force.echelon() == Force.Echelon.CORPS)
                                .isPresent());
        unfold(seatModel.memory().isUnfolded(section.force()).orElse(onTheField && !crowded));
    }

    /** Rows are made only once the section has been unfolded. */
    void show(List<RosterSheet.Row> latest) {
        rows = latest;
        if (!body.getChildren().isEmpty()) {
            drawn.show(rows);
        }
    }

    /** Marks the selected unit's row, and gives it if it is here. */
    Optional<RosterRow> mark(String selected) {
        if (!open && rows.stream().anyMatch(row -> row.unit().equals(selected))) {
            unfold(true);
        }
        drawn.shown()
                .values()
                .forEach(row -> Controls.state(row, "selected", row.unit().equals(selected)));
        return drawn.shown().values().stream()
                .filter(row -> row.unit().equals(selected))
                .findFirst();
    }

    private void toggle() {
        seatModel.memory().unfold(section.force(), !open);
        unfold(!open);
    }

    private void unfold(boolean unfolded) {
        open = unfolded;
        if (open && body.getChildren().isEmpty()) {
            fill();
        }
        Controls.present(body, open);
        Controls.state(title, "folded", !open);
        title.setAccessibleText(section.name() + (open ? ", open" : ", folded"));
    }

    private void fill() {
        if (section.wreckedAt() > 0) {
            body.getChildren().add(TallyLine.wreckage(section));
        }
        section.tallies().forEach(tally -> body.getChildren().add(TallyLine.of(tally)));
        section.notes().forEach(note -> body.getChildren().add(Controls.paragraph(note, "small", "section-note")));
        body.getChildren().add(lines);
        drawn.show(rows);
    }
}
