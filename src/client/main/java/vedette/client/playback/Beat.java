package vedette.client.playback;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.api.fact.PieceFact;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.api.view.Pieces;

/**
 * Things that happen together, and are played together.
 *
 * @param dispatches those that are told by its end
 * @param told the length of the log at its end
 */
public record Beat(Kind kind, List<Dispatch> dispatches, List<Fact> facts, Pieces before, Pieces after, int told) {
    /** What chiefly happens. */
    public enum Kind {
        MARCH,
        VOLLEY,
        CHARGE,
        RETREAT,
        /** Nothing moves or fires: a card, a rally, a new turn. */
        NOTE
    }

    /** The share of a fight that passes before its outcome shows. */
    public static final double IMPACT = 0.42;

    private static final int FIGHT_MILLIS = 2100;
    private static final int HEX_MILLIS = 130;
    private static final int LONGEST_MARCH = 9;
    private static final int LONGEST_NOTE = 2200;

    public boolean isFight() {
        return kind == Kind.VOLLEY || kind == Kind.CHARGE;
    }

    /** Whether any piece moves or fights in it, so that the map before it is not the map after. */
    public boolean isAction() {
        return isFight() || !glides().isEmpty();
    }

    /** How long it lasts at the usual speed. */
    public int millis() {
        int hexes = Math.min(
                LONGEST_MARCH,
                glides().stream().mapToInt(glide -> glide.path().size()).max().orElse(0));
        return switch (kind) {
            case VOLLEY, CHARGE -> FIGHT_MILLIS;
            case MARCH -> 300 + HEX_MILLIS * hexes;
            case RETREAT -> 700 + HEX_MILLIS * hexes;
            case NOTE -> Math.min(LONGEST_NOTE, 400 + 16 * letters());
        };
    }

    private int letters() {
        return dispatches.stream()
                .mapToInt(dispatch -> dispatch.text().length())
                .sum();
    }

    public <F extends Fact> List<F> facts(Class<F> type) {
        return facts.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** The pieces that move, wheel, come or go. */
    public List<Glide> glides() {
        return isFight()
                ? List.of()
                : facts(PieceFact.class).stream()
                        .map(PieceFact::piece)
                        .distinct()
                        .flatMap(piece -> Glide.of(piece, this).stream())
                        .toList();
    }

    public List<Notice> notices() {
        return Notice.of(this);
    }

    /** Where it happens. */
    public List<Hex> hexes() {
        List<Hex> stated =
                facts.stream().flatMap(fact -> places(fact, after)).distinct().toList();
        return stated.isEmpty()
                ? dispatches.stream()
                        .flatMap(dispatch -> dispatch.hexes().stream())
                        .distinct()
                        .toList()
                : stated;
    }

    static Stream<Hex> places(Fact fact, Pieces pieces) {
        if (fact instanceof RuleFact.Fired shot) {
            return Stream.concat(Stream.of(shot.at()), shot.from().stream());
        }
        if (fact instanceof RuleFact.Attacked attack) {
            return Stream.of(attack.at(), attack.from());
        }
        if (fact instanceof RuleFact.ObjectiveTaken taken) {
            return Stream.of(taken.at());
        }
        if (fact instanceof PieceFact.Moved moved) {
            return Stream.of(
                    moved.path().get(moved.path().size() - 1), moved.path().get(0));
        }
        return fact instanceof PieceFact change
                ? pieces.find(change.piece()).stream().flatMap(piece -> piece.hexes().stream())
                : Stream.empty();
    }
}
