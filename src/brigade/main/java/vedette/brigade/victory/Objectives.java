package vedette.brigade.victory;

import java.util.List;
import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Victory;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Piece;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** Who holds each objective, and who believes so. A marker in one may be a dummy, so the two can differ. */
public final class Objectives {
    private static final Slice<String> HOLDERS = Slice.lasting("victory.holders", Codec.TEXT);

    private Objectives() {}

    static String holder(Situation known, Victory.Objective objective) {
        return holder(known, objective.hex(), objective.holder());
    }

    /** The side whose troops were the last in a hex that is kept up to date, or else its holder at the start. */
    public static String holder(Situation known, Hex hex, String first) {
        return known.get(HOLDERS, hex.toString()).orElse(first);
    }

    static void update(Play play) {
        play.scenario().victory().objectives().forEach(objective -> update(play, objective.hex(), objective.holder()));
    }

    public static void update(Play play, Hex hex, String first) {
        taker(play, hex, first).ifPresent(side -> play.put(HOLDERS, hex.toString(), side));
        for (Seat seat : play.scenario().seats()) {
            taker(play.knownTo(seat.id()), hex, first)
                    .ifPresent(side -> play.believe(seat.id(), HOLDERS, hex.toString(), side));
        }
    }

    /** A holder keeps a hex that he shares under a truce. */
    private static Optional<String> taker(Situation situation, Hex hex, String first) {
        List<String> present = situation.board().at(hex).stream()
                .filter(piece ->
                        piece.isTroops() && piece.knownArm().filter(Arm::fights).isPresent())
                .map(Piece::side)
                .sorted()
                .toList();
        return present.stream().findFirst().filter(side -> !present.contains(holder(situation, hex, first)));
    }
}
