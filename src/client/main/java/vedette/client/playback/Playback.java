package vedette.client.playback;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.api.fact.PieceFact;
import vedette.api.fact.PieceState;
import vedette.api.view.InterimViews;
import vedette.api.view.Pieces;
import vedette.api.view.SeatView;
import vedette.client.LogComparison;

/** What a seat watches between two of its views. It is made from those alone, so it shows nothing that they do not. */
public final class Playback {
    private final List<Beat> beats;
    private final SeatView end;
    private final Optional<InterimViews> interim;

    private Playback(List<Beat> beats, SeatView end, Optional<InterimViews> interim) {
        this.beats = beats;
        this.end = end;
        this.interim = interim;
    }

    /** Whether a view's log goes on from an earlier one's, as it does unless something was undone. */
    public static boolean follows(SeatView before, SeatView after) {
        return before.seat().equals(after.seat())
                && LogComparison.inCommon(before.dispatches(), after.dispatches())
                        == before.dispatches().size();
    }

    /** Where a change came with no facts, as in an old save, the dispatches are shown over the last. */
    public static Playback between(SeatView before, SeatView after) {
        int first = LogComparison.inCommon(before.dispatches(), after.dispatches());
        List<Dispatch> fresh =
                after.dispatches().subList(first, after.dispatches().size());
        if (!follows(before, after)
                || (Pieces.factsBetween(before, after).isEmpty()
                        && !Pieces.of(before).equals(Pieces.of(after)))) {
            return over(after, fresh);
        }
        BeatCutter cutter = new BeatCutter(Pieces.of(before), first);
        int played = before.untold().size();
        for (Dispatch dispatch : fresh) {
            cutter.add(dispatch, dispatch.facts().stream().skip(played).toList());
            played = 0;
        }
        return new Playback(
                cutter.finish(after.untold().stream().skip(played).toList()),
                after,
                Optional.of(new InterimViews(before, after)));
    }

    /** Points at some dispatches in turn, on a map that stays as it is. */
    public static Playback over(SeatView view, List<Dispatch> dispatches) {
        Pieces pieces = Pieces.of(view);
        return new Playback(
                dispatches.stream()
                        .map(dispatch -> new Beat(
                                Beat.Kind.NOTE,
                                List.of(dispatch),
                                List.of(),
                                pieces,
                                pieces,
                                view.dispatches().size()))
                        .toList(),
                view,
                Optional.empty());
    }

    public List<Beat> beats() {
        return beats;
    }

    /** The view that it ends on. */
    public SeatView end() {
        return end;
    }

    /** Whether the counters stay where they are, so that only arrows can show what happened. */
    public boolean isStill() {
        return interim.isEmpty();
    }

    public List<Dispatch> dispatches() {
        return beats.stream().flatMap(beat -> beat.dispatches().stream()).toList();
    }

    /**
     * What lies on the map and the rosters during a beat. A piece that glides lies where it will halt.
     *
     * @param decided whether a fight's outcome shows yet
     */
    public SeatView scene(Beat beat, boolean decided) {
        if (beat.isFight() && !decided) {
            return interim.map(views -> views.at(
                            beat.before(), beat.told() - beat.dispatches().size()))
                    .orElse(end);
        }
        SortedMap<String, PieceState> pieces = new TreeMap<>(beat.after().byId());
        List<Fact> stayed = beat.facts().stream()
                .filter(fact -> !(fact instanceof PieceFact.Vanished))
                .toList();
        for (Glide glide : beat.glides()) {
            (glide.vanishes() ? beat.before().after(stayed) : beat.after())
                    .find(glide.piece())
                    .map(piece -> glide.path().size() == 1
                            ? piece
                            : piece.placed(piece.hexes(), piece.levels(), List.of(), piece.formation()))
                    .ifPresent(piece -> pieces.put(piece.id(), piece));
        }
        return interim.map(views -> views.at(new Pieces(pieces), beat.told())).orElse(end);
    }
}
