package vedette.ui.board;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Circle;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.client.playback.Beat;
import vedette.client.playback.Notice;
import vedette.client.playback.Sound;
import vedette.ui.control.Controls;
import vedette.ui.seat.PlaybackModel;

/** The smoke, the dice and the rising losses of the beat that is being played, in map pixels. */
final class FightEffects extends Group {
    private static final double MUZZLE = 27;
    private static final double NOTICE_HEIGHT = 21;
    private static final double RISE = 16;
    private static final double QUICK = 0.12;

    private final MapPainters field;
    private final PlaybackModel playback;

    /** Each sets some of the shapes for a time in the beat. */
    private final List<DoubleConsumer> motions = new ArrayList<>();

    private Optional<Beat> drawn = Optional.empty();

    FightEffects(MapPainters field, PlaybackModel playback) {
        this.field = field;
        this.playback = playback;
        playback.step().subscribe(step -> draw(step.flatMap(PlaybackModel.Step::beat)));
        playback.time().subscribe(this::move);
    }

    private void draw(Optional<Beat> beat) {
        if (!beat.equals(drawn)) {
            drawn = beat;
            motions.clear();
            getChildren().clear();
            beat.ifPresent(this::draw);
            move();
        }
    }

    private void draw(Beat beat) {
        List<RuleFact.Fired> shots = beat.facts(RuleFact.Fired.class);
        shots.forEach(shot -> shot.from().forEach(from -> volley(from, shot.at(), Sound.isCannon(shot, beat))));
        beat.facts(RuleFact.Attacked.class).forEach(this::attack);
        if (isReduced()) {
            beat.glides().stream()
                    .filter(glide -> glide.path().size() > 1)
                    .forEach(glide -> getChildren().add(new MapShapes(field).route(glide.path(), "trail")));
        }
        shots.forEach(this::dice);
        Map<Hex, Integer> piled = new HashMap<>();
        beat.notices()
                .forEach(notice ->
                        notice(notice, piled.merge(notice.hex(), 1, Integer::sum), beat.isFight() ? Beat.IMPACT : 0));
    }

    private void volley(Hex from, Hex at, boolean cannon) {
        Point2D way = field.centre(at).subtract(field.centre(from)).normalize();
        Point2D across = new Point2D(-way.getY(), way.getX());
        Point2D muzzle = field.centre(from).add(way.multiply(MUZZLE));
        Point2D target = field.centre(at);
        Node arrow = new MapShapes(field).arrow(from, at, "shot");
        add(arrow, time -> arrow.setOpacity(isReduced() ? 1 : Math.min(0.75, time / Beat.IMPACT)));
        int puffs = cannon ? 3 : 6;
        for (int puff = 0; puff < puffs && !isReduced(); puff++) {
            // The line fires raggedly, but the same way each time that it is watched.
            double start = 0.03 * (puff * 5 % puffs);
            Point2D place = muzzle.add(across.multiply((puff - (puffs - 1) / 2.0) * (cannon ? 13 : 8.5)));
            smoke(place, way, cannon ? 21 : 14, start, "smoke");
            Circle flash = Controls.styled(new Circle(place.getX(), place.getY(), cannon ? 9 : 5.5), "flash");
            add(flash, time -> flash.setVisible(time > start && time < start + 0.07));
        }
        if (cannon && !isReduced()) {
            smoke(target, way, 24, Beat.IMPACT - QUICK, "burst");
        }
    }

    private void smoke(Point2D place, Point2D way, double size, double start, String style) {
        Circle puff = Controls.styled(new Circle(), style);
        add(puff, time -> {
            double age = Math.sqrt(Math.max(0, time - start));
            puff.setCenterX(place.getX() + way.getX() * size * age * 0.7);
            puff.setCenterY(place.getY() + (way.getY() * 0.7 - 0.5) * size * age);
            puff.setRadius(size * age * 1.3);
            puff.setOpacity(Math.min(1, 1.8 * (1 - time)));
        });
    }

    private void attack(RuleFact.Attacked attack) {
        switch (attack.stage()) {
            case WILL_FIRE, WILL_CLOSE ->
                getChildren().add(new MapShapes(field).arrow(attack.from(), attack.at(), "shot"));
            case CLOSES -> {
                Point2D way = field.centre(attack.at())
                        .subtract(field.centre(attack.from()))
                        .normalize();
                Point2D middle = field.centre(attack.at()).midpoint(field.centre(attack.from()));
                for (int puff = -2; puff <= 2 && !isReduced(); puff++) {
                    smoke(
                            middle.add(-way.getY() * puff * 11, way.getX() * puff * 11),
                            Point2D.ZERO,
                            14,
                            0.2 + 0.04 * Math.abs(puff),
                            "smoke");
                }
                getChildren().add(new MapShapes(field).arrow(attack.from(), attack.at(), "charge"));
            }
            default -> {}
        }
    }

    /** They lie below the target, and tumble before they settle. */
    private void dice(RuleFact.Fired shot) {
        for (int index = 0; index < shot.dice().size(); index++) {
            DieFace die = new DieFace(shot.dice().get(index));
            die.setTranslateX(
                    field.centre(shot.at()).getX() + (index - (shot.dice().size() - 1) / 2.0) * (DieFace.SIDE + 2));
            die.setTranslateY(field.centre(shot.at()).getY() + MUZZLE);
            double spin = index % 2 == 0 ? 900 : -700;
            add(die, time -> {
                double left = Math.max(0, Beat.IMPACT - time);
                die.setVisible(left < 2 * QUICK);
                die.setRotate(isReduced() ? 0 : spin * left * left / QUICK);
            });
        }
    }

    private void notice(Notice notice, int pile, double start) {
        Label label = Controls.label(notice.text(), "notice");
        Controls.state(label, "harm", notice.harm());
        label.setLayoutX(field.centre(notice.hex()).getX());
        label.translateXProperty().bind(label.widthProperty().divide(-2));
        label.setLayoutY(field.centre(notice.hex()).getY() - NOTICE_HEIGHT * pile);
        add(label, time -> {
            double age = (time - start) / QUICK - (pile - 1) * 0.7;
            label.setOpacity(Math.max(0, Math.min(1, 2 * age)));
            label.setTranslateY(-RISE * (isReduced() ? 1 : Math.max(0, Math.min(1, age / 2))));
        });
    }

    private void add(Node shape, DoubleConsumer motion) {
        getChildren().add(shape);
        motions.add(motion);
    }

    private void move() {
        motions.forEach(motion -> motion.accept(playback.time().getValue().doubleValue()));
    }

    private boolean isReduced() {
        return playback.settings().reducedMotion().get();
    }
}
