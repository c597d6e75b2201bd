package vedette.client;

import java.util.List;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;

/** A division's line, dragged out on the map from one flank to the other. */
public final class LineDrag {
    private LineDrag() {}

    /** Whether an offer is one to form line, whose hex may be given as a drag. */
    public static boolean isOffer(Offer offer) {
        return offer.needsHex()
                && offer.command().verb().equals("march")
                && offer.command().words().lastIndexOf("line") == 1;
    }

    public static Command command(Offer offer, BattleMap map, List<Hex> trail) {
        return offer.command()
                .and(words(List.of(map.label(trail.get(0)), map.label(trail.get(trail.size() - 1))))
                        .toArray(String[]::new));
    }

    /** The words for the hexes that were picked for an offer. Two are the flanks of a line. */
    public static List<String> words(List<String> hexes) {
        return hexes.size() == 2 ? List.of(hexes.get(0), "to", hexes.get(1)) : hexes;
    }
}
