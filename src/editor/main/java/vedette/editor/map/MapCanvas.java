package vedette.editor.map;

import java.awt.geom.Point2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Polyline;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.paint.MapLayout;
import vedette.paint.SheetsPainter;
import vedette.paint.TerrainPainter;
import vedette.ui.board.PaintedView;
import vedette.ui.control.Controls;
import vedette.ui.shell.BackgroundTasks;

/** The map that is being edited, with the pointer's reach and whatever is chosen drawn over it. */
final class MapCanvas extends PaintedView {
    final BooleanProperty printed = new SimpleBooleanProperty();

    private final MapEditorModel mapModel;
    private final BackgroundTasks tasks;
    private final Group pointer = new Group();

    MapCanvas(MapEditorModel mapModel, BackgroundTasks tasks) {
        super(tasks);
        this.mapModel = mapModel;
        this.tasks = tasks;
        setId("map-sheet");
        setAccessibleText("The map. Arrow keys move, Space paints, Shift with an arrow draws, and Delete erases");
        Group chosen = new Group();
        mapModel.chosen.subscribe(line -> chosen.getChildren().setAll(line(line, "chosen-line")));
        shapes().getChildren().addAll(chosen, pointer);
        mapModel.scans.subscribe(scan -> repaint());
        printed.subscribe((was, now) -> repaint());
        mapModel.shown.subscribe(this::follow);
    }

    /** Outlines what a tool would touch at a point. */
    void point(Optional<Point2D> at, Optional<Tool> tool) {
        pointer.getChildren().clear();
        at.ifPresent(point -> {
            if (tool.filter(Tool::followsSides).isPresent()) {
                pointer.getChildren().add(line(EndlessGrid.ANY.ends(EndlessGrid.sideAt(point)), "pointed-side"));
            } else {
                mapModel.map()
                        .within(EndlessGrid.hexAt(point), tool.map(Tool::reach).orElse(0))
                        .forEach(hex -> pointer.getChildren().add(line(EndlessGrid.ring(hex), "pointed")));
            }
        });
    }

    private void follow(BattleMap was, BattleMap now) {
        if (printed.get()) {
            printed.set(false);
        } else if (!was.grid().equals(now.grid()) || !was.pictures().equals(now.pictures())) {
            repaint();
        } else {
            Set<Hex> changed = MapDifferences.between(was, now);
            retouch(
                    diagram(now),
                    changed.isEmpty()
                            ? Rectangle2D.EMPTY
                            : around(
                                    changed,
                                    was.places().equals(now.places()) ? MapLayout.PITCH : DiagramPainter.NAME_REACH));
        }
    }

    private void repaint() {
        BattleMap map = mapModel.shown.get();
        java.awt.geom.Rectangle2D bounds = EndlessGrid.bounds(map.grid());
        if (!printed.get()) {
            paint(diagram(map), bounds.getWidth(), bounds.getHeight());
            return;
        }
        tasks.aside(() -> new TerrainPainter(new MapLayout(map)), fine -> {
            if (printed.get() && map.equals(mapModel.shown.get())) {
                double indent = EndlessGrid.indent(map.grid());
                paint(
                        (scale, left, top, width, height) ->
                                fine.paint(scale, left - (int) (indent * scale), top, width, height),
                        bounds.getWidth(),
                        bounds.getHeight());
            }
        });
    }

    private DiagramPainter diagram(BattleMap map) {
        return new DiagramPainter(
                map,
                Optional.of(mapModel.scans.get())
                        .filter(scans -> !scans.isEmpty() && map.pictures().containsAll(scans.keySet()))
                        .map(scans -> new SheetsPainter(EndlessGrid.ANY, map.grid(), scans)),
                true);
    }

    private static Rectangle2D around(Set<Hex> hexes, double margin) {
        DoubleSummaryStatistics across = hexes.stream()
                .mapToDouble(hex -> EndlessGrid.centre(hex).getX())
                .summaryStatistics();
        DoubleSummaryStatistics down = hexes.stream()
                .mapToDouble(hex -> EndlessGrid.centre(hex).getY())
                .summaryStatistics();
        return new Rectangle2D(
                across.getMin() - margin,
                down.getMin() - margin,
                across.getMax() - across.getMin() + 2 * margin,
                down.getMax() - down.getMin() + 2 * margin);
    }

    private static Polyline line(List<Point2D> points, String styleClass) {
        return Controls.styled(
                new Polyline(points.stream()
                        .flatMapToDouble(point -> DoubleStream.of(point.getX(), point.getY()))
                        .toArray()),
                styleClass);
    }
}
