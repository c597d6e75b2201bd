package vedette.client;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.command.Offer;
import vedette.api.view.SeatView;

/**
 * A movement card that waits for its division, which a click on any of that division's counters names.
 *
 * @param offers by the id of each unit that the card could move
 */
public record DivisionChoice(String card, Map<String, Offer> offers) {
    /** Of some uses of a card, those whose last word is a force. It is empty if none is. */
    public static Optional<DivisionChoice> of(String card, List<Offer> uses, SeatView view) {
        Map<String, Offer> byUnit = new LinkedHashMap<>();
        for (Offer offer : uses) {
            List<String> words = offer.command().words();
            view.rosters().stream()
                    .flatMap(sheet -> sheet.sections().stream())
                    .filter(section -> section.force().equals(words.get(words.size() - 1)))
                    .flatMap(section -> section.rows().stream())
                    .forEach(row -> byUnit.put(row.unit(), offer));
        }
        return Optional.of(new DivisionChoice(card, byUnit)).filter(any -> !byUnit.isEmpty());
    }

    /** The units that could be moved. */
    public List<String> lit() {
        return List.copyOf(offers.keySet());
    }
}
