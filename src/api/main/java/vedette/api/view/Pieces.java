package vedette.api.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.fact.Fact;
import vedette.api.fact.PieceFact;
import vedette.api.fact.PieceState;

/** The pieces on a seat's map, by its own names for them, as its facts change them one by one. */
public record Pieces(SortedMap<String, PieceState> byId) {

    public static Pieces of(SeatView view) {
        Map<String, RosterSheet.Row> rows = new HashMap<>();
        view.rosters()
                .forEach(sheet ->
                        sheet.sections().forEach(section -> section.rows().forEach(row -> rows.put(row.unit(), row))));
        SortedMap<String, PieceState> pieces = new TreeMap<>();
        view.counters().stream().collect(Collectors.groupingBy(Counter::id)).forEach((id, parts) -> {
            Counter first = parts.get(0);
            Optional<RosterSheet.Row> row = Optional.ofNullable(rows.get(id));
            pieces.put(
                    id,
                    new PieceState(
                            id,
                            first.side(),
                            first.face(),
                            first.name(),
                            first.arm(),
                            first.stars(),
                            parts.stream().map(Counter::hex).toList(),
                            parts.stream().map(Counter::level).toList(),
                            first.tail(),
                            first.formation(),
                            first.facing(),
                            first.morale(),
                            row.map(RosterSheet.Row::casualties).orElse(0),
                            row.map(RosterSheet.Row::stragglers).orElse(0)));
        });
        return new Pieces(pieces);
    }

    /** The facts that lead from one view of a seat to a later one. */
    public static List<Fact> factsBetween(SeatView before, SeatView after) {
        return Stream.concat(
                        after
                                .dispatches()
                                .subList(
                                        before.dispatches().size(),
                                        after.dispatches().size())
                                .stream()
                                .flatMap(dispatch -> dispatch.facts().stream()),
                        after.untold().stream())
                .skip(before.untold().size())
                .toList();
    }

    public Optional<PieceState> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    public Pieces after(List<Fact> facts) {
        SortedMap<String, PieceState> pieces = new TreeMap<>(byId);
        for (Fact fact : facts) {
            if (fact instanceof PieceFact change) {
                pieces.compute(
                        change.piece(),
                        (id, state) ->
                                change.applyTo(Optional.ofNullable(state)).orElse(null));
            }
        }
        return new Pieces(pieces);
    }
}
