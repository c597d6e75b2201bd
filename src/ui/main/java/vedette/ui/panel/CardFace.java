package vedette.ui.panel;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Refusal;
import vedette.api.view.Card;
import vedette.client.DivisionChoice;
import vedette.ui.control.Controls;
import vedette.ui.seat.OfferControls;
import vedette.ui.seat.SeatModel;

/** A card in the hand. A click plays it, or asks how. One that moves a division waits for a click on the map, and a second click lists its uses. */
final class CardFace extends StackPane {
    private static final int LONG_MENU = 10;

    private final SeatModel seatModel;
    private final Card card;
    private final Optional<Consumer<Card>> playNext;
    private final List<Offer> offers;
    private final OfferControls controls;
    private final String ownUse;
    private ContextMenu menu = new ContextMenu();

    /** {@code playNext} plays a card once the move in hand is done. */
    CardFace(Card card, int copies, SeatModel seatModel, Optional<Consumer<Card>> playNext) {
        this.seatModel = seatModel;
        this.card = card;
        this.playNext = playNext;
        offers = seatModel.offers().about(Offer.Kind.CARD, card.id());
        ownUse = card.name() + ", for " + card.cost();
        controls = new OfferControls(seatModel);
        Label text = Controls.label(card.text(), "card-text");
        text.setWrapText(true);
        text.setMinHeight(0);
        VBox words = Controls.column(
                "card-words",
                Controls.label(copies > 1 ? copies + " CARDS" : card.kind().toUpperCase(Locale.ROOT), "card-kind"),
                Controls.label(card.name(), "card-name"),
                text);
        Label cost = Controls.label(Integer.toString(card.cost()), "card-cost");
        setAlignment(cost, Pos.TOP_RIGHT);
        getChildren().addAll(words, cost);
        getStyleClass().addAll("playing-card", card.kind());
        HBox.setHgrow(this, Priority.ALWAYS);
        setUserData(card);
        setAccessibleRole(AccessibleRole.BUTTON);
        boolean idle = offers.isEmpty() && playNext.isEmpty();
        setFocusTraversable(!idle);
        Controls.state(this, "idle", idle);
        Controls.explained(
                this,
                card.name() + ", cost " + card.cost() + ". " + card.text()
                        + (idle
                                ? "\nIt cannot be played now: click to see why."
                                : offers.isEmpty()
                                        ? "\nA click says Done, and then plays it."
                                        : "\nRight-click, or Shift and its number, for all its uses."));
        if (isPlain()) {
            controls.previewOn(this, offers.get(0));
        }
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.SECONDARY || event.isShiftDown()) {
                listUses();
            } else if (event.getClickCount() == 1
                    || seatModel.choosing().getValue().isPresent()) {
                play();
            }
        });
        Controls.onEnterOrSpace(this, this::play);
    }

    void play() {
        menu.hide();
        List<Offer> own =
                offers.stream().filter(offer -> offer.group().isEmpty()).toList();
        Optional<DivisionChoice> choice =
                DivisionChoice.of(ownUse, own, seatModel.view().getValue());
        if (isPlain() || (own.size() == 1 && choice.isEmpty() && isLed())) {
            seatModel.give(own.get(0));
        } else if (choice.isPresent() && !choice.equals(seatModel.choosing().getValue())) {
            seatModel.choose(choice.get());
        } else if (offers.isEmpty()) {
            playNext.ifPresentOrElse(next -> next.accept(card), this::explain);
        } else {
            if (own.isEmpty()) {
                explain();
            }
            listUses();
        }
    }

    void listUses() {
        menu.hide();
        if (!offers.isEmpty()) {
            menu = controls.menu(uses());
            menu.show(this, javafx.geometry.Side.TOP, 0, -4);
        }
    }

    /** A combat card that is led can still be cancelled, where an answer could not. */
    private boolean isLed() {
        return seatModel
                .view()
                .getValue()
                .prompt()
                .filter(prompt -> prompt.kind().equals("card"))
                .isPresent();
    }

    /** A card that names nothing is refused for the moment, or else has nobody who could use it. */
    private void explain() {
        seatModel
                .previews()
                .whyNot(
                        Command.of("play", card.id()),
                        new Refusal("turn", "No unit of yours can use " + card.name() + " now."),
                        seatModel::refuse);
    }

    /** Its own use first. With a whole army to choose from, the others fold away. */
    private List<MenuItem> uses() {
        List<Offer> own = offers.stream()
                .filter(offer -> offer.group().isEmpty())
                .map(offer -> offer.under(ownUse))
                .toList();
        List<Offer> others =
                offers.stream().filter(offer -> !offer.group().isEmpty()).toList();
        if (own.isEmpty() || offers.size() <= LONG_MENU) {
            return controls.items(Stream.concat(own.stream(), others.stream()).toList());
        }
        return Stream.of(controls.items(own), List.of(new SeparatorMenuItem()), controls.folded(others))
                .<MenuItem>flatMap(List::stream)
                .toList();
    }

    /** Whether it has one use, under no heading. A heading tells of a use that the card's face does not. */
    private boolean isPlain() {
        return offers.size() == 1 && offers.get(0).group().isEmpty();
    }
}
