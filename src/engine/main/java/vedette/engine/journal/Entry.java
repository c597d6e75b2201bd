package vedette.engine.journal;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import vedette.api.command.Command;

/**
 * A command and all that followed from it, up to the next prompt.
 *
 * @param seat who gave it; the umpire, for the opening
 * @param undoable whether that seat may still take it back
 * @param aside whether it left the map and the steps alone, as a message does, so that another seat can still undo
 */
public record Entry(String seat, Command command, List<Event> events, boolean undoable, boolean aside) {
    /** The verb of a command that was planned by mail. */
    public static final String PLANNED = "planned";

    /** In place of the turn and the prompt of an order that needs no turn. */
    public static final String ANY_MOMENT = "any";

    public Entry(String seat, Command command, List<Event> events, boolean undoable) {
        this(seat, command, events, undoable, false);
    }

    /** A plan's order without the turn and the prompt that it was planned for; any other command as it is. */
    public static Command asGiven(Command order) {
        List<String> words = order.words();
        return order.verb().equals(PLANNED) && words.size() > 2
                ? new Command(words.get(2), words.subList(3, words.size()))
                : order;
    }

    /** The turn that a plan begins in; empty if none of its orders needs one. */
    public static Optional<LocalDateTime> firstTurnOf(List<Command> plan) {
        return plan.stream()
                .flatMap(order -> order.words().stream().limit(1))
                .filter(time -> !time.equals(ANY_MOMENT))
                .findFirst()
                .map(LocalDateTime::parse);
    }

    /** Whether two entries have the same dice, effects, amounts and audiences, however they are worded. */
    public boolean rulesAlike(Entry other) {
        return unworded().equals(other.unworded());
    }

    private Entry unworded() {
        return new Entry(
                seat,
                command,
                events.stream()
                        .filter(event -> !event.isBlank())
                        .map(Event::unworded)
                        .toList(),
                undoable);
    }

    public boolean isPlanned() {
        return command.verb().equals(PLANNED);
    }
}
