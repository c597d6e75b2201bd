package vedette.options.stands;

import java.util.List;
import java.util.stream.Stream;
import vedette.brigade.march.March;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.options.shared.Decoys;
import vedette.options.shared.Eyes;

/**
 * One side's dummy stands. The scenario is public, so each starts in the hex of a real unit, where the enemy cannot tell
 * which of the two is which.
 *
 * @param percent how many there are for each hundred units that have taken the field
 */
record DummyStands(String side, int percent) {
    private static final int HUNDRED = 100;

    void setOut(Play play) {
        List<Piece> enemies =
                play.board().enemiesOf(side).stream().filter(Piece::isTroops).toList();
        List<Unit> fighters = fielded(play).filter(unit -> unit.arm().fights()).toList();
        long owed = fighters.isEmpty() ? 0 : owed(play, 0);
        if (owed > 0) {
            List<Unit> unseen = fighters.stream()
                    .filter(unit -> !Eyes.meetAny(play, List.of(unit.hex()), enemies))
                    .toList();
            List<Unit> models = play.shuffled(unseen.isEmpty() ? fighters : unseen, "dummy-stands", side);
            for (int i = 0; i < owed; i++) {
                play.update(copy(play, models.get(i % models.size())));
            }
        }
    }

    /** The reinforcements' share waits at their entry hex, with the march of the unit that earned it. */
    void accompany(Play play, Unit unit) {
        if (unit.side().equals(side) && unit.isTroops() && unit.arm().fights() && owed(play, 1) > 0) {
            Unit dummy = copy(play, unit).with(Presence.WAITING);
            play.update(dummy);
            March.of(play, unit).ifPresent(march -> March.give(play, dummy, march));
            play.tell(
                    Audience.side(side),
                    News.order(
                                    CommandStands.ID,
                                    "A dummy stand is ready to enter at "
                                            + play.map().describe(unit.hex()) + ".")
                            .at(unit.hex()));
        }
    }

    /** Rounded to the nearest, halves up. */
    private long owed(Play play, int entering) {
        return ((fielded(play).count() + entering) * percent + HUNDRED / 2) / HUNDRED - Decoys.made(play, side);
    }

    private Stream<Unit> fielded(Play play) {
        return play.units().stream()
                .filter(unit -> unit.side().equals(side)
                        && unit.isTroops()
                        && (unit.isOnMap() || unit.presence() == Presence.GONE));
    }

    private static Unit copy(Play play, Unit model) {
        return Decoys.next(
                play, play.scenario().seat(model.seat()), model.profile().force(), model.arm(), model.hex());
    }
}
