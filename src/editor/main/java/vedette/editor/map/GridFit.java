package vedette.editor.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.map.BattleMap;
import vedette.api.map.Fit;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.Numbering;
import vedette.api.map.Numbering.Count;
import vedette.api.map.Picture;
import vedette.api.map.Picture.Pin;
import vedette.api.map.Stagger;

/** The hex centres that have been clicked on a picture and named, and the grid that follows from them. */
record GridFit(String name, String hash, boolean upright, List<Click> clicks) {
    /** A scan may lean by so many radians before another reading of its numbers is preferred. */
    private static final double LEAN = 0.2;

    /** Between readings that fit equally well, this favours the one that the map has now. */
    private static final double HABIT = 1e-4;

    /** A hex's label as it was typed, and its centre in the picture's pixels. */
    record Click(String label, double x, double y) {
        Click {
            x = rounded(x);
            y = rounded(y);
        }

        HexNumber number() {
            return HexNumber.parse(label).orElseThrow();
        }

        Pin on(Grid grid) {
            return new Pin(
                    grid.sheets().isEmpty()
                            ? number().on(grid)
                            : grid.parse(label).orElse(new Hex(0, 0)),
                    x,
                    y);
        }
    }

    GridFit {
        clicks = List.copyOf(clicks);
    }

    /** The clicks of one of a map's pictures. */
    static GridFit of(BattleMap map, Picture picture) {
        return new GridFit(
                picture.name(),
                picture.hash(),
                picture.upright(),
                picture.pins().stream()
                        .map(pin -> new Click(map.label(pin.hex()), pin.x(), pin.y()))
                        .toList());
    }

    /** To a tenth of a pixel, which keeps a map's file tidy. */
    static double rounded(double pixels) {
        return Math.round(pixels * 10) / 10.0 + 0.0;
    }

    /** Puts a click in another's place, or at the end. */
    GridFit with(int place, Click click) {
        List<Click> changed = new ArrayList<>(without(place).clicks);
        changed.add(Math.min(place, changed.size()), click);
        return new GridFit(name, hash, upright, changed);
    }

    GridFit without(int place) {
        return new GridFit(
                name,
                hash,
                upright,
                IntStream.range(0, clicks.size())
                        .filter(i -> i != place)
                        .mapToObj(clicks::get)
                        .toList());
    }

    /** Why a label will not do for the click in a place. */
    Optional<String> objection(int place, String label) {
        Optional<HexNumber> number = HexNumber.parse(label);
        if (number.isEmpty()) {
            return Optional.of("Type the number as the hex prints it, such as 1234, 12.34, A1.10 or K12.");
        }
        if (without(place).clicks.stream().anyMatch(click -> click.number().equals(number.get()))) {
            return Optional.of("Another point is " + label + " already.");
        }
        return Optional.empty();
    }

    /** The picture as it lies under a grid; empty until the clicks give a fit. */
    Optional<Picture> on(Grid grid) {
        List<Pin> pins = clicks.stream().map(click -> click.on(grid)).toList();
        return Fit.of(pins)
                .filter(fit -> pins.stream().allMatch(pin -> grid.contains(pin.hex())))
                .map(fit -> new Picture(name, hash, pins, upright));
    }

    /**
     * The grid that the clicks tell of. A bare map takes its size, stagger and numbering from them. A painted one only
     * grows to hold them, so that a slip of the finger cannot cost any work.
     */
    Optional<Grid> grid(BattleMap map) {
        Grid now = map.grid();
        if (clicks.size() < 2) {
            return Optional.empty();
        }
        if (!now.sheets().isEmpty()) {
            return on(now).map(any -> now);
        }
        if (!MapDifferences.isBare(map)) {
            return grown(now).filter(grid -> on(grid).isPresent());
        }
        List<HexNumber> numbers = clicks.stream().map(Click::number).toList();
        List<String> labels = clicks.stream().map(Click::label).toList();
        List<Grid> readings = new ArrayList<>();
        for (Stagger stagger : Stagger.values()) {
            for (int ways = 0; ways < 8; ways++) {
                Numbering style = HexNumber.style(labels, (ways & 4) > 0)
                        .counting(new Count(0, (ways & 2) > 0), new Count(0, (ways & 1) > 0));
                spanning(numbers, stagger, style)
                        .filter(grid -> on(grid).isPresent())
                        .ifPresent(readings::add);
            }
        }
        return readings.stream().min(Comparator.comparingDouble(grid -> strain(grid) + HABIT * differences(now, grid)));
    }

    /** Whether the clicks show which lines of hexes are offset. The four corners alone may not. */
    boolean settlesStagger(Grid grid) {
        List<Integer> lines = clicks.stream()
                .map(click -> click.on(grid).hex().column())
                .distinct()
                .toList();
        return clicks.size() > 3
                && lines.size() > 2
                && lines.stream().map(line -> line % 2).distinct().count() > 1;
    }

    private Optional<Grid> grown(Grid now) {
        List<HexNumber> numbers =
                new ArrayList<>(clicks.stream().map(Click::number).toList());
        numbers.add(HexNumber.of(now, now.northWest()));
        numbers.add(HexNumber.of(now, now.southEast()));
        return Arrays.stream(Stagger.values())
                .filter(stagger -> stagger.isTurned() == now.stagger().isTurned())
                .flatMap(stagger -> spanning(numbers, stagger, now.numbering()).stream())
                .filter(grid -> (HexNumber.of(now, now.northWest()).on(grid).column()
                                        - now.northWest().column())
                                % 2
                        == 0)
                .findFirst();
    }

    private static Optional<Grid> spanning(List<HexNumber> numbers, Stagger stagger, Numbering style) {
        IntSummaryStatistics columns = numbers.stream()
                .mapToInt(number -> number.column(style.rowFirst()))
                .summaryStatistics();
        IntSummaryStatistics rows = numbers.stream()
                .mapToInt(number -> number.row(style.rowFirst()))
                .summaryStatistics();
        int across = Math.max(Regridding.SMALLEST, columns.getMax() - columns.getMin() + 1);
        int down = Math.max(Regridding.SMALLEST, rows.getMax() - rows.getMin() + 1);
        if (Math.max(across, down) > Regridding.LARGEST
                || Math.max(columns.getMin(), rows.getMin()) > Count.HIGHEST_FIRST) {
            return Optional.empty();
        }
        return Optional.of(new Grid(
                across,
                down,
                stagger,
                style.counting(
                        new Count(columns.getMin(), style.columns().backwards()),
                        new Count(rows.getMin(), style.rows().backwards()))));
    }

    /** How far a reading is from regular hexes, on an upright sheet, that pass through every click. */
    private double strain(Grid grid) {
        Picture picture = on(grid).orElseThrow();
        Fit fit = picture.fit();
        double xEast = (fit.xq() - fit.xr() / 2) * 2 / Math.sqrt(3);
        double yEast = (fit.yq() - fit.yr() / 2) * 2 / Math.sqrt(3);
        double skew = Math.hypot(xEast - fit.yr(), yEast + fit.xr());
        double lean = grid.stagger().isTurned() ? Math.atan2(fit.yr(), fit.xr()) : Math.atan2(yEast, xEast);
        return (fit.error(picture.pins()) + skew) / fit.pitch() + Math.max(0, Math.abs(lean) - LEAN);
    }

    private static long differences(Grid one, Grid other) {
        return Stream.<Function<Grid, Object>>of(
                        Grid::stagger,
                        grid -> grid.stagger().isTurned(),
                        grid -> grid.numbering().rowFirst(),
                        grid -> grid.numbering().columns().backwards(),
                        grid -> grid.numbering().rows().backwards())
                .filter(trait -> !trait.apply(one).equals(trait.apply(other)))
                .count();
    }
}
