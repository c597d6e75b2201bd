package vedette.editor.map;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import vedette.api.library.Scan;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Picture;

/** The map that is being edited, and what all the tools share. */
final class MapEditorModel {
    /** As of the last finished stroke. */
    final ReadOnlyObjectWrapper<BattleMap> map;

    /** With the stroke that is under way. */
    final ObjectProperty<BattleMap> shown;

    final ObjectProperty<EditMode> mode = new SimpleObjectProperty<>(EditMode.TERRAIN);
    final BooleanProperty erasing = new SimpleBooleanProperty();

    /** A remark on the last thing done, for the status line. */
    final StringProperty remark = new SimpleStringProperty("");

    /** The road, stream or name whose words the tool shows, as a line in map pixels. */
    final ObjectProperty<List<java.awt.geom.Point2D>> chosen = new SimpleObjectProperty<>(List.of());

    Runnable focusMap = () -> {};

    /** What the last edit was a part of, such as the typing of one name. */
    Optional<Object> run = Optional.empty();

    /** Where the last edit took each hex. */
    UnaryOperator<Hex> move = UnaryOperator.identity();

    /** Those of the map's pictures that are ready to draw. */
    final ObjectProperty<Map<Picture, Scan>> scans = new SimpleObjectProperty<>(Map.of());

    MapEditorModel(BattleMap first) {
        map = new ReadOnlyObjectWrapper<>(first);
        shown = new SimpleObjectProperty<>(first);
        mode.subscribe((was, now) -> {
            chosen.set(List.of());
            erasing.set(false);
            remark.set("");
        });
    }

    BattleMap map() {
        return map.get();
    }

    /** Runs when a mode is taken up, and whenever the map changes during it. */
    void whileAt(EditMode wanted, Runnable refresh) {
        Runnable ifAt = () -> {
            if (mode.get() == wanted) {
                refresh.run();
            }
        };
        map.subscribe((was, now) -> ifAt.run());
        mode.subscribe(now -> ifAt.run());
    }

    void open(BattleMap other) {
        take(other, Optional.empty());
    }

    void edit(UnaryOperator<BattleMap> change) {
        take(change.apply(map()), Optional.empty());
    }

    /** An edit that is undone together with those of the same run just before it. */
    void edit(Object ofRun, UnaryOperator<BattleMap> change) {
        take(change.apply(map()), Optional.of(ofRun));
    }

    /** Moves the map to another grid, and edits it there, in one step. */
    void regrid(Regridding change, UnaryOperator<BattleMap> then) {
        if (change.grid().equals(map().grid())) {
            edit(then);
        } else {
            move = change.forth();
            take(then.apply(change.apply(map())), Optional.empty());
            move = UnaryOperator.identity();
        }
    }

    private void take(BattleMap next, Optional<Object> ofRun) {
        run = ofRun;
        remark.set("");
        shown.set(next);
        map.set(next);
    }
}
