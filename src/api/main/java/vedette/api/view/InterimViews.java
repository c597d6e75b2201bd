package vedette.api.view;

import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.command.Dispatch;
import vedette.api.fact.PieceState;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;

/** Makes a seat's view at moments between two of its real ones, so that no panel tells an outcome early. */
public final class InterimViews {
    private final SeatView before;
    private final SeatView after;
    private final Pieces first;
    private final Pieces last;
    private final Map<String, List<Counter>> firstCounters;
    private final Map<String, List<Counter>> lastCounters;
    private final Map<String, RosterSheet.Row> lastRows = new HashMap<>();

    public InterimViews(SeatView before, SeatView after) {
        this.before = before;
        this.after = after;
        first = Pieces.of(before);
        last = Pieces.of(after);
        firstCounters = byPiece(before);
        lastCounters = byPiece(after);
        after.rosters().stream()
                .flatMap(sheet -> sheet.sections().stream())
                .flatMap(section -> section.rows().stream())
                .forEach(row -> lastRows.put(row.unit(), row));
    }

    /** The view with some pieces on the map, and a log of some length. */
    public SeatView at(Pieces pieces, int told) {
        List<Dispatch> log = after.dispatches().subList(0, told);
        LocalDateTime clock =
                told > before.dispatches().size() ? log.get(told - 1).time() : before.clock();
        SeatView weather = clock.equals(after.clock()) ? after : before;
        SeatView asked = after.over() ? before : after;
        return new SeatView(
                after.seat(),
                clock,
                weather.light(),
                weather.sightLimit(),
                weather.treeDepth(),
                after.seeded(),
                asked.waitingFor(),
                after.prompt(),
                false,
                counters(pieces),
                overlays(log),
                rosters(pieces),
                before.tracks(),
                before.hand(),
                log,
                told - before.dispatches().size(),
                before.score(),
                Optional.empty(),
                before.sheets(),
                before.styles(),
                after.asides(),
                before.records(),
                List.of());
    }

    private static Map<String, List<Counter>> byPiece(SeatView view) {
        return view.counters().stream()
                .collect(Collectors.groupingBy(Counter::id, LinkedHashMap::new, Collectors.toList()));
    }

    public List<Counter> counters(Pieces pieces) {
        return Stream.of(
                        lastCounters.keySet(),
                        firstCounters.keySet(),
                        pieces.byId().keySet())
                .flatMap(Set::stream)
                .distinct()
                .flatMap(id -> pieces.find(id).stream())
                .flatMap(piece -> counters(piece).stream())
                .toList();
    }

    private List<Counter> counters(PieceState piece) {
        List<Counter> was = firstCounters.getOrDefault(piece.id(), List.of());
        List<Counter> will = lastCounters.getOrDefault(piece.id(), List.of());
        if (first.find(piece.id()).equals(Optional.of(piece))) {
            return was;
        }
        if (last.find(piece.id()).equals(Optional.of(piece))) {
            return will;
        }
        Optional<Counter> like = Stream.concat(was.stream(), will.stream()).findFirst();
        // It keeps the badges that it has both before and after, since no fact says when another comes or goes.
        List<Badge> badges = Stream.concat(
                        Badge.of(piece.morale()).stream(),
                        was.stream()
                                .limit(1)
                                .flatMap(counter -> counter.badges().stream())
                                .filter(badge -> !badge.kind().equals(Badge.MORALE)
                                        && will.stream().anyMatch(counter -> counter.has(badge.kind()))))
                .toList();
        return IntStream.range(0, piece.hexes().size())
                .mapToObj(part -> new Counter(
                        piece.id(),
                        piece.side(),
                        piece.face(),
                        piece.hexes().get(part),
                        piece.name(),
                        piece.arm(),
                        piece.levels().get(part),
                        like.flatMap(Counter::rating),
                        piece.morale(),
                        piece.stars(),
                        piece.formation(),
                        piece.facing(),
                        part == 0 ? piece.tail() : List.of(),
                        badges,
                        Optional.empty(),
                        List.of()))
                .toList();
    }

    /** An objective changes its colour when it is told to be taken. Whatever else changes is left out until the end. */
    private List<Overlay> overlays(List<Dispatch> log) {
        Set<Hex> taken = log.subList(before.dispatches().size(), log.size()).stream()
                .flatMap(dispatch -> dispatch.facts().stream())
                .flatMap(fact ->
                        fact instanceof RuleFact.ObjectiveTaken objective ? Stream.of(objective.at()) : Stream.empty())
                .collect(Collectors.toSet());
        Predicate<Overlay> objective = overlay -> overlay.kind().equals("objective");
        Predicate<Overlay> fallen = objective.and(overlay -> taken.containsAll(overlay.hexes()));
        return Stream.concat(
                        before.overlays().stream()
                                .filter(objective.or(after.overlays()::contains).and(fallen.negate())),
                        after.overlays().stream().filter(fallen))
                .toList();
    }

    public List<RosterSheet> rosters(Pieces pieces) {
        return before.rosters().stream()
                .map(sheet -> sheet.withRows(row -> row(row, pieces.find(row.unit()))))
                .toList();
    }

    private RosterSheet.Row row(RosterSheet.Row row, Optional<PieceState> piece) {
        RosterSheet.Row end = lastRows.getOrDefault(row.unit(), row);
        if (piece.isEmpty()) {
            return row.hex().isPresent() ? end : row;
        }
        PieceState now = piece.get();
        if (now.casualties() == row.casualties() && now.stragglers() == row.stragglers()) {
            return row;
        }
        String level = now.levels().stream().map(row.arm()::levelText).collect(Collectors.joining("-"));
        return new RosterSheet.Row(
                row.unit(),
                row.name(),
                row.arm(),
                row.boxes(),
                now.casualties(),
                now.stragglers(),
                row.wreckedAt(),
                level,
                row.rating(),
                row.hex(),
                row.status(),
                row.badges());
    }
}
