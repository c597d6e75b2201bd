package vedette.ui.seat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import vedette.api.army.Arm;
import vedette.api.command.Offer;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.client.DivisionChoice;
import vedette.client.HexClick;
import vedette.client.OrderDraft;

/** What pointing at a hex, or clicking it, means to a seat just now. */
public final class HexChoices {
    private final SeatModel seatModel;
    private final Hex hex;
    private final String label;
    private final String unit;
    private final HexClick meaning;

    public HexChoices(SeatModel seatModel, Hex hex) {
        this.seatModel = seatModel;
        this.hex = hex;
        label = seatModel.scenario().map().label(hex);
        unit = seatModel.selected().getValue();
        meaning = new HexClick(
                seatModel.view().getValue(),
                seatModel.scenario().map(),
                unit,
                seatModel.reach().getValue(),
                hex);
    }

    /** Everything that the selected unit can do to this hex, a move included. */
    public List<Offer> orders() {
        return meaning.orders();
    }

    public void point() {
        if (seatModel.draft().getValue().isPresent()) {
            return;
        }
        Optional<Offer> picking = seatModel.picking().getValue();
        List<Offer> orders = orders();
        if (seatModel.choosing().getValue().isPresent()) {
            chosen(Optional.empty())
                    .ifPresentOrElse(
                            choice ->
                                    seatModel.previews().show(choice.getValue().command()),
                            seatModel.previews()::clear);
        } else if (picking.isPresent()) {
            seatModel.previews().show(picking.get().command().and(label));
        } else if (!orders.isEmpty()) {
            seatModel.previews().show(orders.get(0).command(), advice(orders));
        } else {
            // Where nothing may move, saying so of every empty hex would only drown the odds.
            boolean idle = seatModel.stack(hex).isEmpty() && !seatModel.offers().mayMove(unit);
            meaning.question()
                    .filter(any -> !idle)
                    .ifPresentOrElse(seatModel.previews()::show, seatModel.previews()::clear);
        }
    }

    /**
     * Acts on a click.
     *
     * @param insist whether to move even though a friend in the hex could be selected
     * @param counter the counter under the mouse, if there is one
     * @param ask puts several orders to the player
     */
    public void click(boolean insist, Optional<String> counter, Consumer<List<Offer>> ask) {
        Optional<Offer> picking = seatModel.picking().getValue();
        List<Offer> orders = orders();
        Optional<OrderDraft> draft = seatModel
                .draft()
                .getValue()
                .map(order -> order.at(hex))
                .or(() -> picking.filter(offer -> !offer.questions().isEmpty())
                        .map(offer -> OrderDraft.of(offer, Optional.of(hex))));
        if (seatModel.choosing().getValue().isPresent()) {
            chosen(counter).ifPresent(choice -> seatModel.play(choice.getValue().command(), choice.getKey()));
        } else if (draft.isPresent()) {
            seatModel.revise(draft.get());
        } else if (picking.isPresent()) {
            seatModel.play(picking.get().command().and(label));
        } else if (orders.isEmpty() || (meaning.selectsFriend() && !insist)) {
            meaning.question().ifPresentOrElse(seatModel::explain, () -> seatModel.select(meaning.selection(counter)));
        } else if (orders.size() == 1) {
            seatModel.give(orders.get(0));
        } else {
            ask.accept(orders);
        }
    }

    /** Selects the likeliest counter in the hex, or the one after that which is selected, or nothing. */
    public void selectNext() {
        seatModel.select(meaning.selection(Optional.empty()));
    }

    /** The unit here whose division a waiting card would move, with that use of the card. Troops come before leaders. */
    private Optional<Map.Entry<String, Offer>> chosen(Optional<String> pointed) {
        Map<String, Offer> offers =
                seatModel.choosing().getValue().map(DivisionChoice::offers).orElse(Map.of());
        return seatModel.stack(hex).stream()
                .sorted(Comparator.comparing((Counter counter) ->
                                counter.arm().filter(Arm::isStaff).isPresent())
                        .thenComparing(counter -> !pointed.equals(Optional.of(counter.id()))))
                .flatMap(counter ->
                        Optional.ofNullable(offers.get(counter.id()))
                                .map(offer -> Map.entry(counter.id(), offer))
                                .stream())
                .findFirst();
    }

    private String advice(List<Offer> orders) {
        if (meaning.selectsFriend()) {
            return "A click selects the counter there. Shift-click to join it.";
        }
        return orders.size() > 1 ? "Click to choose among " + orders.size() + " orders." : "";
    }
}
