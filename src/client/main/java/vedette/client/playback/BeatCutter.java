package vedette.client.playback;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.api.fact.PieceFact;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.api.view.Pieces;

/** Cuts a run of dispatches into beats. Like things that happen near each other, one after another, share a beat. */
final class BeatCutter {
    /** A beat keeps within so many hexes of its first, so that one screen shows it. */
    private static final int NEAR = 8;

    private static final int MOST_SHOTS = 4;
    private static final int MOST_NOTES = 3;

    private final List<Beat> beats = new ArrayList<>();
    private final List<Dispatch> dispatches = new ArrayList<>();
    private final List<Fact> facts = new ArrayList<>();
    private Beat.Kind kind = Beat.Kind.NOTE;
    private Pieces pieces;
    private int told;

    BeatCutter(Pieces start, int told) {
        pieces = start;
        this.told = told;
    }

    /** {@code fresh} are those of its facts that have not been played. */
    void add(Dispatch dispatch, List<Fact> fresh) {
        Beat.Kind own = kindOf(dispatch);
        List<Fact> rest = takeAftermath(fresh);
        if (own != Beat.Kind.RETREAT) {
            // A shot may come with the march that drew it.
            int marched = 0;
            for (int index = 0; index < rest.size(); index++) {
                marched = rest.get(index) instanceof PieceFact.Moved ? index + 1 : marched;
            }
            join(Beat.Kind.MARCH, rest.subList(0, marched));
            rest = rest.subList(marched, rest.size());
        }
        boolean result = dispatch.kind() == Dispatch.Kind.COMBAT && own == Beat.Kind.NOTE && !facts.isEmpty();
        boolean order = dispatch.kind() == Dispatch.Kind.ORDER && own == Beat.Kind.NOTE;
        boolean took = rest.stream().anyMatch(RuleFact.Attacked.class::isInstance) && kind == Beat.Kind.MARCH;
        if (!(result || order || (took && own == Beat.Kind.NOTE && dispatch.kind() != Dispatch.Kind.FIRE))) {
            begin(own, rest);
        }
        facts.addAll(rest);
        dispatches.add(dispatch);
        told++;
    }

    /** Ends the run with the facts that no dispatch has told yet. */
    List<Beat> finish(List<Fact> untold) {
        join(Beat.Kind.MARCH, takeAftermath(untold));
        close();
        return List.copyOf(beats);
    }

    /** What a fight did to its troops comes with the next dispatch, whatever that is about. It gives the other facts. */
    private List<Fact> takeAftermath(List<Fact> fresh) {
        List<Fact> rest = new ArrayList<>();
        Set<String> moved = new HashSet<>();
        boolean fought = kind != Beat.Kind.MARCH && kind != Beat.Kind.NOTE;
        for (Fact fact : fresh) {
            if (fought && fact instanceof PieceFact.StrengthChanged loss && !moved.contains(loss.piece())) {
                facts.add(fact);
            } else {
                rest.add(fact);
                if (fact instanceof PieceFact change) {
                    moved.add(change.piece());
                }
            }
        }
        return rest;
    }

    private static Beat.Kind kindOf(Dispatch dispatch) {
        for (Fact fact : dispatch.facts()) {
            if (fact instanceof RuleFact.Fired) {
                return Beat.Kind.VOLLEY;
            }
            if (fact instanceof RuleFact.Retreated) {
                return Beat.Kind.RETREAT;
            }
            if (fact instanceof RuleFact.Attacked attack && attack.stage() == RuleFact.Attacked.Stage.CLOSES) {
                return Beat.Kind.CHARGE;
            }
        }
        boolean drill = dispatch.kind() == Dispatch.Kind.ORDER
                && dispatch.facts().stream().anyMatch(PieceFact.class::isInstance);
        return drill || dispatch.kind() == Dispatch.Kind.MOVE || dispatch.kind() == Dispatch.Kind.SIGHTING
                ? Beat.Kind.MARCH
                : Beat.Kind.NOTE;
    }

    private void join(Beat.Kind next, List<Fact> more) {
        if (!more.isEmpty()) {
            begin(next, more);
            facts.addAll(more);
        }
    }

    private void begin(Beat.Kind next, List<Fact> more) {
        if (next != kind || isFull(more) || isFar(more)) {
            close();
            kind = next;
        }
    }

    private boolean isFull(List<Fact> more) {
        List<Hex> targets = Stream.concat(facts.stream(), more.stream())
                .flatMap(fact -> fact instanceof RuleFact.Fired shot ? Stream.of(shot.at()) : Stream.empty())
                .toList();
        return switch (kind) {
            case VOLLEY -> targets.size() > MOST_SHOTS || Set.copyOf(targets).size() < targets.size();
            case CHARGE -> true;
            case NOTE -> dispatches.size() >= MOST_NOTES;
            case MARCH, RETREAT -> false;
        };
    }

    /** Only moves and shots count, since what is sighted from afar need not be looked at. */
    private boolean isFar(List<Fact> more) {
        return centre(facts).flatMap(one -> centre(more).map(one::distanceTo)).orElse(0) > NEAR;
    }

    private Optional<Hex> centre(List<Fact> some) {
        return some.stream()
                .filter(fact -> fact instanceof PieceFact.Moved || fact instanceof RuleFact)
                .flatMap(fact -> Beat.places(fact, pieces))
                .findFirst();
    }

    private void close() {
        if (!facts.isEmpty() || !dispatches.isEmpty()) {
            Pieces after = pieces.after(facts);
            beats.add(new Beat(kind, List.copyOf(dispatches), List.copyOf(facts), pieces, after, told));
            pieces = after;
            facts.clear();
            dispatches.clear();
        }
    }
}
