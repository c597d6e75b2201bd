package vedette.ui.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import vedette.api.army.Arm;
import vedette.api.map.Hex;
import vedette.api.view.Pieces;
import vedette.api.view.SeatView;
import vedette.client.digest.PieceNames;
import vedette.paint.BlockPainter;
import vedette.paint.MapLayout;
import vedette.ui.control.Controls;
import vedette.ui.control.KeptChildren;
import vedette.ui.seat.SeatModel;

/** Names each division whose brigades are known, while the map is so far off that they are only blocks. */
final class DivisionLabels extends Group {
    private static final double HEIGHT = 17;

    /** A name stands at most so many half hexes from its division. */
    private static final int FURTHEST = 6;

    private static final double LETTER_WIDTH = 6.5;

    /** A division's name, in window pixels from the map's corner. */
    private record Tag(String name, Color colour, Rectangle2D room) {}

    private final MapPainters field;
    private final SeatModel seatModel;

    private final KeptChildren<Tag, Node> tags = new KeptChildren<>(getChildren(), DivisionLabels::label);
    private double zoom = 1;

    DivisionLabels(MapPainters field, SeatModel seatModel) {
        this.field = field;
        this.seatModel = seatModel;

        setManaged(false);
        seatModel.shown().subscribe(this::refill);
    }

    void follow(Camera camera) {
        setTranslateX(camera.origin().getX());
        setTranslateY(camera.origin().getY());
        if (camera.zoom() != zoom) {
            zoom = camera.zoom();
            refill();
        }
    }

    private void refill() {
        List<Tag> placed = new ArrayList<>();
        if (BlockPainter.isFor(zoom)) {
            SeatView view = seatModel.shown().getValue();
            PieceNames names = new PieceNames(seatModel.scenario());
            Pieces.of(view).byId().values().forEach(names::learn);
            Map<List<String>, List<Hex>> divisions = new LinkedHashMap<>();
            view.counters()
                    .forEach(counter -> names.division(counter.id())
                            .ifPresent(name -> divisions
                                    .computeIfAbsent(List.of(name, counter.side()), any -> new ArrayList<>())
                                    .add(counter.hex())));
            List<Point2D> blocks = view.counters().stream()
                    .filter(counter -> counter.arm().map(Arm::isBrigade).orElse(true))
                    .map(counter -> field.centre(counter.hex()).multiply(zoom))
                    .toList();
            divisions.forEach((division, hexes) -> room(division.get(0), hexes, blocks, placed)
                    .ifPresent(room -> placed.add(new Tag(division.get(0), colour(view, division.get(1)), room))));
        }
        tags.show(placed);
    }

    /** Beside its middle brigade, where it hides no block and no other name. One that has no room is left out. */
    private Optional<Rectangle2D> room(String name, List<Hex> hexes, List<Point2D> blocks, List<Tag> placed) {
        Hex middle = Collections.min(
                hexes,
                Comparator.comparingInt(
                        hex -> hexes.stream().mapToInt(hex::distanceTo).sum()));
        Point2D at = field.centre(middle).multiply(zoom);
        double width = name.length() * LETTER_WIDTH;
        double clear = MapLayout.RADIUS * zoom;

        return IntStream.rangeClosed(1, FURTHEST)
                .mapToDouble(steps -> steps * clear)
                .boxed()
                .flatMap(gap -> Stream.of(
                        at.add(-width / 2, gap),
                        at.add(-width / 2, -gap - HEIGHT),
                        at.add(gap, -HEIGHT / 2),
                        at.add(-gap - width, -HEIGHT / 2)))
                .map(corner -> new Rectangle2D(corner.getX(), corner.getY(), width, HEIGHT))
                .filter(room -> placed.stream().noneMatch(tag -> tag.room().intersects(room))
                        && blocks.stream().noneMatch(room::contains))
                .findFirst();
    }

    private Color colour(SeatView view, String side) {
        java.awt.Color colour = BlockPainter.colour(field.style(view, side));
        return Color.rgb(colour.getRed(), colour.getGreen(), colour.getBlue());
    }

    private static Node label(Tag tag) {
        Label label = Controls.label(tag.name(), "division-label");
        label.setStyle("-side-face: #" + tag.colour().toString().substring(2) + ";");
        label.relocate(tag.room().getMinX(), tag.room().getMinY());
        return label;
    }
}
