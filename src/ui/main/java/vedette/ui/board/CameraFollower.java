package vedette.ui.board;

import java.util.Optional;
import javafx.animation.Transition;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.util.Duration;
import vedette.api.view.SeatView;
import vedette.client.DeclaredAttacks;
import vedette.client.playback.Beat;
import vedette.ui.seat.PlaybackModel;
import vedette.ui.seat.SeatModel;

/** Takes the map to each beat of a playback, and back at the end to a player who must act, unless he has moved it or is under attack. */
final class CameraFollower {
    private static final double GLIDE_MILLIS = 450;

    /** Hexes kept in view round a beat, for its dice and its notices. */
    private static final int ELBOW_ROOM = 1;

    private final MapView map;
    private final MapPainters field;
    private final SeatModel seatModel;
    private final PlaybackModel playback;
    private Optional<Point2D> home = Optional.empty();
    private Optional<Transition> glide = Optional.empty();
    private Optional<Beat> followed = Optional.empty();

    CameraFollower(MapView map, MapPainters field, SeatModel seatModel) {
        this.map = map;
        this.field = field;
        this.seatModel = seatModel;
        playback = seatModel.playback();
        playback.step().subscribe((was, now) -> follow());
    }

    /** The player has put his hand to the map. */
    void yieldToPlayer() {
        glide.ifPresent(Transition::stop);
        home = Optional.empty();
    }

    void follow() {
        Optional<Beat> beat =
                playback.step().getValue().filter(step -> step.show().lead()).flatMap(PlaybackModel.Step::beat);
        Camera now = map.camera().getValue();
        if (beat.equals(followed) || now.width() == 0) {
            return;
        }
        followed = beat;
        glide.ifPresent(Transition::stop);
        if (beat.isEmpty()) {
            SeatView view = seatModel.view().getValue();
            home.filter(any -> view.prompt().isPresent()
                            && DeclaredAttacks.of(view).isEmpty())
                    .ifPresent(centre -> map.place(camera -> camera.on(centre)));
            home = Optional.empty();
        } else if (!beat.get().hexes().isEmpty()) {
            home = home.or(() ->
                    Optional.of(now.centre()).filter(any -> playback.playing().getValue()));
            Rectangle2D all = field.around(beat.get().hexes().stream()
                    .flatMap(hex -> field.layout().map().within(hex, ELBOW_ROOM).stream())
                    .toList());
            boolean fits = all.getWidth() < now.showing().getWidth()
                    && all.getHeight() < now.showing().getHeight();
            go(
                    now.centre(),
                    now.revealing(fits ? all : field.around(beat.get().hexes().subList(0, 1)))
                            .centre());
        }
    }

    private void go(Point2D from, Point2D to) {
        if (playback.settings().reducedMotion().get() || !playback.playing().getValue() || from.equals(to)) {
            map.place(camera -> camera.on(to));
            return;
        }
        Duration time =
                Duration.millis(GLIDE_MILLIS / playback.settings().speed().get());
        playback.holdFor(time);
        glide = Optional.of(new Transition() {
            {
                setCycleDuration(time);
            }

            @Override
            protected void interpolate(double share) {
                map.place(camera -> camera.on(from.interpolate(to, share)));
            }
        });
        glide.ifPresent(Transition::play);
    }
}
