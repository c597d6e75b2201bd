package vedette.editor;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Circle;
import vedette.api.Names;
import vedette.api.authoring.BattleDraft;
import vedette.api.fact.Face;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.paint.CounterPainter;
import vedette.paint.CounterPlaces;
import vedette.paint.MapLayout;
import vedette.ui.board.FxImages;
import vedette.ui.board.PanZoomView;
import vedette.ui.control.Controls;

/** The map with the scenario's counters and objectives on it. Counters are dragged, and turned with the right button. */
final class SetUpMapView extends DraftMapView implements PanZoomView.Grip {
    private static final double SHARPNESS = 2;

    private final EditorModel work;
    private final ArmyTree tree;
    private final Group counters = new Group();
    private final Group objectives = new Group();
    private Map<List<Object>, Image> faces = Map.of();
    private CounterPlaces stacks;
    private Optional<Counter> held = Optional.empty();

    SetUpMapView(EditorModel work, ArmyTree tree) {
        super(work);
        this.work = work;
        this.tree = tree;
        stacks = new CounterPlaces(mapLayout(), List.of());
        setId("set-up-map");
        setAccessibleText("The map. The form beside it places the chosen unit by keyboard");
        shapes().getChildren().addAll(objectives, counters);
        setGrip(this);
        work.follow(this, this::show);
        tree.chosen().subscribe((was, now) -> {
            show(work.draft());
            if (!isHover()) {
                chosenCounter()
                        .ifPresent(placed ->
                                move(camera -> camera.revealing(new Rectangle2D(placed.x(), placed.y(), 1, 1))));
            }
        });
    }

    /** The hex under a pointer that another node has the drag of. */
    Optional<Hex> hexUnder(MouseEvent event) {
        Point2D inside = sceneToLocal(event.getSceneX(), event.getSceneY());
        return getLayoutBounds().contains(inside) ? hexAt(camera().getValue().toMap(inside)) : Optional.empty();
    }

    Hex middle() {
        return hexAt(camera().getValue().centre())
                .orElse(work.draft().map().grid().middle());
    }

    @Override
    public void hover(Optional<Point2D> point) {
        outline(point.flatMap(this::hexAt));
    }

    @Override
    public boolean grab(Point2D point, MouseEvent press) {
        DraftArmies draftArmies = new DraftArmies(work.draft());
        Optional<Counter> top = stacks.at(point.getX(), point.getY()).map(CounterPlaces.Placement::counter);
        // The chosen unit is taken from wherever it lies in its stack.
        Optional<Counter> taken = top.map(counter -> chosenCounter()
                .map(CounterPlaces.Placement::counter)
                .filter(chosen -> chosen.hex().equals(counter.hex()) && chosen.face() == Face.WAITING)
                .orElse(counter));
        taken.ifPresent(counter -> {
            draftArmies.units().stream()
                    .filter(unit -> draftArmies.id(unit).equals(counter.id()))
                    .findFirst()
                    .ifPresent(tree::choose);
            if (press.getButton() == MouseButton.SECONDARY) {
                SetUpEdits.entryOf(work.draft(), counter.id())
                        .ifPresent(entry -> work.change(draft -> SetUpEdits.turned(draft, entry, counter.hex())));
            }
        });
        held = taken.filter(any -> press.getButton() == MouseButton.PRIMARY);
        return taken.isPresent();
    }

    @Override
    public void drag(Point2D point) {
        outline(hexAt(point));
    }

    @Override
    public void drop(Point2D point) {
        held.flatMap(counter -> hexAt(point).filter(hex -> !hex.equals(counter.hex())))
                .ifPresent(this::place);
        held = Optional.empty();
    }

    /** A click places only what is not on the map yet, so that a stray one moves nothing. */
    @Override
    public void click(Point2D point) {
        DraftArmies draftArmies = new DraftArmies(work.draft());
        Set<String> placed = SetUpEdits.byUnit(work.draft()).keySet();
        boolean unplaced = tree.chosen().getValue().stream()
                .flatMap(member -> draftArmies.unitsIn(member).stream())
                .noneMatch(unit -> placed.contains(Names.fold(draftArmies.id(unit))));
        hexAt(point).filter(any -> unplaced).ifPresent(this::place);
    }

    void place(Hex hex) {
        tree.chosen().getValue().ifPresent(member -> work.change(draft -> SetUpEdits.dropped(draft, member, hex)));
    }

    private Optional<CounterPlaces.Placement> chosenCounter() {
        return stacks.placements().stream()
                .filter(placed -> placed.counter().id().equals(chosenId()))
                .findFirst();
    }

    private String chosenId() {
        return tree.chosen()
                .getValue()
                .filter(member -> !DraftArmies.isForce(member))
                .map(new DraftArmies(work.draft())::id)
                .orElse("");
    }

    private void show(BattleDraft draft) {
        DraftCounters draftCounters = new DraftCounters(draft);
        CounterPlaces laid = new CounterPlaces(mapLayout(), draftCounters.all());
        stacks = laid;
        String chosen = chosenId();
        Map<List<Object>, Image> known = faces;
        work.tasks.aside(() -> faces(draftCounters, laid, chosen, known), painted -> {
            if (laid.equals(stacks)) {
                faces = painted;
                counters.getChildren()
                        .setAll(laid.placements().stream()
                                .sorted(Comparator.comparing(
                                        placed -> placed.counter().id().equals(chosen)))
                                .map(placed -> view(
                                        placed,
                                        Objects.requireNonNull(
                                                painted.get(key(draftCounters, placed.counter(), chosen)))))
                                .toList());
            }
        });
        objectives
                .getChildren()
                .setAll(draft.each(VictoryPage.OBJECTIVES).stream()
                        .flatMap(objective -> SetUpEdits.hex(draft, objective, "hex").stream())
                        .map(mapLayout()::centre)
                        .map(centre -> Controls.styled(
                                new Circle(centre.getX(), centre.getY(), MapLayout.RADIUS * 0.8), "objective-ring"))
                        .toList());
    }

    private Map<List<Object>, Image> faces(
            DraftCounters draftCounters, CounterPlaces laid, String chosen, Map<List<Object>, Image> known) {
        Map<List<Object>, Image> painted = new HashMap<>();
        for (CounterPlaces.Placement placed : laid.placements()) {
            Counter counter = placed.counter();
            painted.computeIfAbsent(
                    key(draftCounters, counter, chosen),
                    key -> Optional.ofNullable(known.get(key))
                            .orElseGet(() -> FxImages.of(CounterPainter.paint(
                                    counter,
                                    work.library.style(draftCounters.style(counter.side())),
                                    SHARPNESS,
                                    counter.id().equals(chosen)))));
        }
        return painted;
    }

    private static List<Object> key(DraftCounters draftCounters, Counter counter, String chosen) {
        return List.of(
                counter, draftCounters.style(counter.side()), counter.id().equals(chosen));
    }

    private static Node view(CounterPlaces.Placement placed, Image face) {
        ImageView view = Controls.styled(new ImageView(face), "draft-counter");
        view.setFitWidth(CounterPainter.EXTENT);
        view.setFitHeight(CounterPainter.EXTENT);
        view.relocate(placed.x() - CounterPainter.EXTENT / 2, placed.y() - CounterPainter.EXTENT / 2);
        view.setUserData(placed.counter());
        return view;
    }
}
