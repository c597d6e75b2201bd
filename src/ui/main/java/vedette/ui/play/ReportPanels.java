package vedette.ui.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import vedette.api.army.Force;
import vedette.client.report.BattleReport;
import vedette.client.report.ReportChart;
import vedette.client.report.ReportPage;
import vedette.paint.MapExcerpt;
import vedette.ui.board.FxImages;
import vedette.ui.board.MapPainters;
import vedette.ui.control.Controls;

/** The pages of an after-action report, in the window. */
final class ReportPanels {
    private static final double PICTURE_WIDTH = 700;
    private static final int MOST_TIMES = 6;

    private final BattleReport report;
    private final MapExcerpt maps;
    private final List<Image> pictures;

    /** Slow: call it off the JavaFX thread. */
    ReportPanels(BattleReport report, MapPainters field) {
        this.report = report;
        maps = new MapExcerpt(field.styles());
        pictures = report.moments().stream()
                .map(moment -> FxImages.of(maps.paint(moment.truth(), moment.hexes())))
                .toList();
    }

    /** By their titles. */
    Map<String, Supplier<Node>> pages() {
        Map<String, Supplier<Node>> pages = new LinkedHashMap<>();
        pages.put("The story", this::story);
        pages.put("Turning points", this::moments);
        pages.put(
                "Charts",
                () -> Controls.column(
                        "report-page",
                        ReportChart.of(report).stream().map(ReportPanels::chart).toArray(Node[]::new)));
        pages.put("Losses", this::losses);
        if (!report.unknown().isEmpty()) {
            pages.put("Never known", this::unknown);
        }
        return pages;
    }

    /** Slow: call it off the JavaFX thread. */
    byte[] webPage() {
        return ReportPage.of(report, moment -> maps.jpeg(moment.truth(), moment.hexes()));
    }

    private Node story() {
        return Controls.column(
                "report-page",
                report.turns().stream()
                        .filter(turn -> !turn.story().isEmpty())
                        .map(turn -> Controls.row(
                                "report-turn",
                                Controls.figure(report.scenario().timetable().stamp(turn.time()), "muted"),
                                Controls.paragraph(turn.told())))
                        .toArray(Node[]::new));
    }

    private Node moments() {
        VBox page = Controls.column("report-page");
        for (int index = 0; index < pictures.size(); index++) {
            ImageView picture = new ImageView(pictures.get(index));
            picture.setFitWidth(PICTURE_WIDTH);
            picture.setPreserveRatio(true);
            page.getChildren()
                    .addAll(Controls.paragraph(report.moments().get(index).title(), "strong"), picture);
        }
        return page;
    }

    private static Node chart(ReportChart figures) {
        int last = Math.max(1, figures.times().size() - 1);
        NumberAxis times = new NumberAxis(0, last, Math.ceil((double) last / MOST_TIMES));
        times.setMinorTickVisible(false);
        times.setTickLabelFormatter(new StringConverter<>() {
            @Override
            public String toString(Number turn) {
                return figures.times().get(Math.min(figures.times().size() - 1, turn.intValue()));
            }

            @Override
            public Number fromString(String time) {
                return figures.times().indexOf(time);
            }
        });
        LineChart<Number, Number> chart = new LineChart<>(times, new NumberAxis());
        chart.setTitle(figures.title());
        chart.setAnimated(false);
        for (ReportChart.Series series : figures.series()) {
            XYChart.Series<Number, Number> line = new XYChart.Series<>();
            line.setName(series.side().name());
            IntStream.range(0, series.values().size())
                    .forEach(turn -> line.getData()
                            .add(new XYChart.Data<>(turn, series.values().get(turn))));
            chart.getData().add(line);
        }
        return chart;
    }

    private Node losses() {
        VBox page = Controls.column("ledger-side", line("ledger-total", "Force", "Men lost", report.historyHeading()));
        report.losses()
                .forEach(loss -> page.getChildren()
                        .add(line(
                                loss.force().echelon() == Force.Echelon.ARMY ? "army-line" : "ledger-line",
                                loss.force().name(),
                                ReportPage.men(loss.men()),
                                loss.inHistory().map(ReportPage::men).orElse(""))));
        return page;
    }

    private static Node line(String style, String force, String men, String real) {
        return Controls.row(
                style,
                Controls.label(force),
                Controls.spring(),
                Controls.figure(men, "men"),
                Controls.figure(real, "men"));
    }

    private Node unknown() {
        VBox page = Controls.column("report-page");
        report.unknown().forEach((side, lines) -> {
            page.getChildren().add(Controls.label("The " + side + " side", "heading"));
            lines.forEach(line -> page.getChildren().add(Controls.paragraph(line)));
        });
        return page;
    }
}
