package vedette.brigade.extension;

import java.util.List;
import vedette.api.map.Hex;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Stand;

/**
 * Fire at one hex.
 *
 * @param targets the enemy pieces there, with the one that takes the loss first; never empty
 */
public record Shot(List<Stand> firers, List<Piece> targets) {
    public Shot {
        firers = List.copyOf(firers);
        targets = List.copyOf(targets);
    }

    public Piece target() {
        return targets.get(0);
    }

    public Hex hex() {
        return target().hex();
    }

    /** Whether the target is known to face away from any of the firers. */
    public boolean isFlanking() {
        return target().pose()
                .filter(pose -> firers.stream().anyMatch(firer -> !pose.facing().covers(hex(), firer.hex())))
                .isPresent();
    }
}
