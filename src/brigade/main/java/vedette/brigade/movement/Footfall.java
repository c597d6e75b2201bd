package vedette.brigade.movement;

import java.util.List;
import vedette.api.army.Arm;
import vedette.api.map.Hex;
import vedette.brigade.extension.Brigade;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Play;

/** Puts a unit into its new position, whether it went by choice or by force. */
public final class Footfall {
    private Footfall() {}

    /** Moves the unit and the leaders who ride with it, lets the seats look, and lets the rules react. */
    public static void land(Play play, Unit before, Unit after) {
        if (!before.isOnMap()) {
            Brigade.announce(play, Brigade.ARRIVING, before);
        }
        play.update(after);
        boolean entered = !before.isOnMap()
                || !before.position().hexes().containsAll(after.position().hexes());
        if (before.isOnMap() && !after.arm().isStaff() && !before.hex().equals(after.hex())) {
            bringLeaders(play, before, after.hex());
        }
        play.look();
        if (entered && play.unit(after.id()).isOnMap()) {
            Brigade.announce(play, Brigade.ENTERED, after);
            play.look();
        }
    }

    /** A leader rides with the last of his seat's pieces to leave his hex. */
    private static void bringLeaders(Play play, Unit departed, Hex to) {
        List<Stand> left = play.board().standsAt(departed.hex()).stream()
                .filter(stand -> stand.unit().seat().equals(departed.seat()) && !stand.isTail())
                .toList();
        if (left.stream().allMatch(Stand::isStaff)) {
            left.stream()
                    .map(Stand::unit)
                    .filter(unit -> unit.arm() == Arm.LEADER)
                    .forEach(leader -> play.update(leader.with(leader.position().at(to))));
        }
    }
}
