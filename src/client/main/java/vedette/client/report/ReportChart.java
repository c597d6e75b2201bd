package vedette.client.report;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.scenario.Side;
import vedette.api.scenario.Timetable;

/** A figure for each side, turn by turn. */
public record ReportChart(String title, List<String> times, List<Series> series) {
    /** One side's line. */
    public record Series(Side side, List<Double> values) {}

    public static List<ReportChart> of(BattleReport report) {
        return List.of(
                of(
                        report,
                        "Victory points",
                        (turn, side) -> turn.points().get(side).approximate()),
                of(report, "Men lost", (turn, side) -> (double) turn.men().get(side)));
    }

    /** Each turn's figure stands at the time when it ended. */
    private static ReportChart of(
            BattleReport report, String title, BiFunction<BattleReport.Turn, Integer, Double> figure) {
        Timetable timetable = report.scenario().timetable();
        List<Side> sides = report.scenario().sides();
        return new ReportChart(
                title,
                Stream.concat(
                                Stream.of(timetable.start()),
                                report.turns().stream().skip(1).map(turn -> timetable.after(turn.time())))
                        .map(timetable::stamp)
                        .toList(),
                IntStream.range(0, sides.size())
                        .mapToObj(side -> new Series(
                                sides.get(side),
                                report.turns().stream()
                                        .map(turn -> figure.apply(turn, side))
                                        .toList()))
                        .toList());
    }
}
