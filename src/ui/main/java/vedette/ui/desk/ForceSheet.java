package vedette.ui.desk;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import vedette.api.review.Trail;
import vedette.api.view.RosterSheet;
import vedette.ui.control.BadgePill;
import vedette.ui.control.Controls;
import vedette.ui.panel.RosterRow;
import vedette.ui.panel.TallyLine;

/** A force's part of a sheet at the desk, on which every box, cross and F leads to its trail. */
final class ForceSheet extends VBox {
    private final DeskModel deskModel;
    private final SheetChanges changes;
    private final RosterSheet.Section section;
    private final List<String> accounts;
    private final boolean onlyChanges;
    private final VBox body = Controls.column("section-body");
    private final Button title;
    private final List<RosterRow> rows = new ArrayList<>();

    /** Makes a section. The map remembers which ones the umpire has opened or folded. */
    ForceSheet(
            DeskModel deskModel,
            SheetChanges changes,
            List<String> accounts,
            boolean onlyChanges,
            Map<String, Boolean> unfolded) {
        this.deskModel = deskModel;
        this.changes = changes;
        this.accounts = accounts;
        this.onlyChanges = onlyChanges;
        section = changes.now();
        title = Controls.button(
                (changes.any() ? SheetChanges.SIGN : "") + section.name(),
                () -> {
                    unfolded.put(section.force(), !body.isVisible());
                    unfold(!body.isVisible());
                },
                "section-title");
        title.setGraphic(Controls.styled(new Region(), "chevron"));
        title.setMinSize(0, USE_PREF_SIZE);
        title.setWrapText(true);
        getChildren().addAll(title, body);
        boolean onTheField = section.rows().stream().anyMatch(RosterSheet.Row::takesPart);
        unfold(unfolded.getOrDefault(section.force(), onTheField || changes.any()));
    }

    /** Makes a node lead somewhere, by mouse or by keyboard. */
    static <T extends Node> T leading(T node, String name, Runnable action) {
        node.getStyleClass().add("leads");
        node.setAccessibleRole(AccessibleRole.BUTTON);
        node.setAccessibleText(name);
        node.setFocusTraversable(true);
        node.setOnMouseClicked(event -> {
            event.consume();
            action.run();
        });
        Controls.onEnterOrSpace(node, action);
        return node;
    }

    /** Marks the selected unit's row, and gives it if it is here. */
    Optional<Node> mark(String selected) {
        if (section.rows().stream().anyMatch(row -> row.unit().equals(selected))) {
            unfold(true);
        }
        rows.forEach(row -> Controls.state(row, "selected", row.unit().equals(selected)));
        return rows.stream()
                .filter(row -> row.unit().equals(selected))
                .map(Node.class::cast)
                .findFirst();
    }

    private void unfold(boolean open) {
        if (open && body.getChildren().isEmpty()) {
            fill();
        }
        Controls.present(body, open);
        Controls.state(title, "folded", !open);
        title.setAccessibleText(section.name() + (changes.any() ? ", changed" : "") + (open ? ", open" : ", folded"));
    }

    private void fill() {
        FlowPane badges = Controls.styled(new FlowPane(4, 2), "section-note");
        section.badges().forEach(badge -> badges.getChildren().add(traced(new BadgePill(badge))));
        Controls.present(badges, !section.badges().isEmpty());
        body.getChildren().add(badges);
        if (section.wreckedAt() > 0) {
            body.getChildren().add(TallyLine.wreckage(section));
        }
        section.tallies().forEach(tally -> body.getChildren().add(tally(tally)));
        note(changes.ofForce()).ifPresent(note -> body.getChildren().add(Controls.styled(note, "force-change")));
        section.rows().stream()
                .filter(row -> !onlyChanges || !changes.of(row).isEmpty())
                .forEach(row -> rows.add(row(row)));
        body.getChildren().addAll(rows);
    }

    private Node tally(RosterSheet.Tally tally) {
        TallyLine line = TallyLine.of(tally);
        Trail.Mark whole = Trail.Mark.cross(section, tally, 0);
        if (accounts.contains(whole.account())) {
            leading(line, whole.title() + ", " + tally.text(), () -> deskModel.follow(whole));
            line.onMark(cross -> deskModel.follow(Trail.Mark.cross(section, tally, cross)));
        }
        return line;
    }

    private RosterRow row(RosterSheet.Row row) {
        RosterRow node = new RosterRow(row, unit -> {
            deskModel.selected.set(unit);
            if (row.boxes() > 0) {
                deskModel.follow(Trail.Mark.losses(row));
            }
        });
        node.setFocusTraversable(true);
        node.badges().forEach(this::traced);
        node.boxes().ifPresent(boxes -> {
            boxes.underline(changes.boxes(row));
            boxes.onBox((click, box) -> {
                deskModel.selected.set(row.unit());
                deskModel.follow(Trail.Mark.box(row, box));
            });
        });
        note(changes.of(row)).ifPresent(node.getChildren()::add);
        Controls.state(node, "changed", !changes.of(row).isEmpty());
        return node;
    }

    private BadgePill traced(BadgePill pill) {
        Trail.Mark mark = Trail.Mark.badge(section, pill.badge());
        return accounts.contains(mark.account())
                ? leading(pill, pill.badge().meaning(), () -> deskModel.follow(mark))
                : pill;
    }

    private static Optional<Label> note(List<String> changed) {
        return changed.isEmpty()
                ? Optional.empty()
                : Optional.of(Controls.paragraph(SheetChanges.SIGN + String.join(", ", changed), "change"));
    }
}
