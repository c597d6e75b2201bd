package vedette.ui.control;

import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;

/** Puts off work that would compete with drawing a screen for the first time. */
public final class FirstFrame extends AnimationTimer {
    /** The first pulse lays the screen out, and the second waits for its painting. */
    private static final int PULSES = 3;

    private final Runnable action;
    private int pulses;

    private FirstFrame(Runnable action) {
        this.action = action;
    }

    /** Runs an action once, when a node has been drawn in a window. */
    public static void after(Node node, Runnable action) {
        FirstFrame timer = new FirstFrame(action);
        ObservableValue<Boolean> showing = node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false);
        // The node holds the binding, which its window's property does only weakly.
        node.getProperties().put(timer, showing);
        showing.subscribe(shown -> {
            if (shown && timer.pulses < PULSES) {
                timer.start();
            }
        });
    }

    @Override
    public void handle(long now) {
        if (++pulses == PULSES) {
            stop();
            action.run();
        }
    }
}
