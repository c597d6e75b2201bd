package vedette.ui.board;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import vedette.api.fact.RuleFact;
import vedette.api.view.Counter;
import vedette.api.view.SeatView;
import vedette.client.playback.Beat;
import vedette.client.playback.Glide;
import vedette.ui.seat.PlaybackModel;

/** Slides, wheels and fades the counters of the beat that is being played. */
final class CounterMotion {
    /** How far towards its enemy a brigade surges as it closes, as a share of the way. */
    private static final double SURGE = 0.45;

    private final MapPainters field;
    private final PlaybackModel playback;
    private final Map<Node, DoubleConsumer> motions = new HashMap<>();
    private Optional<SeatView> scene = Optional.empty();

    CounterMotion(MapPainters field, PlaybackModel playback) {
        this.field = field;
        this.playback = playback;
        playback.time().subscribe(this::move);
    }

    /** Takes the nodes that have been painted for a view. Those that moved before are put at rest. */
    void take(SeatView painted, Collection<Node> nodes, double zoom) {
        motions.keySet().forEach(node -> place(node, Point2D.ZERO, 0, 1));
        motions.clear();
        scene = Optional.of(painted);
        beat().ifPresent(beat -> {
            Map<String, Glide> glides = beat.glides().stream().collect(Collectors.toMap(Glide::piece, glide -> glide));
            for (Node node : nodes) {
                if (node.getUserData() instanceof Counter counter) {
                    Optional.ofNullable(glides.get(counter.id()))
                            .ifPresent(glide -> motions.put(node, time -> glide(node, glide, time, zoom)));
                    beat.facts(RuleFact.Attacked.class).stream()
                            .filter(attack -> attack.stage() == RuleFact.Attacked.Stage.CLOSES
                                    && attack.piece().equals(counter.id()))
                            .forEach(attack -> motions.put(node, time -> surge(node, attack, time, zoom)));
                }
            }
        });
        move();
    }

    /** Painting takes a moment, in which the counters on the map are still the last beat's. */
    private Optional<Beat> beat() {
        return playback.step()
                .getValue()
                .filter(step -> scene.filter(step.scene()::equals).isPresent())
                .flatMap(PlaybackModel.Step::beat);
    }

    private void move() {
        if (beat().isPresent()) {
            double time = playback.settings().reducedMotion().get()
                    ? 1
                    : playback.time().getValue().doubleValue();
            motions.values().forEach(motion -> motion.accept(time));
        }
    }

    private void glide(Node node, Glide glide, double time, double zoom) {
        Glide.Pose pose = glide.at(time);
        Point2D now = field.centre(pose.from()).interpolate(field.centre(pose.to()), pose.along());
        place(node, now.subtract(field.centre(glide.end())).multiply(zoom), pose.turned(), pose.opacity());
    }

    private void surge(Node node, RuleFact.Attacked attack, double time, double zoom) {
        Point2D way = field.centre(attack.at()).subtract(field.centre(attack.from()));
        place(node, way.multiply(zoom * SURGE * Math.sin(Math.PI * Math.min(1, time / (2 * Beat.IMPACT)))), 0, 1);
    }

    private static void place(Node node, Point2D shift, double turned, double opacity) {
        node.setTranslateX(shift.getX());
        node.setTranslateY(shift.getY());
        node.setRotate(turned);
        node.setOpacity(opacity);
    }
}
