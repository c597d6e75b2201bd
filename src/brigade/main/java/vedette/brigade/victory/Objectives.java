package vedette.brigade.victory;

import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Victory;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Piece;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** Who holds each objective, and who believes so. A marker in one may be a dummy, so the two can differ. */
final class Objectives {
    private static final Slice<String> HOLDERS = Slice.lasting("victory.holders", Codec.TEXT);

    private Objectives() {}

    static String holder(Situation known, Victory.Objective objective) {
        return known.get(HOLDERS, objective.hex().toString()).orElse(objective.holder());
    }

    static void update(Play play) {
        for (Victory.Objective objective : play.scenario().victory().objectives()) {
            String key = objective.hex().toString();
            taker(play, objective).ifPresent(side -> play.put(HOLDERS, key, side));
            for (Seat seat : play.scenario().seats()) {
                taker(play.knownTo(seat.id()), objective)
                        .ifPresent(side -> play.believe(seat.id(), HOLDERS, key, side));
            }
        }
    }

    private static Optional<String> taker(Situation situation, Victory.Objective objective) {
        return situation.board().at(objective.hex()).stream()
                .filter(piece ->
                        piece.isTroops() && piece.knownArm().filter(Arm::fights).isPresent())
                .map(Piece::side)
                .findFirst()
                .filter(side -> !side.equals(holder(situation, objective)));
    }
}
