package vedette.paint;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.army.Force;
import vedette.api.map.Facing;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Side;
import vedette.api.view.Counter;

/** The badges that tell a side's divisions apart: a shape for the corps, and a colour and a number for the division. */
public final class ForceMarks {
    /** The side of a badge's image, in map pixels. */
    public static final double EXTENT = 18;

    private static final double RADIUS = 6.4;

    /** Each corps's badge, as its corners and their turn: a disc, a diamond, a square, two triangles and two shields. */
    private static final double[][] SHAPES = {{24, 0}, {4, 0}, {4, 0.5}, {3, 0}, {3, 0.5}, {5, 0.5}, {5, 0}, {6, 0}};

    private static final List<Color> COLOURS = Stream.of(
                    0xc62828, 0xffffff, 0x1e88e5, 0x2e7d32, 0xf57c00, 0x7b1fa2, 0x4dd0e1)
            .map(Color::new)
            .toList();
    private static final Color CORPS_TROOPS = new Color(0x464b55);
    private static final int BRIGHT = 400;

    /** @param number the division's place in its corps, from 1; 0 for a corps's own troops */
    private record Mark(int corps, int number, Color colour) {}

    private final Map<String, Mark> byForce = new HashMap<>();
    private final Map<String, String> forceOfUnit = new HashMap<>();

    public ForceMarks(Scenario scenario) {
        scenario.armies().units().forEach(unit -> forceOfUnit.put(unit.id(), unit.force()));
        for (Side side : scenario.sides()) {
            Map<String, List<Force>> corps = scenario.armies().forces().stream()
                    .filter(force -> force.side().equals(side.id()) && force.echelon() == Force.Echelon.DIVISION)
                    .collect(Collectors.groupingBy(Force::parent, LinkedHashMap::new, Collectors.toList()));
            int shape = 0;
            int colour = 0;
            for (Map.Entry<String, List<Force>> divisions : corps.entrySet()) {
                byForce.put(divisions.getKey(), new Mark(shape, 0, CORPS_TROOPS));
                for (Force division : divisions.getValue()) {
                    byForce.put(
                            division.id(),
                            new Mark(
                                    shape,
                                    divisions.getValue().indexOf(division) + 1,
                                    COLOURS.get(colour++ % COLOURS.size())));
                }
                shape++;
            }
        }
    }

    /** A force's badge alone, for a roster; empty if it has none. */
    public Optional<BufferedImage> image(String force, double scale) {
        return Optional.ofNullable(byForce.get(force)).map(mark -> {
            int side = (int) Math.ceil(EXTENT * scale);
            BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
            paint(Pen.on(image, scale, -side / 2.0, -side / 2.0), mark);
            return image;
        });
    }

    /** Adds its badge to the image of a counter. */
    public BufferedImage on(BufferedImage image, Counter counter, double scale) {
        paint(Pen.on(image, scale, -image.getWidth() / 2.0, -image.getWidth() / 2.0), counter);
        return image;
    }

    /** It goes on the edge that the counter's pointer does not. Only the seat's own units are known by their ids. */
    void paint(Pen pen, Counter counter) {
        double edge = (counter.facing().equals(Optional.of(Facing.W)) ? 1 : -1) * CounterPainter.SIDE / 2;
        Optional.ofNullable(forceOfUnit.get(counter.id()))
                .map(byForce::get)
                .ifPresent(mark -> paint(pen.at(edge, -2, 0), mark));
    }

    private static void paint(Pen pen, Mark mark) {
        double[] form = SHAPES[mark.corps() % SHAPES.length];
        // The fewer its corners, the further out they must be to hold a figure.
        double radius = RADIUS / Math.sqrt(Math.cos(Math.PI / form[0]));
        Path2D badge = new Path2D.Double();
        badge.moveTo(
                radius * Math.sin(2 * Math.PI * form[1] / form[0]),
                -radius * Math.cos(2 * Math.PI * form[1] / form[0]));
        for (int corner = 1; corner < form[0]; corner++) {
            double angle = 2 * Math.PI * (corner + form[1]) / form[0];
            badge.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
        }
        badge.closePath();
        boolean bright = mark.colour().getRed()
                        + mark.colour().getGreen()
                        + mark.colour().getBlue()
                > BRIGHT;
        pen.fill(badge, mark.colour());
        pen.draw(badge, bright ? OverlayPainter.INK : OverlayPainter.PAPER, 1);
        pen.write(
                mark.number() == 0 ? "" : Integer.toString(mark.number()),
                Typefaces.bold(8.6),
                bright ? OverlayPainter.INK : OverlayPainter.PAPER,
                0,
                3.1,
                2 * RADIUS);
    }
}
