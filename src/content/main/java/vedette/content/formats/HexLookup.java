package vedette.content.formats;

import java.util.Optional;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Place;

/**
 * Finds the hexes that a scenario names.
 *
 * @param map empty where it could not be read; then no hex is found, and none is complained of
 */
record HexLookup(Optional<BattleMap> map) {
    Optional<Hex> hex(YamlValue field) {
        return field.text()
                .flatMap(text -> map.flatMap(ground -> {
                    Optional<Hex> hex = ground.locate(text);
                    if (hex.isEmpty()) {
                        field.reject(whyNot(text, ground));
                    }
                    return hex;
                }));
    }

    Optional<Hex> edgeHex(YamlValue field) {
        Optional<Hex> hex = hex(field);
        if (hex.isPresent() && !map.orElseThrow().isEdge(hex.get())) {
            field.reject("the entry hex " + map.orElseThrow().describe(hex.get()) + " is not on the map's edge");
        }
        return hex;
    }

    /** The label of a hex that was found here. */
    String label(Hex hex) {
        return map.orElseThrow().label(hex);
    }

    Hex centre() {
        return map.map(ground -> ground.grid().middle()).orElse(new Hex(1, 1));
    }

    private static String whyNot(String text, BattleMap ground) {
        String extent = ground.grid().extent();
        if (ground.grid().parse(text).isPresent()) {
            return "the hex " + text + " is off the map, which runs from " + extent;
        }
        if (text.matches("\\p{L}{0,2}[\\d.]+")) {
            return FileProblems.quoted(text) + " is not a hex; labels keep their zeros, and run from " + extent;
        }
        return "the map has no place " + FileProblems.quoted(text)
                + new NearestName(ground.places().stream().map(Place::name).toList()).advice(text);
    }
}
