package vedette.options.concealment;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.options.shared.Decoys;
import vedette.options.shared.Deployments;

/** Makes dummies: two markers with nothing under them. */
final class Dummies {
    private Dummies() {}

    /** Why a seat may not put a dummy in a hex, if it may not. */
    static Optional<Refusal> objection(Situation known, String side, Hex hex) {
        boolean anchored = Stream.concat(
                        known.board().stands().stream()
                                .filter(stand ->
                                        stand.isTroops() && stand.side().equals(side))
                                .map(Stand::hex),
                        Deployments.entryHexes(known, side))
                .anyMatch(anchor -> anchor.distanceTo(hex) <= 1);
        if (!anchored) {
            return Refusal.of(
                    Concealment.ID, "A marker must be placed within one hex of your own units or entry hexes.");
        }
        return Concealment.besideEnemy(known, side, List.of(hex))
                .or(() -> Markers.shortage(known, side, Markers.TO_A_DUMMY));
    }

    static void place(Play play, Seat seat, String forceId, Arm arm, Hex hex) {
        Unit dummy = Decoys.next(play, seat, forceId, arm, hex);
        play.update(dummy);
        Markers.set(play, dummy, Markers.TO_A_DUMMY);
    }
}
