package vedette.ui.staff;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;

/** A page that lists one of the rules' sheets, the latest row first, and keeps itself up to date. */
final class SheetList {
    private SheetList() {}

    /** It is also made again when the seat's offers change, since a card may carry a button for one. */
    static <R> Node of(StaffModel staff, Function<SeatView, List<R>> rows, String whenEmpty, Function<R, Node> card) {
        VBox cards = Controls.styled(new VBox(), "paper-page", "paper-cards", "keeps-focus");
        staff.watch(view -> Map.entry(rows.apply(view), view.asides()), now -> {
            cards.getChildren().clear();
            now.getKey().forEach(row -> cards.getChildren().add(0, card.apply(row)));
            if (cards.getChildren().isEmpty()) {
                cards.getChildren().add(Controls.paragraph(whenEmpty, "muted"));
            }
        });
        return Controls.scrolling(cards);
    }
}
