package vedette.ui.board;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.command.Preview;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.client.Descriptions;
import vedette.client.ShownOverlays;
import vedette.paint.CounterPlaces;
import vedette.ui.control.Controls;
import vedette.ui.manual.Rulebook;
import vedette.ui.seat.OverlayLayers;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.BackgroundTasks;

/** The map with all that floats over it: banners, the selected unit's orders, the sight tool and the minimap. */
public final class BoardView extends StackPane {
    private static final double PAN = 140;

    /** The height of the selected unit's orders, with a hex to spare. */
    private static final double FOOT = 210;

    private final MapPainters field;
    private final SeatModel seatModel;
    private final MapView map;
    private final SightTool sight;
    private final MapPointer pointer;

    public BoardView(
            MapPainters field, SeatModel seatModel, SeatCamera seatCamera, BackgroundTasks tasks, Rulebook rulebook) {
        this.field = field;
        this.seatModel = seatModel;
        map = new MapView(field, seatModel, seatCamera, tasks);
        sight = new SightTool(field, seatModel, tasks);
        map.addUnderCounters(sight.shade());
        map.addOverCounters(sight.line());
        pointer = new MapPointer(map, field, seatModel, sight);
        MapMouse.attach(map, pointer, this::counterAt);
        seatModel
                .selected()
                .subscribe(
                        (was, id) -> seatModel.counters(id).stream().findFirst().ifPresent(this::uncover));
        // Shots that the rules propose may be anywhere on the field.
        seatModel
                .previews()
                .shown()
                .subscribe(shown -> shown.filter(
                                any -> seatModel.selected().getValue().isEmpty()
                                        && !seatModel.playback().isBehind())
                        .flatMap(answer -> answer.verdict().allowed())
                        .ifPresent(preview -> map.reveal(preview.shots().stream()
                                .limit(1)
                                .map(Preview.Line::to)
                                .toList())));
        map.addEventHandler(KeyEvent.KEY_PRESSED, this::arrowKey);
        seatModel
                .picking()
                .subscribe(offer -> offer.ifPresent(any -> {
                    sight.on().set(false);
                    map.requestFocus();
                }));

        BorderPane floating = Controls.styled(new BorderPane(), "over-map");
        floating.setPickOnBounds(false);
        floating.setTop(new Banners(seatModel, sight, pointer.tool, rulebook));
        floating.setBottom(foot());
        floating.setMinSize(0, 0);
        setMinSize(0, 0);
        getChildren().addAll(map, floating, pointer.tip());
    }

    @Override
    public void requestFocus() {
        map.requestFocus();
    }

    /** What the player has in his hand, if anything. */
    public ObjectProperty<Optional<MapTool>> tool() {
        return pointer.tool;
    }

    /** Lays shapes, in map pixels, over the counters. */
    public void draw(Node shapes) {
        map.addOverCounters(shapes);
    }

    /** The same, under the counters and the drawings. */
    public void drawUnder(Node shapes) {
        map.addUnderCounters(shapes);
    }

    public BackdropChoice backdropChoice() {
        return field.backdropChoice();
    }

    public MapShapes marks() {
        return new MapShapes(field);
    }

    public void reveal(List<Hex> hexes) {
        map.reveal(hexes);
    }

    public void addToMenu(Function<Hex, List<MenuItem>> items) {
        pointer.moreItems.add(items);
    }

    /** Takes a key that only changes how the map is looked at. */
    public void browse(KeyCode key) {
        switch (key) {
            case S -> toggleSight();
            case K -> seatModel.playback().playOrPause();
            case F -> seatModel.playback().settings().changeSpeed();
            case P -> backdropChoice().nextLook();
            case R -> seatModel.layers().toggle(ShownOverlays.RADIUS);
            case PLUS, ADD, EQUALS -> zoom(1);
            case MINUS, SUBTRACT -> zoom(-1);
            case DIGIT0, NUMPAD0 -> showWholeMap();
            default -> {}
        }
    }

    /** From now on, whichever of the two is moved takes the other with it. */
    public void shareCameraWith(BoardView other) {
        map.lead(other.map);
        other.map.lead(map);
    }

    /** This map under a title, as one of several that share a row equally. */
    public VBox under(Label title) {
        VBox share = new VBox(title, this);
        title.setMaxWidth(Double.MAX_VALUE);
        share.setMinSize(0, 0);
        share.setPrefWidth(0);
        VBox.setVgrow(this, Priority.ALWAYS);
        HBox.setHgrow(share, Priority.ALWAYS);
        return share;
    }

    public void zoom(int steps) {
        map.move(camera -> camera.zoomed(steps, new Point2D(map.getWidth() / 2, map.getHeight() / 2)));
    }

    public void showWholeMap() {
        map.move(Camera::wholeMap);
    }

    public void toggleSight() {
        sight.on().set(!sight.on().get());
    }

    public void openMenu() {
        if (!pointer.cursorShows()) {
            pointer.hover(Optional.empty());
        }
        pointer.openMenu();
    }

    /** Clicks the hex under the keyboard's cursor, and says whether there was one. */
    public boolean clickCursor(boolean insist) {
        if (pointer.cursorShows()) {
            pointer.click(insist, Optional.empty());
        }
        return pointer.cursorShows();
    }

    /** Backs out of one thing at a time, the most passing first. */
    public void escape() {
        if (sight.on().get()) {
            sight.on().set(false);
        } else if (seatModel.picking().getValue().isPresent()
                || seatModel.draft().getValue().isPresent()
                || seatModel.choosing().getValue().isPresent()
                || seatModel.refusal().getValue().isPresent()) {
            seatModel.cancel();
        } else if (seatModel.playback().playing().getValue()
                && seatModel.playback().isBehind()) {
            seatModel.playback().skip();
        } else if (seatModel.playback().step().getValue().isPresent()) {
            seatModel.playback().close();
        } else if (pointer.cursorShows()) {
            pointer.hover(Optional.empty());
        } else {
            seatModel.select("");
        }
        map.requestFocus();
    }

    /** The seat has left the screen. */
    public void abandon() {
        pointer.hover(Optional.empty());
        map.abandon();
    }

    /** A unit near the foot of the map would be hidden by its own orders. */
    private void uncover(Counter selected) {
        double sunk = map.inWindow(selected.hex()).getY() - (map.getHeight() - FOOT);
        if (sunk > 0 && map.getHeight() > 2 * FOOT) {
            map.move(camera -> camera.dragged(new Point2D(0, -sunk)));
        }
    }

    private Node foot() {
        Label ground = Controls.label("", "ground-line");
        ground.setMouseTransparent(true);
        pointer.at().subscribe(hex -> {
            ground.setText(
                    hex.map(at -> Descriptions.hex(field.layout().map(), at)).orElse(""));
            ground.setVisible(hex.isPresent());
        });
        VBox left = Controls.column("foot-left", ground, sight.profile(), new UnitBar(field, seatModel));
        left.setMinWidth(0);
        HBox.setHgrow(left, Priority.ALWAYS);

        Minimap minimap = new Minimap(field, seatModel, point -> map.move(camera -> camera.on(point)));
        map.camera().subscribe(minimap::follow);
        ToggleButton eye = Controls.explained(new ToggleButton("Sight"), "Show what a hex can see (S)");
        eye.setId("sight");
        eye.selectedProperty().bindBidirectional(sight.on());
        HBox tools = Controls.row(
                "tools",
                eye,
                Controls.spring(),
                Controls.signButton("−", "Zoom out (-)", () -> zoom(-1)),
                Controls.signButton("+", "Zoom in (+)", () -> zoom(1)));
        tools.getChildren().forEach(tool -> tool.setFocusTraversable(false));
        VBox corner = Controls.styled(
                new VBox(minimap, tools, radiusSwitch(), new PictureSwitch(field.backdropChoice())),
                "floating",
                "corner");
        corner.setMinWidth(USE_PREF_SIZE);

        HBox foot = Controls.styled(new HBox(left, corner), "foot");
        foot.setFillHeight(false);
        foot.setPickOnBounds(false);
        left.setPickOnBounds(false);
        return foot;
    }

    private Node radiusSwitch() {
        ToggleButton radius = Controls.explained(new ToggleButton("Command radius"), "Show every command radius (R)");
        radius.setId("radius");
        radius.setFocusTraversable(false);
        radius.setMaxWidth(Double.MAX_VALUE);
        radius.setOnAction(event -> seatModel.layers().toggle(ShownOverlays.RADIUS));
        seatModel.layers().switchedOn().subscribe(kinds -> radius.setSelected(kinds.contains(ShownOverlays.RADIUS)));
        seatModel
                .view()
                .subscribe(view ->
                        Controls.present(radius, OverlayLayers.kinds(view).contains(ShownOverlays.RADIUS)));
        return radius;
    }

    /** The selected counter is drawn on top of its stack. */
    private Optional<String> counterAt(Point2D onMap) {
        String selected = seatModel.selected().getValue();
        return new CounterPlaces(field.layout(), seatModel.view().getValue().counters())
                .placements().stream()
                        .filter(placed -> placed.contains(onMap.getX(), onMap.getY()))
                        .map(placed -> placed.counter().id())
                        .reduce((under, over) -> under.equals(selected) ? under : over);
    }

    private void arrowKey(KeyEvent event) {
        if (event.getCode().isArrowKey()) {
            event.consume();
            int across = event.getCode() == KeyCode.LEFT ? -1 : event.getCode() == KeyCode.RIGHT ? 1 : 0;
            int down = event.getCode() == KeyCode.UP ? -1 : event.getCode() == KeyCode.DOWN ? 1 : 0;
            if (event.isShiftDown()) {
                map.move(camera -> camera.dragged(new Point2D(-across * PAN, -down * PAN)));
            } else {
                pointer.nudge(across, down);
            }
        }
    }
}
