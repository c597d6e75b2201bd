package vedette.ui.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;
import vedette.api.session.Blueprint;
import vedette.api.session.Spot;
import vedette.ui.control.Controls;

/** The chain of command, as a tree of forces and units. */
final class ArmyTree extends TreeView<Spot> {
    /** With more units than this, the forces start folded. */
    private static final int FEW = 40;

    private final Work work;
    private final Map<Spot, TreeItem<Spot>> items = new LinkedHashMap<>();
    private final ObjectProperty<Optional<Spot>> chosen = new SimpleObjectProperty<>(Optional.empty());
    private List<Object> shape = List.of();
    private boolean building;

    /** {@code remark} gives what is printed after a member's name. */
    ArmyTree(Work work, Function<Spot, String> remark) {
        this.work = work;
        setShowRoot(false);
        setId("army-tree");
        setAccessibleText("The forces and their units");
        setCellFactory(tree -> new TreeCell<>() {
            @Override
            protected void updateItem(@Nullable Spot member, boolean empty) {
                super.updateItem(member, empty);
                boolean shown = member != null && !empty;
                setText(member != null && shown ? line(member, remark.apply(member)) : null);
                Controls.state(this, "force", member != null && shown && Muster.isForce(member));
            }
        });
        getSelectionModel().selectedItemProperty().subscribe(item -> {
            if (!building) {
                chosen.set(Optional.ofNullable(item).map(TreeItem::getValue));
            }
        });
        work.follow(this, this::show);
    }

    ObservableValue<Optional<Spot>> chosen() {
        return chosen;
    }

    void choose(Spot member) {
        Optional.ofNullable(items.get(member)).ifPresent(item -> {
            getSelectionModel().select(item);
            scrollTo(Math.max(0, getRow(item) - 5));
        });
    }

    private String line(Spot member, String remark) {
        return new Muster(work.draft()).name(member) + (remark.isEmpty() ? "" : "  ·  " + remark);
    }

    private void show(Blueprint draft) {
        Muster muster = new Muster(draft);
        List<Object> now = muster.forces().stream()
                .<Object>map(force -> List.of(muster.parent(force), muster.ownUnits(force)))
                .toList();
        if (!now.equals(shape)) {
            shape = now;
            build(muster);
        }
        refresh();
    }

    private void build(Muster muster) {
        Map<Spot, TreeItem<Spot>> old = Map.copyOf(items);
        boolean few = muster.units().size() <= FEW;
        building = true;
        items.clear();
        for (Spot force : muster.forces()) {
            item(force)
                    .setExpanded(Optional.ofNullable(old.get(force))
                            .map(TreeItem::isExpanded)
                            .orElse(few || muster.rank(force) == 0));
            muster.ownUnits(force).forEach(unit -> item(force).getChildren().add(item(unit)));
        }
        TreeItem<Spot> top = new TreeItem<>(Muster.FORCES);
        muster.forces()
                .forEach(force -> muster.parent(force)
                        .map(this::item)
                        .orElse(top)
                        .getChildren()
                        .add(item(force)));
        setRoot(top);
        building = false;
        chosen.set(chosen.get().filter(items::containsKey));
        chosen.get().ifPresent(this::choose);
    }

    private TreeItem<Spot> item(Spot member) {
        return items.computeIfAbsent(member, any -> new TreeItem<>(member));
    }
}
