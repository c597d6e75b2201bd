package vedette.host.mail.letter;

import java.util.List;
import vedette.api.command.Dispatch;
import vedette.engine.journal.AddressedDispatch;
import vedette.engine.journal.Effect;
import vedette.engine.journal.Event;

/**
 * The difference between two states of a seat's knowledge. It says nothing of the steps that led from one to the other.
 *
 * @param withdrawn how many of the seat's last dispatches no longer stand, as when an umpire has lost his record
 * @param record the whole game, for the replay; empty until it is over
 * @param scenario the scenario's whole text, for a seat that was off the map; empty until the game is over
 */
public record SeatUpdate(
        List<Effect> effects, int withdrawn, List<Dispatch> dispatches, List<Event> record, String scenario) {
    public static final SeatUpdate NONE = new SeatUpdate(List.of(), 0, List.of(), List.of(), "");

    public boolean isEmpty() {
        return effects.isEmpty() && dispatches.isEmpty() && withdrawn == 0;
    }

    /** This update, as a step of one seat's replay. */
    public Event asEvent(String seat) {
        List<AddressedDispatch> tellings = dispatches.stream()
                .map(dispatch -> new AddressedDispatch(List.of(seat), dispatch))
                .toList();
        return new Event("", "", List.of(), effects, tellings, List.of());
    }

    /** This update, with the record of a finished game and what was kept from its reader. */
    public SeatUpdate enclosing(List<Event> whole, String text) {
        return new SeatUpdate(effects, withdrawn, dispatches, whole, text);
    }
}
