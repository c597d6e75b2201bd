package vedette.server.screen;

import java.util.List;
import vedette.api.sheet.TrayRow;
import vedette.api.view.SeatView;
import vedette.client.ClockText;
import vedette.paint.MapLayout;

/** A message that can be read now, with what can be done about it. */
public record TrayMessage(String heading, String text, List<Spot> spots, List<OfferButton> offers) {
    private static final List<String> ANSWERS = List.of("mission", "close");

    static List<TrayMessage> of(SeatView view, MapLayout layout) {
        return view.rows(TrayRow.class).stream()
                .filter(row -> !row.closed())
                .map(row -> new TrayMessage(
                        "No. " + row.number() + ", received at " + ClockText.time(row.received()),
                        row.message().reads(layout.map()),
                        Spot.of(layout, row.message().place().stream().toList()),
                        answers(view, row)))
                .toList();
    }

    private static List<OfferButton> answers(SeatView view, TrayRow message) {
        return OfferButton.of(ANSWERS.stream()
                .flatMap(verb -> view.offers(verb).stream())
                .filter(offer -> offer.command().words().indexOf(Integer.toString(message.number())) == 0)
                .toList());
    }
}
