package vedette.server.screen;

import java.util.List;
import vedette.api.sheet.TrayRow;
import vedette.api.view.SeatView;
import vedette.paint.MapLayout;

/** A message that can be read now, with what can be done about it. */
public record TrayMessage(List<String> headings, List<String> cells, List<Spot> spots, List<OfferButton> offers) {
    private static final List<String> ANSWERS = List.of("mission", "close");

    static List<TrayMessage> of(SeatView view, MapLayout layout) {
        return view.sheet(TrayRow.class, row -> !row.closed()).stream()
                .flatMap(sheet -> sheet.rows().stream()
                        .map(row -> new TrayMessage(
                                sheet.headings(), row.cells(), Spot.of(layout, row.hexes()), answers(view, (TrayRow)
                                        row.record().orElseThrow()))))
                .toList();
    }

    private static List<OfferButton> answers(SeatView view, TrayRow message) {
        return OfferButton.of(ANSWERS.stream()
                .flatMap(verb -> view.offers(verb).stream())
                .filter(offer -> offer.command().words().indexOf(Integer.toString(message.number())) == 0)
                .toList());
    }
}
