package vedette.ui.board;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Lets a node follow a value that outlives it. */
public final class WeakBinding {
    private WeakBinding() {}

    /** The value, followed only while the node is in a scene, so that it does not keep a seat's old screen alive. */
    public static <T> ObservableValue<T> whileShown(Node node, ObservableValue<T> value) {
        // The scene holds a mapping strongly, where isNotNull() could be collected before the node is shown.
        return value.when(node.sceneProperty().map(scene -> true).orElse(false));
    }
}
