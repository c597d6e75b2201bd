package vedette.ui.papers;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import vedette.api.sheet.CardRow;
import vedette.ui.control.Controls;

/** The playing card that was last drawn from the pack, with whose card it is. */
public final class DrawnCard extends HBox {

    private static final List<String> RANKS = List.of("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K");

    public DrawnCard(CardRow card) {
        getStyleClass().addAll("row", "drawn");
        Label rank = Controls.figure(RANKS.get(card.rank() - 1), "rank");
        getChildren()
                .addAll(
                        Controls.styled(
                                new VBox(rank, Controls.styled(new Region(), "pip")), "drawn-card", card.suit()),
                        new VBox(
                                Controls.figure(card.name(), "strong"),
                                Controls.label(card.movers(), "dim", "track-name")));
    }
}
