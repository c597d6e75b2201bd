package vedette.api.map;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import vedette.api.map.Picture.Pin;

/**
 * Where the hexes lie on a picture: an affine transform from a hex's axial coordinates to pixels. The centre of a hex
 * is at {@code (x0 + q * xq + r * xr, y0 + q * yq + r * yr)}.
 */
public record Fit(double x0, double xq, double xr, double y0, double yq, double yr) {
    private static final double COLUMN = Math.sqrt(3) / 2;

    /** Pins that spread across their line by less than this share of its length say nothing of stretch or shear. */
    private static final double NARROWEST = 0.1;

    /**
     * The fit of least squares. Two pins, or more that are nearly in a line, only move, turn and scale the grid; others
     * stretch and shear it too. Empty unless the pins make hexes of at least a pixel.
     */
    public static Optional<Fit> of(List<Pin> pins) {
        double ee = spread(pins, Fit::east, Fit::east);
        double es = spread(pins, Fit::east, Fit::south);
        double ss = spread(pins, Fit::south, Fit::south);
        double xe = spread(pins, Pin::x, Fit::east);
        double xs = spread(pins, Pin::x, Fit::south);
        double ye = spread(pins, Pin::y, Fit::east);
        double ys = spread(pins, Pin::y, Fit::south);
        double area = ee * ss - es * es;
        Fit fit;
        if (area > Math.pow(NARROWEST * (ee + ss), 2)) {
            fit = through(
                    pins,
                    (xe * ss - xs * es) / area,
                    (xs * ee - xe * es) / area,
                    (ye * ss - ys * es) / area,
                    (ys * ee - ye * es) / area);
        } else {
            double cos = (xe + ys) / (ee + ss);
            double sin = (ye - xs) / (ee + ss);
            fit = through(pins, cos, -sin, sin, cos);
        }
        return Optional.of(fit).filter(found -> Double.isFinite(found.pitch()) && found.pitch() >= 1);
    }

    public double x(Hex hex) {
        return x0 + hex.q() * xq + hex.r() * xr;
    }

    public double y(Hex hex) {
        return y0 + hex.q() * yq + hex.r() * yr;
    }

    /** The pixels from one hex's centre to the next, on average. */
    public double pitch() {
        return Math.sqrt(Math.abs(xq * yr - xr * yq) / COLUMN);
    }

    /** How many pixels a pin is from where this fit puts its hex. */
    public double miss(Pin pin) {
        return Math.hypot(pin.x() - x(pin.hex()), pin.y() - y(pin.hex()));
    }

    /** The root mean square of the pins' misses. */
    public double error(List<Pin> pins) {
        return Math.sqrt(mean(pins, pin -> miss(pin) * miss(pin)));
    }

    /** The fit with these pixels to a hex eastwards and southwards that passes through the middle of the pins. */
    private static Fit through(List<Pin> pins, double xEast, double xSouth, double yEast, double ySouth) {
        double east = mean(pins, Fit::east);
        double south = mean(pins, Fit::south);
        return new Fit(
                mean(pins, Pin::x) - xEast * east - xSouth * south,
                xEast * COLUMN + xSouth / 2,
                xSouth,
                mean(pins, Pin::y) - yEast * east - ySouth * south,
                yEast * COLUMN + ySouth / 2,
                ySouth);
    }

    private static double east(Pin pin) {
        return pin.hex().q() * COLUMN;
    }

    private static double south(Pin pin) {
        return pin.hex().r() + pin.hex().q() / 2.0;
    }

    /** The covariance of two measures. */
    private static double spread(List<Pin> pins, ToDoubleFunction<Pin> one, ToDoubleFunction<Pin> other) {
        double oneMean = mean(pins, one);
        double otherMean = mean(pins, other);
        return mean(pins, pin -> (one.applyAsDouble(pin) - oneMean) * (other.applyAsDouble(pin) - otherMean));
    }

    private static double mean(List<Pin> pins, ToDoubleFunction<Pin> measure) {
        return pins.stream().mapToDouble(measure).average().orElse(0);
    }
}
