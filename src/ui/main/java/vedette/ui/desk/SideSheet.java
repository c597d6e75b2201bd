package vedette.ui.desk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.Fraction;
import vedette.api.review.Trail;
import vedette.api.scenario.Side;
import vedette.api.view.RosterSheet;
import vedette.api.view.Score;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;
import vedette.ui.control.Scroller;

/** One side's true sheet: its victory points, then its forces. */
final class SideSheet extends BorderPane {
    private final DeskModel deskModel;
    private final Side side;
    private final ObservableValue<Boolean> onlyChanges;
    private final VBox sheet = Controls.column("roster-sheet");
    private final ScrollPane scroller = Controls.scrolling(sheet);
    private final Label total = Controls.figure("", "strong");
    private final Map<String, Boolean> unfolded = new HashMap<>();
    private final List<ForceSheet> forces = new ArrayList<>();

    SideSheet(DeskModel deskModel, Side side, ObservableValue<Boolean> onlyChanges) {
        this.deskModel = deskModel;
        this.side = side;
        this.onlyChanges = onlyChanges;
        getStyleClass().add("side-sheet");
        HBox head = Controls.row("side-head", Controls.label(side.name(), "heading"), Controls.spring(), total);

        setTop(head);
        setCenter(scroller);
        deskModel.sheets.subscribe(this::refill);
        onlyChanges.subscribe(this::refill);
        deskModel.selected.subscribe((was, id) -> mark().ifPresent(Scroller::reveal));
    }

    /** Shows the sheet at its full length, for a pane that scrolls several together. */
    void unroll() {
        scroller.setContent(null);
        setCenter(sheet);
    }

    private void refill() {
        deskModel.sheets.get().ifPresent(sheets -> {
            getTop().setStyle("-side-face: "
                    + deskModel
                            .deskServices
                            .field()
                            .style(sheets.now(), side.id())
                            .face() + ";");
            Fraction before = sheets.then().score().total(side.id());
            Fraction now = sheets.now().score().total(side.id());
            total.setText((before.equals(now) ? "" : SheetChanges.SIGN + before + " → ") + now + " VP");
            Map<String, RosterSheet.Section> earlier = new HashMap<>();
            sections(sheets.then()).forEach(section -> earlier.put(section.force(), section));
            forces.clear();
            for (RosterSheet.Section section : sections(sheets.now())) {
                SheetChanges changes = new SheetChanges(section, Optional.ofNullable(earlier.get(section.force())));
                if (changes.any() || !onlyChanges.getValue()) {
                    forces.add(new ForceSheet(deskModel, changes, sheets.accounts(), onlyChanges.getValue(), unfolded));
                }
            }
            sheet.getChildren().setAll(points(sheets));
            sheet.getChildren().addAll(forces);
            if (forces.isEmpty()) {
                sheet.getChildren().add(Controls.label("No force has changed.", "muted", "section-note"));
            }
            mark();
        });
    }

    private Node points(DeskModel.Sheets sheets) {
        VBox page = Controls.column("section-body");
        List<Score.Line> earlier = lines(sheets.then());
        List<Score.Line> present = lines(sheets.now());
        present.stream()
                .filter(line -> !onlyChanges.getValue() || !earlier.contains(line))
                .forEach(line -> page.getChildren()
                        .add(points(line, line.reason(), line.points() + " VP", !earlier.contains(line))));
        earlier.stream()
                .filter(line -> present.stream().map(Trail.Mark::points).noneMatch(mark -> mark.isLine(line.reason())))
                .forEach(line ->
                        page.getChildren().add(points(line, "Gone: " + line.reason(), "was " + line.points(), true)));
        return page;
    }

    private Node points(Score.Line line, String words, String figure, boolean changed) {
        HBox row = Controls.row(
                "points-line",
                Controls.paragraph((changed ? SheetChanges.SIGN : "") + words),
                Controls.spring(),
                Controls.figure(figure, "strong"));
        Controls.state(row, "changed", changed);
        return ForceSheet.leading(row, words + ", " + figure, () -> deskModel.follow(Trail.Mark.points(line)));
    }

    private List<Score.Line> lines(SeatView view) {
        return view.score().lines().stream()
                .filter(line -> line.side().equals(side.id()))
                .toList();
    }

    private List<RosterSheet.Section> sections(SeatView view) {
        return view.rosters().stream()
                .filter(roster -> roster.side().equals(side.id()))
                .flatMap(roster -> roster.sections().stream())
                .toList();
    }

    private Optional<Node> mark() {
        List<Node> marked = new ArrayList<>();
        forces.forEach(force -> force.mark(deskModel.selected.get()).ifPresent(marked::add));
        return marked.stream().findFirst();
    }
}
