package vedette.server.screen;

import java.util.List;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Question;
import vedette.client.LineDrag;

/**
 * An offer as the page shows it.
 *
 * @param hexes how many the player must tap: two are the flanks of a line
 * @param barred why it cannot be given now; or empty
 */
public record OfferButton(
        Command command, String label, String group, int hexes, List<Question> questions, String barred) {
    static OfferButton of(Offer offer) {
        return of(offer, "");
    }

    static OfferButton of(Offer offer, String barred) {
        return new OfferButton(
                offer.command(),
                offer.label(),
                offer.group(),
                LineDrag.isOffer(offer) ? 2 : offer.needsHex() ? 1 : 0,
                offer.questions(),
                barred);
    }

    static List<OfferButton> of(List<Offer> offers) {
        return offers.stream().map(OfferButton::of).toList();
    }
}
