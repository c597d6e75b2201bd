package vedette.ui.editor;

import javafx.scene.Parent;
import vedette.api.session.Spot;

/** A page of the editor. */
interface Page {
    Parent node();

    /** Goes to the entry for a spot. */
    default void reveal(Spot spot) {
        Layouts.focus(node(), spot);
    }
}
