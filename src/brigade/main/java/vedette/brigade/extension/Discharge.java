package vedette.brigade.extension;

import java.util.List;
import vedette.api.map.Hex;
import vedette.engine.piece.Stand;

/** Fire at a hex, whether or not anything turned out to be there. */
public record Discharge(List<Stand> firers, Hex target) {
    public Discharge {
        firers = List.copyOf(firers);
    }
}
