package vedette.ui.board;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import vedette.api.BadInput;
import vedette.api.library.Scan;
import vedette.api.library.Scans;
import vedette.api.map.Picture;
import vedette.paint.MapLayout;
import vedette.paint.PictureMode;
import vedette.paint.TerrainPainter;
import vedette.ui.shell.BackgroundTasks;

/** Which ground a game's boards show. The drawn map stands in for a picture that is not ready, or not to be had. */
public final class BackdropChoice {
    /** A picture that opens within this time is there from the first frame. */
    private static final long PATIENCE_MILLIS = 1500;

    /** How it stands with the map's picture. */
    sealed interface State {}

    record NoPicture() implements State {}

    record Preparing(Thread worker) implements State {}

    record Ready(Map<PictureMode, Backdrop> backdrops) implements State {}

    record Lacking(String why) implements State {}

    private final MapLayout layout;
    private final TerrainPainter terrain;
    private final Backdrop drawn;
    private final Supplier<Scans> scans;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(new NoPicture());
    private final ObjectProperty<PictureMode> look = new SimpleObjectProperty<>(PictureMode.PICTURE);
    private final DoubleProperty progress = new SimpleDoubleProperty();

    /** Slow: call it off the JavaFX thread. */
    BackdropChoice(MapLayout layout, Supplier<Scans> scans) {
        this.layout = layout;
        this.scans = scans;
        terrain = new TerrainPainter(layout);
        drawn = Backdrop.of(terrain, layout.width(), layout.height());
        try {
            if (hasPicture()) {
                prepare().join(PATIENCE_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public boolean hasPicture() {
        return layout.map().picture().isPresent();
    }

    /** What the player has chosen. */
    public ObjectProperty<PictureMode> look() {
        return look;
    }

    public boolean isReady() {
        return state.get() instanceof Ready;
    }

    public void nextLook() {
        if (isReady()) {
            look.set(PictureMode.values()[(look.get().ordinal() + 1) % PictureMode.values().length]);
        }
    }

    ObservableValue<Backdrop> backdrop() {
        return state.flatMap(now -> look.map(
                chosen -> now instanceof Ready ready ? ready.backdrops().getOrDefault(chosen, drawn) : drawn));
    }

    ObservableValue<State> state() {
        return state;
    }

    ObservableValue<Number> progress() {
        return progress;
    }

    /** Looks for the picture in the home. */
    Thread prepare() {
        return inBackground(() -> {});
    }

    /** Takes in a file that the player says is the picture. */
    void adopt(Path file) {
        inBackground(() -> {
            String hash = scans.get().keep(file);
            if (layout.map().pictures().stream()
                    .noneMatch(picture -> picture.hash().equals(hash))) {
                throw new BadInput(file.getFileName() + " is not the file that the map was fitted to, "
                        + picture().name());
            }
        });
    }

    /** The first picture that this computer lacks, or else the first of all. */
    Picture picture() {
        return layout.map().pictures().stream()
                .filter(picture -> scans.get().file(picture.hash()).isEmpty())
                .findFirst()
                .orElse(layout.map().pictures().get(0));
    }

    private Thread inBackground(Runnable first) {
        Thread worker = BackgroundTasks.daemon(() -> {
            State outcome = attempt(first);
            Platform.runLater(() -> state.set(outcome));
        });
        Platform.runLater(() -> {
            progress.set(0);
            state.set(new Preparing(worker));
        });
        worker.start();
        return worker;
    }

    private State attempt(Runnable first) {
        try {
            first.run();
            Map<Picture, Scan> found =
                    scans.get().open(layout.map(), share -> Platform.runLater(() -> progress.set(share)));
            return found.size() == layout.map().pictures().size()
                    ? readyWith(found)
                    : new Lacking(picture().name() + " is not on this computer");
        } catch (CancellationException cancelled) {
            return new Lacking("preparing " + picture().name() + " was cancelled");
        } catch (BadInput refused) {
            return new Lacking(String.valueOf(refused.getMessage()));
        }
    }

    private State readyWith(Map<Picture, Scan> found) {
        Map<PictureMode, Backdrop> backdrops = new EnumMap<>(PictureMode.class);
        for (PictureMode each : List.of(PictureMode.PICTURE, PictureMode.CODES)) {
            backdrops.put(each, Backdrop.of(terrain.on(found, each), layout.width(), layout.height()));
        }
        return new Ready(backdrops);
    }
}
