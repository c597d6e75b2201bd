package vedette.ui.panel;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.command.Offer;
import vedette.api.view.Card;
import vedette.ui.control.Controls;
import vedette.ui.seat.OfferControls;
import vedette.ui.seat.Sitting;

/** A card in the hand. A click plays it, or asks how. */
final class CardFace extends StackPane {
    private final Sitting sitting;
    private final List<Offer> offers;
    private final OfferControls controls;
    private final String ownUse;
    private ContextMenu menu = new ContextMenu();

    CardFace(Card card, Sitting sitting) {
        this.sitting = sitting;
        offers = sitting.offers().about(Offer.Kind.CARD, card.id());
        ownUse = card.name() + ", for " + card.cost();
        controls = new OfferControls(sitting);
        Label text = Controls.label(card.text(), "card-text");
        text.setWrapText(true);
        text.setMinHeight(0);
        VBox words = Controls.column(
                "card-words",
                Controls.label(card.kind().toUpperCase(Locale.ROOT), "card-kind"),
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
            if (event.getClickCount() == 1) {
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
        if (isPlain()) {
            sitting.give(offers.get(0));
        } else if (!offers.isEmpty()) {
            menu = controls.menu(controls.items(offers.stream()
                    .map(offer -> offer.group().isEmpty() ? offer.under(ownUse) : offer)
                    .sorted(Comparator.comparing(offer -> !offer.group().equals(ownUse)))
                    .toList()));
            menu.show(this, javafx.geometry.Side.TOP, 0, -4);
        }
    }

    /** Whether it has one use, under no heading. A heading tells of a use that the card's face does not. */
    private boolean isPlain() {
        return offers.size() == 1 && offers.get(0).group().isEmpty();
    }
}
