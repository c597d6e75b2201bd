package vedette.host.session;

import java.util.List;
import java.util.Optional;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.scenario.Scenario;
import vedette.api.session.SeatSession;
import vedette.api.view.SeatView;

/** One seat's door to a draft, in which a computer player thinks without holding up the game. */
final class DraftSeat implements SeatSession {
    private final Draft draft;
    private final String seat;

    DraftSeat(Draft draft, String seat) {
        this.draft = draft;
        this.seat = seat;
    }

    @Override
    public Scenario scenario() {
        return draft.moment().referee().scenario();
    }

    @Override
    public SeatView view() {
        return draft.moment().view(seat);
    }

    @Override
    public SeatView glance() {
        return draft.moment().glance(seat);
    }

    @Override
    public List<Offer> offers(String verb) {
        return draft.moment().offers(seat, verb);
    }

    @Override
    public List<Destination> reach(String unit) {
        return draft.moment().reach(seat, unit);
    }

    @Override
    public Verdict<Preview> preview(Command command) {
        return draft.moment().preview(seat, command);
    }

    @Override
    public Optional<Refusal> play(List<Command> commands) {
        throw new UnsupportedOperationException("A computer player only chooses its commands");
    }
}
