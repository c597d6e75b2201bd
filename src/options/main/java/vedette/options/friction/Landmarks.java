package vedette.options.friction;

import java.util.Comparator;
import java.util.Optional;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Place;

/** The named places that a message would go by. */
final class Landmarks {
    private Landmarks() {}

    static Optional<Place> nearest(BattleMap map, Hex hex) {
        return map.places().stream()
                .min(Comparator.comparing(place -> place.hex().distanceTo(hex)));
    }
}
