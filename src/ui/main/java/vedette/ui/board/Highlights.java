package vedette.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import vedette.api.army.Arm;
import vedette.api.command.Destination;
import vedette.api.command.Dispatch;
import vedette.api.command.Preview;
import vedette.api.map.Hex;
import vedette.api.sheet.LinePosts;
import vedette.api.view.Counter;
import vedette.client.DeclaredAttacks;
import vedette.client.DivisionChoice;
import vedette.client.Threats;
import vedette.paint.CounterPainter;
import vedette.paint.CounterPlaces;
import vedette.ui.control.Controls;
import vedette.ui.control.KeptChildren;
import vedette.ui.seat.PlaybackModel;
import vedette.ui.seat.SeatModel;

/** What the seat can do, would do and has been told, drawn under and over the counters. */
final class Highlights {
    private final MapPainters field;
    private final SeatModel seatModel;
    private final MapShapes marks;
    private final Group reach = new Group();
    private final Group threats = new Group();
    private final Group actors = new Group();
    private final Group targets = new Group();
    private final Group preview = new Group();
    private final Group news = new Group();
    private final KeptChildren<Point2D, Node> brackets = new KeptChildren<>(actors.getChildren(), MapShapes::brackets);

    Highlights(MapPainters field, SeatModel seatModel) {
        this.field = field;
        this.seatModel = seatModel;
        marks = new MapShapes(field);
        seatModel.reach().subscribe(this::drawReach);
        seatModel.choosing().subscribe(this::drawChoices);
        seatModel.view().subscribe(view -> drawChoices());
        seatModel.selected().subscribe(this::drawChoices);
        seatModel
                .previews()
                .shown()
                .subscribe(shown -> preview.getChildren()
                        .setAll(shown.flatMap(answer -> answer.verdict().allowed())
                                .map(this::plan)
                                .orElse(List.of())));
        seatModel.playback().step().subscribe(step -> {
            news.getChildren()
                    .setAll(step.filter(now -> now.show().playback().isStill())
                            .flatMap(PlaybackModel.Step::beat)
                            .map(beat -> trace(beat.dispatches().get(0)))
                            .orElse(List.of()));
            Stream.of(reach, threats, actors, targets, preview)
                    .forEach(choices -> choices.setVisible(!seatModel.playback().isBehind()));
        });
    }

    List<Node> underCounters() {
        return List.of(reach, threats, actors);
    }

    List<Node> overCounters() {
        return List.of(targets, news, preview);
    }

    private void drawReach(List<Destination> destinations) {
        List<Hex> hexes = destinations.stream().map(Destination::hex).toList();
        List<Hex> withStart = Stream.concat(
                        hexes.stream(), selectedHexes().stream().filter(hex -> !hexes.isEmpty()))
                .toList();
        reach.getChildren()
                .setAll(
                        hexes.isEmpty()
                                ? List.of()
                                : List.of(marks.hexes(hexes, "reach"), marks.border(withStart, "reach-border")));
    }

    private void drawChoices() {
        drawThreats();
        List<String> ids =
                seatModel.choosing().getValue().map(DivisionChoice::lit).orElseGet(seatModel.offers()::actors);
        List<Hex> selected = selectedHexes();
        brackets.show(
                new CounterPlaces(field.layout(), seatModel.view().getValue().counters())
                        .placements().stream()
                                .filter(placed -> ids.contains(placed.counter().id())
                                        && !selected.contains(placed.counter().hex()))
                                .map(placed -> new Point2D(placed.x(), placed.y()))
                                .toList());
        targets.getChildren().clear();
        DeclaredAttacks.of(seatModel.view().getValue())
                .forEach(attack -> targets.getChildren().add(marks.arrow(attack.from(), attack.at(), "shot")));
        seatModel.offers().aimed(seatModel.selected().getValue()).stream()
                .flatMap(offer -> offer.target().stream())
                .distinct()
                .forEach(hex -> targets.getChildren()
                        .addAll(marks.ring(hex, 33, "target-halo"), marks.ring(hex, 33, "target")));
    }

    /** Each kind has its own hatching, and the nearer the enemy, the heavier. */
    private void drawThreats() {
        Threats known = Threats.around(
                field.layout().map(),
                seatModel.view().getValue(),
                seatModel.selected().getValue());
        threats.getChildren()
                .setAll(
                        known.equals(Threats.NONE)
                                ? List.of()
                                : List.of(
                                        marks.border(known.guns(), "under-guns"),
                                        marks.hatching(known.guns(), 1, "under-fire"),
                                        marks.hatching(known.muskets(), 3, "under-fire"),
                                        marks.hexes(known.zones(), "enemy-zone"),
                                        marks.hatching(known.zones(), 5, "under-fire")));
    }

    private List<Node> plan(Preview planned) {
        List<Node> shapes = new ArrayList<>();
        List<Hex> route = new ArrayList<>(
                planned.path().stream().map(Preview.Waypoint::hex).toList());
        if (!route.isEmpty()) {
            selectedHexes().stream()
                    .filter(hex -> hex.distanceTo(route.get(0)) == 1)
                    .findFirst()
                    .ifPresent(start -> route.add(0, start));
            shapes.add(marks.route(route, "path"));
        }
        planned.path()
                .forEach(step -> shapes.add(marks.bead(step.hex(), step.spent().toString(), "cost")));
        planned.subject(LinePosts.class)
                .ifPresent(line -> line.posts().forEach(post -> ghost(post).ifPresent(shapes::add)));
        planned.shots().forEach(shot -> shapes.add(marks.arrow(shot.from(), shot.to(), "shot")));
        return shapes;
    }

    private Optional<Node> ghost(LinePosts.Post post) {
        return seatModel.counters(post.unit()).stream().findFirst().map(now -> {
            Counter posted = new Counter(
                    now.id(),
                    now.side(),
                    now.face(),
                    post.hex(),
                    now.name(),
                    now.arm(),
                    seatModel.counters(post.unit()).stream()
                            .mapToInt(Counter::level)
                            .sum(),
                    now.rating(),
                    now.morale(),
                    now.stars(),
                    now.arm().map(Arm::deployed),
                    Optional.of(post.facing()),
                    List.of(),
                    List.of(),
                    Optional.empty(),
                    List.of());
            ImageView ghost = Controls.styled(
                    new ImageView(field.picture(
                            posted,
                            field.style(seatModel.view().getValue(), now.side()),
                            FxImages.finestScale(),
                            false)),
                    "ghost");
            ghost.setUserData(post);
            ghost.setFitWidth(CounterPainter.EXTENT);
            ghost.setPreserveRatio(true);
            ghost.relocate(
                    field.centre(post.hex()).getX() - CounterPainter.EXTENT / 2,
                    field.centre(post.hex()).getY() - CounterPainter.EXTENT / 2);
            return ghost;
        });
    }

    private List<Node> trace(Dispatch dispatch) {
        List<Hex> hexes = dispatch.hexes();
        if (hexes.isEmpty()) {
            return List.of();
        }
        Hex last = hexes.get(hexes.size() - 1);
        List<Node> shapes = new ArrayList<>(List.of(marks.ring(last, 36, "target-halo"), marks.ring(last, 36, "spot")));
        List<Hex> before = hexes.subList(0, hexes.size() - 1);
        if (dispatch.kind() == Dispatch.Kind.FIRE) {
            before.forEach(firer -> shapes.add(marks.arrow(firer, last, "shot")));
        } else if (dispatch.kind() == Dispatch.Kind.SIGHTING) {
            before.forEach(
                    hex -> shapes.addAll(List.of(marks.ring(hex, 36, "target-halo"), marks.ring(hex, 36, "spot"))));
        } else if (!before.isEmpty()) {
            shapes.add(marks.route(before, "trail"));
            shapes.add(marks.arrow(before.get(before.size() - 1), last, "trail-end"));
        }
        return shapes;
    }

    private List<Hex> selectedHexes() {
        return seatModel.counters(seatModel.selected().getValue()).stream()
                .map(Counter::hex)
                .toList();
    }
}
