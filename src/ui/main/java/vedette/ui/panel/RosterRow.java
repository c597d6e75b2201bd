package vedette.ui.panel;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.view.RosterSheet;
import vedette.ui.control.BadgePill;
import vedette.ui.control.Controls;

/** One unit's line on the roster sheet. A click selects it on the map. */
public final class RosterRow extends VBox {
    /** A row with many badges cuts the long ones short. Each has a tooltip. */
    private static final double LEAST_BADGE = 32;

    private final String unit;
    private final List<BadgePill> badges;
    private final Optional<StrengthBoxes> boxes;

    public RosterRow(RosterSheet.Row row, Consumer<String> select) {
        unit = row.unit();
        HBox head = Controls.row("roster-head", Controls.label(row.name(), "unit"));
        if (!row.rating().isEmpty()) {
            head.getChildren().add(Controls.figure("morale " + row.rating(), "small"));
        } else if (!row.arm().fights()) {
            head.getChildren().add(Controls.figure(Names.words(row.arm()), "small"));
        }
        head.getChildren().add(Controls.spring());
        badges = row.badges().stream().map(BadgePill::new).toList();
        badges.forEach(badge -> badge.setMinWidth(
                Math.min(LEAST_BADGE, 14 + 6.0 * badge.getText().length())));
        head.getChildren().addAll(badges);
        head.getChildren().add(Controls.figure(row.arm() == Arm.HEADQUARTERS ? "" : row.level(), "strong"));
        getChildren().add(head);
        boxes = row.boxes() == 0
                ? Optional.empty()
                : Optional.of(new StrengthBoxes(row.boxes(), row.casualties(), row.stragglers(), row.wreckedAt()));
        boxes.ifPresent(getChildren()::add);
        if (row.hex().isEmpty() && !row.status().isEmpty()) {
            getChildren().add(Controls.label(Names.capitalised(row.status()), "small"));
        }
        getStyleClass().add("roster-row");
        setUserData(row);
        Controls.state(this, "absent", !row.takesPart());
        Controls.explained(this, inWords(row));
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        setFocusTraversable(row.takesPart());
        setOnMouseClicked(event -> select.accept(unit));
        Controls.onEnterOrSpace(this, () -> select.accept(unit));
    }

    public List<BadgePill> badges() {
        return badges;
    }

    public Optional<StrengthBoxes> boxes() {
        return boxes;
    }

    public String unit() {
        return unit;
    }

    private static String inWords(RosterSheet.Row row) {
        String words =
                row.name() + ": " + Names.words(row.arm()) + (row.status().isEmpty() ? "" : ", " + row.status()) + ".";
        if (row.boxes() > 0) {
            words += "\n" + (row.boxes() - row.casualties() - row.stragglers()) + " of " + row.boxes() + " left; "
                    + row.casualties() + " lost (crossed), " + row.stragglers() + " straggling (struck once).";
        }
        return row.wreckedAt() > 0 ? words + "\nWrecked at the bar, with " + row.wreckedAt() + " gone." : words;
    }
}
