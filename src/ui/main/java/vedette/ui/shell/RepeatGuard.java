package vedette.ui.shell;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/** Enter held down must not end a phase, lift the curtain, and end the opponent's phase too. */
public final class RepeatGuard {
    private RepeatGuard() {}

    /** Watches the whole window, since a key's release goes nowhere else when the press took its button away. */
    public static void watch(Window window) {
        Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
        window.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean presses = event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE;
            boolean types = event.getTarget() instanceof TextInputControl && !event.isShortcutDown();
            if (presses && !held.add(event.getCode()) && !types) {
                event.consume();
            }
        });
        window.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            // Under Command, macOS reports a release after every repeat, so a key counts as held until Command is let
            // go.
            if (event.getCode() == KeyCode.COMMAND || event.getCode() == KeyCode.META) {
                held.clear();
            } else if (!event.isMetaDown()) {
                held.remove(event.getCode());
            }
        });
        window.focusedProperty().subscribe((was, focused) -> held.clear());
    }
}
