package vedette.ui.board;

import java.util.List;
import vedette.api.command.Offer;
import vedette.api.map.Hex;
import vedette.client.LineDrag;
import vedette.ui.seat.HexChoices;
import vedette.ui.seat.SeatModel;

/** Lets the player drag out a division's line, while an order to form one waits for its hex. */
record LineTool(SeatModel seatModel, Offer offer) implements MapTool {
    @Override
    public void click(Hex hex) {
        seatModel.play(offer.command().and(seatModel.scenario().map().label(hex)));
    }

    @Override
    public void point(Hex hex) {
        new HexChoices(seatModel, hex).point();
    }

    @Override
    public boolean grabs(Hex hex) {
        return true;
    }

    @Override
    public void drag(List<Hex> trail) {
        seatModel
                .previews()
                .show(
                        LineDrag.command(offer, seatModel.scenario().map(), trail),
                        "Let go to give the order. Esc drops it.");
    }

    @Override
    public void drop(List<Hex> trail) {
        seatModel.play(LineDrag.command(offer, seatModel.scenario().map(), trail));
    }
}
