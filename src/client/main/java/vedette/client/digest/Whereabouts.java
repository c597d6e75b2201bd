package vedette.client.digest;

import java.util.List;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;

/** Says where a hex is by the nearest place that the map names. */
public record Whereabouts(BattleMap map) {
    private static final int NEAR = 3;
    private static final List<String> POINTS =
            List.of("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west");

    /** "at Devil's Den", "near Rose Farm" or "west of Herr Tavern"; on a map with no names, "at 1812". */
    public String of(Hex hex) {
        return map.nearestPlace(hex)
                .map(place -> preposition(place.hex(), hex) + " " + place.name())
                .orElse("at " + map.label(hex));
    }

    private static String preposition(Hex place, Hex hex) {
        int far = place.distanceTo(hex);
        if (far <= NEAR) {
            return far == 0 ? "at" : "near";
        }
        double across = (hex.q() - place.q()) * Math.sqrt(3) / 2;
        double down = hex.r() - place.r() + (hex.q() - place.q()) / 2.0;
        long point = Math.round(Math.atan2(across, -down) / (2 * Math.PI) * POINTS.size());
        return POINTS.get(Math.floorMod(point, POINTS.size())) + " of";
    }
}
