package vedette.ui.shell;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** How the player likes to watch a fight. */
public record PlaybackSettings(DoubleProperty speed, BooleanProperty reducedMotion, BooleanProperty sound) {
    /** The speeds on offer, as multiples of the usual one. */
    public static final List<Double> SPEEDS = List.of(0.5, 1.0, 2.0, 4.0);

    PlaybackSettings() {
        this(new SimpleDoubleProperty(1), new SimpleBooleanProperty(), new SimpleBooleanProperty(true));
    }

    /** Goes to the next speed, and from the fastest to the slowest. */
    public void changeSpeed() {
        speed.set(SPEEDS.get((SPEEDS.indexOf(speed.get()) + 1) % SPEEDS.size()));
    }

    /** "½×", "2×". */
    public static String inWords(double speed) {
        return (speed < 1 ? "½" : String.valueOf((int) speed)) + "×";
    }
}
