package vedette.ui.board;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.command.Offer;
import vedette.api.command.Refusal;
import vedette.client.LineDrag;
import vedette.ui.control.Controls;
import vedette.ui.manual.Rulebook;
import vedette.ui.seat.SeatModel;

/** The strips across the top of the map: a mode that is on, a refusal, and the news being gone through. */
final class Banners extends VBox {
    private final SeatModel seatModel;
    private final Rulebook rulebook;

    Banners(SeatModel seatModel, SightTool sight, ObservableValue<Optional<MapTool>> inHand, Rulebook rulebook) {
        this.seatModel = seatModel;
        this.rulebook = rulebook;
        getStyleClass().add("banners");
        setPickOnBounds(false);
        slot(
                sight.on().map(on -> on ? Optional.of(sight) : Optional.<SightTool>empty()),
                tool -> mode(
                        "Sight: click a hex to look from it. What it cannot see is shaded.",
                        "Close",
                        () -> tool.on().set(false)));
        slot(seatModel.picking(), offer -> mode(wanted(offer), "Cancel", seatModel::cancel));
        slot(
                inHand.map(held -> held.map(MapTool::instruction).filter(words -> !words.isEmpty())),
                words -> Controls.row("banner", Controls.paragraph(words, "strong")));
        slot(
                seatModel.choosing(),
                choice -> mode(
                        choice.card()
                                + ": click a counter of the division that is to move, or the card again for a list.",
                        "Cancel",
                        seatModel::cancel));
        slot(seatModel.refusal(), this::refusal);
        getChildren().add(new PlaybackBar(seatModel.playback()));
    }

    private <T> void slot(ObservableValue<Optional<T>> source, Function<T, Node> banner) {
        StackPane slot = Controls.styled(new StackPane(), "floating");
        slot.setMaxWidth(USE_PREF_SIZE);
        getChildren().add(slot);
        source.subscribe(value -> {
            slot.getChildren().setAll(value.map(banner).stream().toList());
            Controls.present(slot, value.isPresent());
        });
    }

    private String wanted(Offer offer) {
        return seatModel.offers().title(offer, seatModel.scenario())
                + (LineDrag.isOffer(offer)
                        ? "… Drag from one flank to the other, or click its centre."
                        : "… Click a hex.");
    }

    private static Node mode(String text, String leave, Runnable action) {
        return Controls.row("banner", Controls.paragraph(text, "strong"), Controls.button(leave + " (Esc)", action));
    }

    private Node refusal(Refusal refusal) {
        Label reason = Controls.paragraph(refusal.reason(), "warning");
        reason.setId("refusal");
        return Controls.row(
                "banner",
                reason,
                rulebook.linkTo(refusal.rule()),
                Controls.signButton("×", "Close", seatModel::cancel));
    }
}
