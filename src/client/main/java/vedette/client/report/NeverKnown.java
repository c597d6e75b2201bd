package vedette.client.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.fact.Face;
import vedette.api.fact.PieceFact;
import vedette.api.fact.PieceState;
import vedette.api.review.Replay;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.api.view.Pieces;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;

/** What each side of a finished battle never found out. */
final class NeverKnown {
    private static final int MOST_NAMES = 8;

    private NeverKnown() {}

    /** Sentences, by the name of each side that has any. */
    static Map<String, List<String>> of(Scenario scenario, Replay replay) {
        SeatView truth = replay.view(Seat.UMPIRE, replay.log(Seat.UMPIRE).size());
        Map<String, List<String>> unknown = new LinkedHashMap<>();
        for (Side side : scenario.sides()) {
            List<String> seats = scenario.seats().stream()
                    .filter(seat -> seat.side().equals(side.id()) && !seat.offMap())
                    .map(Seat::id)
                    .toList();
            List<RosterSheet.Row> enemies = truth.rosters().stream()
                    .filter(sheet -> !sheet.side().equals(side.id()))
                    .flatMap(sheet -> sheet.sections().stream())
                    .flatMap(section -> section.rows().stream())
                    .filter(row -> row.arm().isBrigade())
                    .toList();
            Set<String> seen = seats.stream()
                    .flatMap(seat -> sighted(replay, seat))
                    .map(PieceState::name)
                    .collect(Collectors.toSet());
            List<String> lines = Stream.of(
                            listed(
                                    "It never identified %s.",
                                    enemies.stream()
                                            .filter(row -> row.hex().isPresent() && !seen.contains(row.name()))),
                            listed(
                                    "It was not told that it had wrecked %s.",
                                    enemies.stream()
                                            .filter(row -> row.wreckedAt() > 0
                                                    && row.casualties() + row.stragglers() >= row.wreckedAt())),
                            dummies(truth, side))
                    .flatMap(Optional::stream)
                    .toList();
            if (!lines.isEmpty()) {
                unknown.put(side.name(), lines);
            }
        }
        return unknown;
    }

    private static Stream<PieceState> sighted(Replay replay, String seat) {
        return Stream.concat(
                Pieces.of(replay.view(seat, 0)).byId().values().stream(),
                replay.log(seat).stream()
                        .flatMap(dispatch -> dispatch.facts().stream())
                        .flatMap(fact -> fact instanceof PieceFact.Sighted sighted
                                ? Stream.of(sighted.state())
                                : Stream.empty()));
    }

    private static Optional<String> listed(String sentence, Stream<RosterSheet.Row> brigades) {
        List<String> names = brigades.map(RosterSheet.Row::name).toList();
        List<String> shown = names.size() <= MOST_NAMES
                ? names
                : Stream.concat(
                                names.stream().limit(MOST_NAMES - 1),
                                Stream.of(names.size() - MOST_NAMES + 1 + " other brigades"))
                        .toList();
        return Optional.of(shown).filter(any -> !names.isEmpty()).map(some -> sentence.formatted(Names.listed(some)));
    }

    private static Optional<String> dummies(SeatView truth, Side side) {
        int dummies = (int) truth.counters().stream()
                .filter(counter ->
                        counter.face() == Face.DUMMY && !counter.side().equals(side.id()))
                .count();
        return Optional.of("At the end, "
                        + Names.counted(
                                dummies,
                                "of the markers against it was a dummy.",
                                "of the markers against it were dummies."))
                .filter(any -> dummies > 0);
    }
}
