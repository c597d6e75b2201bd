package vedette.ui.panel;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.command.Offer;
import vedette.api.view.Card;
import vedette.client.DivisionChoice;
import vedette.ui.control.Controls;
import vedette.ui.seat.OfferControls;
import vedette.ui.seat.SeatModel;

/** A card in the hand. A click plays it, or asks how. One that moves a division waits for a click on the map, and a second click lists its uses. */
final class CardFace extends StackPane {
    private static final int LONG_MENU = 10;

    private final SeatModel seatModel;
    private final List<Offer> offers;
    private final OfferControls controls;
    private final String ownUse;
    private ContextMenu menu = new ContextMenu();

    CardFace(Card card, int copies, SeatModel seatModel) {
        this.seatModel = seatModel;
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
        setFocusTraversable(!offers.isEmpty());
        Controls.state(this, "idle", offers.isEmpty());
        Controls.explained(
                this,
                card.name() + ", cost " + card.cost() + ". " + card.text()
                        + (offers.isEmpty() ? "\nIt cannot be played now." : ""));
        if (isPlain()) {
            controls.previewOn(this, offers.get(0));
        }
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 1 || seatModel.choosing().getValue().isPresent()) {
                play();
            }
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                event.consume();
                play();
            }
        });
    }

    void play() {
        menu.hide();
        List<Offer> own =
                offers.stream().filter(offer -> offer.group().isEmpty()).toList();
        Optional<DivisionChoice> choice =
                DivisionChoice.of(ownUse, own, seatModel.view().getValue());
        if (isPlain()) {
            seatModel.give(offers.get(0));
        } else if (choice.isPresent() && !choice.equals(seatModel.choosing().getValue())) {
            seatModel.choose(choice.get());
        } else if (!offers.isEmpty()) {
            menu = controls.menu(uses());
            menu.show(this, javafx.geometry.Side.TOP, 0, -4);
        }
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
