package vedette.server.room;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import vedette.api.BadInput;
import vedette.api.hosting.Attendance;

/** The players who have asked for seats. Each is known by a ticket that his own page made up. */
final class Lobby {
    enum State {
        WAITING,
        ADMITTED,
        REFUSED
    }

    /** The host knows it by its {@code number}, since the ticket would fetch the seat's token. */
    record Request(int number, String name, String seat, State state) {
        Request becoming(State next) {
            return new Request(number, name, seat, next);
        }
    }

    private static final int LONGEST_NAME = 40;
    private static final int MOST_WAITING = 40;
    private static final Pattern TICKET = Pattern.compile("[\\w-]{22,64}");

    private final Map<String, Request> byTicket = new LinkedHashMap<>();
    private int made;

    void ask(String ticket, String typed, String seat) {
        String name = typed.strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new BadInput("A name is one line, of 1 to " + LONGEST_NAME + " characters.");
        }
        if (!TICKET.matcher(ticket).matches()) {
            throw new BadInput("A ticket is 22 to 64 random letters and digits.");
        }
        if (waiting().size() >= MOST_WAITING) {
            throw new Denied(Denied.CONFLICT, "Too many people are waiting. Ask the host to answer them.");
        }
        byTicket.put(ticket, new Request(++made, name, seat, State.WAITING));
    }

    Optional<Request> find(String ticket) {
        return Optional.ofNullable(byTicket.get(ticket));
    }

    List<Attendance.Applicant> applicants() {
        return waiting().stream()
                .map(request -> new Attendance.Applicant(request.number(), request.name(), request.seat()))
                .toList();
    }

    private List<Request> waiting() {
        return byTicket.values().stream()
                .filter(request -> request.state() == State.WAITING)
                .toList();
    }

    /** To admit one player is to refuse the others who asked for his seat. */
    Request answer(int number, boolean admitted) {
        Request asked = waiting().stream()
                .filter(request -> request.number() == number)
                .findFirst()
                .orElseThrow(() -> new Denied(Denied.CONFLICT, "That player is no longer waiting."));
        if (admitted) {
            refuseAll(asked.seat());
        }
        byTicket.replaceAll((ticket, request) ->
                request.number() == number ? request.becoming(admitted ? State.ADMITTED : State.REFUSED) : request);
        return asked;
    }

    /** One who was admitted must not fetch the seat's next token. */
    void refuseAll(String seat) {
        byTicket.replaceAll(
                (ticket, request) -> request.seat().equals(seat) ? request.becoming(State.REFUSED) : request);
    }
}
