package vedette.editor;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.shape.Polygon;
import vedette.api.library.Library;
import vedette.api.map.Hex;
import vedette.api.map.MapBuilder;
import vedette.paint.MapLayout;
import vedette.paint.PictureMode;
import vedette.paint.TerrainPainter;
import vedette.paint.TilePainter;
import vedette.ui.board.PaintedView;
import vedette.ui.control.Controls;

/** The draft's map as a game will show it. */
class DraftMapView extends PaintedView {
    private final Polygon outline = Controls.styled(new Polygon(), "pointed");
    private MapLayout layout;

    DraftMapView(EditorModel work) {
        super(work.tasks);
        layout = new MapLayout(new MapBuilder("", "", 1, 1).build());
        shapes().getChildren().add(outline);
        work.follow(this, draft -> {
            if (!draft.map().equals(layout.map())) {
                MapLayout next = new MapLayout(draft.map());
                layout = next;
                work.tasks.aside(() -> painter(next, work.library), painter -> {
                    if (next.equals(layout)) {
                        paint(painter, next.width(), next.height());
                    }
                });
            }
        });
    }

    final MapLayout mapLayout() {
        return layout;
    }

    final Optional<Hex> hexAt(Point2D point) {
        return layout.hexAt(point.getX(), point.getY());
    }

    final void outline(Optional<Hex> hex) {
        outline.getPoints()
                .setAll(hex.stream()
                        .flatMap(at -> layout.corners(at).stream())
                        .flatMap(corner -> Stream.of(corner.getX(), corner.getY()))
                        .toList());
        outline.toFront();
    }

    private static TilePainter painter(MapLayout layout, Library library) {
        TerrainPainter drawn = new TerrainPainter(layout);
        return drawn.on(library.scans().open(layout.map(), share -> {}), PictureMode.PICTURE);
    }
}
