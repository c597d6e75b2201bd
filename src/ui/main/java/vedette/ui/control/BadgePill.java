package vedette.ui.control;

import javafx.scene.control.Label;
import vedette.api.Names;
import vedette.api.view.Badge;

/** A rule's mark on a roster row or a division, with its meaning in a tooltip. */
public final class BadgePill extends Label {
    private final Badge badge;

    public BadgePill(Badge badge) {
        super(badge.text().isBlank() ? Names.capitalised(badge.kind()) : badge.text());
        this.badge = badge;
        getStyleClass().addAll("badge", "badge-" + badge.kind());
        setMinWidth(USE_PREF_SIZE);
        Controls.explained(this, badge.meaning());
    }

    public Badge badge() {
        return badge;
    }
}
