package vedette.client.report;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import vedette.api.army.Force;
import vedette.api.scenario.Scenario;
import vedette.api.text.Html;
import vedette.api.view.Result;
import vedette.client.ClockText;
import vedette.client.Standing;

/** An after-action report as one web page, which needs no other file. */
public final class ReportPage {
    private static final String STYLE = """
            body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; background: #f7f4ec; color: #23211d; font: 1rem/1.5 system-ui, sans-serif; }
            h1, h2, figcaption { font-family: Palatino, Georgia, serif; font-weight: normal; }
            h1 { margin: 0; font-size: 2.2rem; }
            h2 { margin-top: 2.4rem; border-bottom: 1px solid #a39a82; }
            table { width: 100%; border-collapse: collapse; }
            th, td { padding: .25rem .6rem; text-align: left; vertical-align: top; border-bottom: 1px solid #e9e3d3; }
            .story th { white-space: nowrap; font-weight: normal; color: #55514a; }
            .figures td + td, .figures th + th { text-align: right; font-variant-numeric: tabular-nums; }
            .marked { font-weight: bold; background: #fbf0c9; }
            figure { margin: 1.4rem 0; }
            img, svg { width: 100%; }
            """;

    private ReportPage() {}

    /** {@code picture} paints a moment as a JPEG file's bytes. */
    public static byte[] of(BattleReport report, Function<BattleReport.Moment, byte[]> picture) {
        Scenario scenario = report.scenario();
        Result result = report.end().result().orElseThrow();
        return String.join(
                        "\n",
                        Html.opening(true),
                        Html.text("title", scenario.title() + ": after-action report"),
                        Html.around("style", STYLE),
                        "</head>\n<body>",
                        Html.text(
                                "p",
                                scenario.title() + " · "
                                        + ClockText.dateAndTime(report.end().clock())),
                        Html.text("h1", result.title()),
                        Html.text("p", result.explanation()),
                        ladder(Standing.of(scenario, report.end())),
                        Html.text("h2", "The story of the battle"),
                        story(report),
                        Html.text("h2", "Turning points"),
                        Html.each(report.moments(), moment -> figure(moment.title(), picture.apply(moment))),
                        Html.each(
                                ReportChart.of(report),
                                chart -> Html.text("h2", chart.title()) + new SvgChart(chart).markup()),
                        Html.text("h2", "Losses"),
                        losses(report),
                        Html.each(
                                List.copyOf(report.unknown().entrySet()),
                                side -> Html.text("h2", "What the " + side.getKey() + " side never knew")
                                        + Html.each(side.getValue(), line -> Html.text("p", line))),
                        "</body>\n</html>\n")
                .getBytes(StandardCharsets.UTF_8);
    }

    /** A number of men: "2,300". */
    public static String men(int men) {
        return String.format(Locale.ROOT, "%,d", men);
    }

    private static String ladder(Standing standing) {
        return Html.around(
                "table",
                Html.each(
                        standing.isGraded() ? standing.levels() : List.<Standing.Level>of(),
                        level -> row(level.title().equals(standing.ifEndedNow()), level.title(), level.needs())));
    }

    private static String story(BattleReport report) {
        return Html.around(
                "table class=\"story\"",
                Html.each(
                        report.turns().stream()
                                .filter(turn -> !turn.story().isEmpty())
                                .toList(),
                        turn -> Html.around(
                                "tr",
                                Html.text("th", report.scenario().timetable().stamp(turn.time())),
                                Html.text("td", turn.told()))));
    }

    private static String figure(String title, byte[] jpeg) {
        return Html.around(
                "figure",
                "<img alt=\"The true map\" src=\"data:image/jpeg;base64,"
                        + Base64.getEncoder().encodeToString(jpeg) + "\">",
                Html.text("figcaption", title));
    }

    private static String losses(BattleReport report) {
        return Html.around(
                "table class=\"figures\"",
                Html.around(
                        "tr",
                        Html.each(
                                List.of("Force", "Men lost", report.historyHeading()),
                                heading -> Html.text("th", heading))),
                Html.each(
                        report.losses(),
                        loss -> row(
                                loss.force().echelon() == Force.Echelon.ARMY,
                                loss.force().name(),
                                men(loss.men()),
                                loss.inHistory().map(ReportPage::men).orElse(""))));
    }

    private static String row(boolean marked, String... cells) {
        return Html.around(
                marked ? "tr class=\"marked\"" : "tr", Html.each(List.of(cells), cell -> Html.text("td", cell)));
    }
}
