package vedette.client.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vedette.api.text.Html;

/** Draws a chart for a web page. Each line has its own dashes and is named at its end, so none is told by colour alone. */
final class SvgChart {
    private static final int LEFT = 56;
    private static final int RIGHT = 560;
    private static final int TOP = 14;
    private static final int FOOT = 214;
    private static final int GRID_LINES = 4;
    private static final int MOST_TIMES = 5;
    private static final int LINE_HEIGHT = 14;
    private static final List<String> INKS = List.of("#2f5496", "#a5301f", "#35684a", "#7a4f9a", "#9a6a00", "#23211d");
    private static final List<String> DASHES = List.of("none", "8 4", "2 4", "10 3 2 3");

    private final ReportChart chart;
    private final double least;
    private final double step;

    SvgChart(ReportChart chart) {
        this.chart = chart;
        DoubleSummaryStatistics range = chart.series().stream()
                .flatMap(line -> line.values().stream())
                .mapToDouble(value -> value)
                .summaryStatistics();
        least = Math.floor(Math.min(0, range.getMin()));
        double rough = Math.max(1, (range.getMax() - least) / GRID_LINES);
        double unit = Math.pow(10, Math.floor(Math.log10(rough)));
        step = Math.ceil(rough / unit) * unit;
    }

    String markup() {
        List<String> parts = new ArrayList<>();
        for (int line = 0; line <= GRID_LINES; line++) {
            double value = least + line * step;
            parts.add(format("<path d=\"M%d %.1fH%d\" stroke=\"#d3cbb5\"/>", LEFT, y(value), RIGHT));
            parts.add(text(LEFT - 6, y(value) + 4, "end", format("%,.0f", value)));
        }
        for (int turn = 0; turn < chart.times().size(); turn += (chart.times().size() + MOST_TIMES - 1) / MOST_TIMES) {
            parts.add(text(x(turn), FOOT + 18, "middle", chart.times().get(turn)));
        }
        double named = -LINE_HEIGHT;
        for (ReportChart.Series line : chart.series().stream()
                .sorted(Comparator.comparingDouble(SvgChart::last).reversed())
                .toList()) {
            int index = chart.series().indexOf(line);
            String points = IntStream.range(0, line.values().size())
                    .mapToObj(
                            turn -> format("%.1f,%.1f", x(turn), y(line.values().get(turn))))
                    .collect(Collectors.joining(" "));
            parts.add(format(
                    "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2.5\" stroke-dasharray=\"%s\"/>",
                    points, INKS.get(index % INKS.size()), DASHES.get(index % DASHES.size())));
            named = Math.max(named + LINE_HEIGHT, y(last(line)) + 4);
            parts.add(text(
                    RIGHT + 8,
                    named,
                    "start",
                    line.side().name() + " "
                            + new java.text.DecimalFormat(
                                            "#,##0.#", java.text.DecimalFormatSymbols.getInstance(Locale.ROOT))
                                    .format(last(line))));
        }
        return Html.around(
                "svg viewBox=\"0 0 700 240\" role=\"img\" font-size=\"12\"",
                Html.text("title", chart.title()),
                String.join("\n", parts));
    }

    private static double last(ReportChart.Series line) {
        return line.values().get(line.values().size() - 1);
    }

    private double x(int turn) {
        return LEFT + (double) (RIGHT - LEFT) * turn / Math.max(1, chart.times().size() - 1);
    }

    private double y(double value) {
        return FOOT - (FOOT - TOP) * (value - least) / (step * GRID_LINES);
    }

    private static String text(double x, double y, String anchor, String words) {
        return Html.text(format("text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\"", x, y, anchor), words);
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
