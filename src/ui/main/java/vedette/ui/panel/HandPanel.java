package vedette.ui.panel;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.layout.HBox;
import vedette.api.command.Dispatch;
import vedette.api.command.Offer;
import vedette.api.view.Card;
import vedette.api.view.Prompt;
import vedette.api.view.SeatView;
import vedette.client.OfferGroups;
import vedette.ui.control.Controls;
import vedette.ui.seat.SeatModel;

/** The seat's cards, along the foot of the map. A game without cards has no such strip. */
public final class HandPanel extends HBox {
    private static final int ROOMY = 6;

    /** The prompts after which a card is played. */
    private static final Set<String> MOVES = Set.of("approach-march", "card-move");

    /** The widths below which a card needs smaller type, and then has room only for its name. */
    private static final double CROWDED = 150;

    private static final double CRAMPED = 90;

    /** All that the cards are made from, so that they are made again only when it changes. */
    private record Holding(List<Card> hand, List<Offer> plays, boolean moving, boolean over) {
        static Holding of(SeatView view) {
            return new Holding(
                    view.hand(),
                    new OfferGroups(view).ofKind(Offer.Kind.CARD),
                    view.prompt().map(Prompt::kind).filter(MOVES::contains).isPresent(),
                    view.over());
        }
    }

    private List<CardFace> cards = List.of();

    public HandPanel(SeatModel seatModel) {
        setId("hand");
        setMinWidth(0);
        widthProperty().subscribe(this::fit);
        seatModel.shown().map(Holding::of).subscribe(holding -> {
            List<Card> hand = holding.hand();
            Optional<Consumer<Card>> next =
                    holding.moving() ? Optional.of(card -> playNext(card, seatModel)) : Optional.empty();
            // A large hand is too wide to lay out, so its like cards share a place.
            cards = hand.size() <= ROOMY
                    ? hand.stream()
                            .map(card -> new CardFace(card, 1, seatModel, next))
                            .toList()
                    : hand.stream()
                            .distinct()
                            .map(card -> new CardFace(card, Collections.frequency(hand, card), seatModel, next))
                            .toList();
            fit();
            getChildren().setAll(cards);
            Controls.present(this, !cards.isEmpty() && !holding.over());
        });
    }

    private void fit() {
        double each = getWidth() / Math.max(1, cards.size());
        Controls.state(this, "crowded", each < CROWDED);
        Controls.state(this, "cramped", each < CRAMPED);
    }

    /** If ending the move draws fire, the player sees that before he plays on. */
    private void playNext(Card card, SeatModel seatModel) {
        seatModel.offers().main().ifPresent(seatModel::give);
        seatModel.whenReady(() -> cards.stream()
                .filter(face -> card.equals(face.getUserData())
                        && seatModel.fresh().stream().noneMatch(dispatch -> dispatch.kind() == Dispatch.Kind.FIRE)
                        && !seatModel.offers().about(Offer.Kind.CARD, card.id()).isEmpty())
                .findFirst()
                .ifPresent(CardFace::play));
    }

    /** Plays a card by its place, counted from 0; or lists its uses. */
    public void play(int place, boolean list) {
        if (place >= 0) {
            cards.stream().skip(place).findFirst().ifPresent(list ? CardFace::listUses : CardFace::play);
        }
    }
}
