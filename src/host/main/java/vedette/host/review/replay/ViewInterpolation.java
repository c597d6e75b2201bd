package vedette.host.review.replay;

import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.command.Dispatch;
import vedette.api.map.Hex;
import vedette.api.scenario.Timetable;
import vedette.api.view.Counter;
import vedette.api.view.InterimViews;
import vedette.api.view.Offers;
import vedette.api.view.Pieces;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;

/**
 * A view part of the way from one keyframe to the next. Each piece changes by its facts, or in a log with none at the dispatch that tells of it, so the blend holds nothing that the two keyframes and the log do not.
 *
 * @param stretch the dispatches between the two
 */
record ViewInterpolation(SeatView before, SeatView after, List<Dispatch> stretch) {
    private record Blend(List<Counter> counters, List<RosterSheet> rosters) {}

    /**
     * The view when the log has reached a dispatch, which is the {@code reached}th of the stretch.
     *
     * @param withFleeting whether the viewer may see again what is shown only once
     */
    SeatView at(int reached, List<Dispatch> log, Timetable timetable, boolean withFleeting) {
        boolean whole = reached >= stretch.size();
        SeatView base = whole ? after : before;
        Blend blend = whole ? new Blend(after.counters(), after.rosters()) : blend(reached);
        LocalDateTime clock =
                log.isEmpty() ? base.clock() : log.get(log.size() - 1).time();
        return new SeatView(
                base.seat(),
                clock,
                timetable.light(clock),
                timetable.sightLimit(clock),
                base.treeDepth(),
                base.seeded(),
                List.of(),
                Optional.empty(),
                false,
                blend.counters(),
                base.overlays(),
                blend.rosters(),
                base.tracks(),
                base.hand(),
                log,
                Math.min(1, log.size()),
                base.score(),
                base.result(),
                base.sheets().stream()
                        .filter(sheet -> withFleeting || !sheet.fleeting())
                        .toList(),
                base.styles(),
                Offers.NONE,
                base.records(),
                List.of());
    }

    private Blend blend(int reached) {
        if (stretch.stream().anyMatch(dispatch -> !dispatch.facts().isEmpty())) {
            Pieces pieces = Pieces.of(before)
                    .after(stretch.stream()
                            .limit(reached)
                            .flatMap(dispatch -> dispatch.facts().stream())
                            .toList());
            InterimViews views = new InterimViews(before, after);
            return new Blend(views.counters(pieces), views.rosters(pieces));
        }
        Predicate<String> changed = changedBy(reached)::contains;
        return new Blend(
                Stream.concat(
                                before.counters().stream().filter(counter -> !changed.test(counter.id())),
                                after.counters().stream().filter(counter -> changed.test(counter.id())))
                        .toList(),
                rosters(changed));
    }

    private Set<String> changedBy(int reached) {
        Map<String, List<Hex>> from = places(before);
        Map<String, List<Hex>> to = places(after);
        return Stream.concat(from.keySet().stream(), to.keySet().stream())
                .filter(id -> telling(from.getOrDefault(id, List.of()), to.getOrDefault(id, List.of())) < reached)
                .collect(Collectors.toSet());
    }

    /** The dispatch that tells of a piece: its own move, or else the last that ends where it does. */
    private int telling(List<Hex> from, List<Hex> to) {
        int found = stretch.size();
        for (int index = 0; index < stretch.size(); index++) {
            List<Hex> hexes = stretch.get(index).hexes();
            if (!hexes.isEmpty() && (to.isEmpty() ? from : to).contains(hexes.get(hexes.size() - 1))) {
                found = index;
                if (hexes.size() > 1 && from.contains(hexes.get(0))) {
                    break;
                }
            }
        }
        return found;
    }

    private static Map<String, List<Hex>> places(SeatView view) {
        return view.counters().stream()
                .collect(Collectors.groupingBy(Counter::id, Collectors.mapping(Counter::hex, Collectors.toList())));
    }

    private List<RosterSheet> rosters(Predicate<String> changed) {
        Map<String, RosterSheet.Row> later = new HashMap<>();
        after.rosters().stream()
                .flatMap(sheet -> sheet.sections().stream())
                .flatMap(section -> section.rows().stream())
                .filter(row -> changed.test(row.unit()))
                .forEach(row -> later.put(row.unit(), row));
        return before.rosters().stream()
                .map(sheet -> sheet.withRows(row -> later.getOrDefault(row.unit(), row)))
                .toList();
    }
}
