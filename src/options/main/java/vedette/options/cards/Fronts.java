package vedette.options.cards;

import java.util.List;
import vedette.brigade.turn.PlainSight;
import vedette.engine.data.Slice;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Truth;

/** A long line of battle is several fronts, whose hours pass side by side. Each adds a usual budget, and a card. */
final class Fronts {
    private static final int CONTACT = 6;
    private static final int HEXES_TO_A_FRONT = 4;
    static final int MOST = 8;

    private Fronts() {}

    /** This turn's budget and hand: the scenario's, or what the fronts call for if that is more. */
    static Schedule.Terms terms(Truth truth) {
        Schedule schedule = truth.policy(Schedule.POLICY);
        Schedule.Terms given = schedule.at(truth.clock());
        int fronts = Addition.FRONTS.isOn(truth) && !truth.isNight()
                ? (truth.hasMap()
                        ? count(truth)
                        : truth.get(TableCards.FRONTS, Slice.ONLY).orElse(0))
                : 0;
        return fronts < 2
                ? given
                : new Schedule.Terms(
                        Math.max(given.budget(), fronts * schedule.usual().budget()),
                        Math.max(given.hand(), schedule.usual().hand() + fronts));
    }

    /** Only what both sides see is counted. The side with less in contact decides, so a thin screen keeps the turn short. */
    private static int count(Truth truth) {
        List<Stand> seen = PlainSight.stands(truth, stand -> true);
        long hexes = truth.scenario().sides().stream()
                .mapToLong(side -> seen.stream()
                        .filter(own -> own.side().equals(side.id()))
                        .map(Stand::hex)
                        .distinct()
                        .filter(hex -> seen.stream()
                                .anyMatch(other -> !other.side().equals(side.id())
                                        && other.hex().distanceTo(hex) <= CONTACT))
                        .count())
                .min()
                .orElse(0);
        return (int) Math.min(MOST, hexes / HEXES_TO_A_FRONT);
    }
}
