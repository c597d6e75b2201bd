package vedette.ui.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.HexLine;
import vedette.api.map.Sight;
import vedette.ui.control.Controls;

/** The ground between two hexes, seen from the side, with the line of sight and what blocks it. */
final class SightProfile extends VBox {
    private static final double WIDTH = 440;
    private static final double HEIGHT = 96;
    private static final double MARGIN = 18;

    private final BattleMap map;
    private final Label verdict = Controls.paragraph("", "strong");
    private final Label start = Controls.label("", "muted");
    private final Label end = Controls.label("", "muted");
    private final Pane chart = new Pane();
    private double floor;
    private double span;

    /** A hex on the line, and how far along it stands, from 0 to 1. */
    private record Station(Hex hex, double along) {}

    SightProfile(BattleMap map) {
        this.map = map;
        getStyleClass().addAll("floating", "profile");
        chart.setMinSize(WIDTH, HEIGHT);
        chart.setPrefSize(WIDTH, HEIGHT);
        verdict.setMaxWidth(WIDTH);
        setMaxWidth(USE_PREF_SIZE);
        setMouseTransparent(true);
        getChildren().addAll(verdict, chart, Controls.row("ends", start, Controls.spring(), end));
    }

    void show(Hex from, Hex to, Optional<Hex> blocker, List<Hex> smoke, int limit) {
        int range = from.distanceTo(to);
        String finding = blocker.map(
                        hex -> smoke.contains(hex) ? "blocked by the smoke at " + map.describe(hex) : blockedBy(hex))
                .orElse(range > limit ? "too far in this light, which reaches " + limit : "in sight");
        verdict.setText(Names.counted(range, "hex", "hexes") + ": " + finding);
        start.setText(map.label(from) + ", level " + map.level(from));
        end.setText(map.label(to) + ", level " + map.level(to));

        List<Station> stations = stations(from, to, blocker);
        floor = stations.stream().mapToInt(at -> map.level(at.hex())).min().orElse(0) - 0.6;
        span = Math.max(
                3,
                stations.stream().mapToInt(at -> Sight.top(map, at.hex())).max().orElse(0) + 1 - floor);
        Polygon ground = Controls.styled(new Polygon(x(1), HEIGHT, x(0), HEIGHT), "ground");
        chart.getChildren().clear();
        double girth = Math.min(2 * MARGIN, 0.8 * WIDTH / stations.size());
        for (Station station : stations) {
            double level = y(map.level(station.hex()));
            ground.getPoints().addAll(x(station.along()), level);
            if (map.kind(station.hex()).height() > 0) {
                double top = y(Sight.top(map, station.hex()));
                Rectangle cover = new Rectangle(x(station.along()) - girth / 2, top, girth, level - top);
                chart.getChildren().add(Controls.styled(cover, "cover", Names.id(map.terrain(station.hex()))));
            }
        }
        Line sight = new Line(x(0), y(map.level(from) + 0.5), x(1), y(map.level(to) + 0.5));
        chart.getChildren().addAll(ground, Controls.styled(sight, "ray"));
        stations.stream().filter(at -> blocker.equals(Optional.of(at.hex()))).forEach(this::markBlocker);
    }

    private void markBlocker(Station station) {
        StackPane cross = Controls.styled(new StackPane(new Text("×")), "bead", "blocker");
        cross.setPrefSize(16, 16);
        cross.relocate(x(station.along()) - 8, y(Sight.top(map, station.hex())) - 8);
        chart.getChildren().add(cross);
    }

    private String blockedBy(Hex hex) {
        String what = map.kind(hex).height() > 0 ? map.kind(hex).words() : "ground";
        return "blocked by the " + what + " at " + map.describe(hex);
    }

    /** Along a hexside both hexes must block, so the lower stands for the pair, unless the other is the blocker. */
    private List<Station> stations(Hex from, Hex to, Optional<Hex> blocker) {
        List<Station> stations = new ArrayList<>(List.of(new Station(from, 0)));
        for (HexLine.Crossing crossing : HexLine.between(from, to)) {
            crossing.hexes().stream()
                    .filter(map::contains)
                    .min(Comparator.comparing((Hex hex) -> !blocker.equals(Optional.of(hex)))
                            .thenComparing(hex -> Sight.top(map, hex)))
                    .ifPresent(hex ->
                            stations.add(new Station(hex, (double) crossing.along() / HexLine.length(from, to))));
        }
        stations.add(new Station(to, 1));
        return stations;
    }

    private static double x(double along) {
        return MARGIN + along * (WIDTH - 2 * MARGIN);
    }

    private double y(double level) {
        return HEIGHT * (1 - (level - floor) / span);
    }
}
