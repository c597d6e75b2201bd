package vedette.ui.panel;

import java.util.List;
import javafx.scene.layout.HBox;
import vedette.ui.control.Controls;
import vedette.ui.seat.Sitting;

/** The seat's cards, along the foot of the map. A game without cards has no such strip. */
public final class HandPanel extends HBox {
    private List<CardFace> cards = List.of();

    public HandPanel(Sitting sitting) {
        setId("hand");
        setMinWidth(0);
        sitting.view().subscribe(view -> {
            cards = view.hand().stream()
                    .map(card -> new CardFace(card, sitting))
                    .toList();
            getChildren().setAll(cards);
            Controls.present(this, !cards.isEmpty() && !view.over());
        });
    }

    /** Plays a card by its place, counted from 0. */
    public void play(int place) {
        if (place >= 0 && place < cards.size()) {
            cards.get(place).play();
        }
    }
}
