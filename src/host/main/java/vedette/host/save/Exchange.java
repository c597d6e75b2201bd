package vedette.host.save;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.host.mail.keys.Address;

/**
 * The letters between this home and one other seat.
 *
 * @param address that seat's keys, pinned by its first letter
 * @param shared what the umpire, whichever of the two he is, has told the player
 * @param read how many of those dispatches the player had when he last sent a plan
 */
public record Exchange(
        List<Letter> sent, List<Letter> received, Optional<Address> address, Knowledge shared, int read) {
    public static final Exchange NONE = new Exchange(List.of(), List.of(), Optional.empty(), Knowledge.NONE, 0);

    public Letter.Link lastSent() {
        return last(sent).map(Letter::link).orElse(Letter.Link.NONE);
    }

    public Letter.Link lastReceived() {
        return last(received).map(Letter::link).orElse(Letter.Link.NONE);
    }

    /** Whether this home has sent the very letter that a link names. */
    public boolean hasSent(Letter.Link link) {
        return holds(sent, link);
    }

    public boolean hasReceived(Letter.Link link) {
        return holds(received, link);
    }

    /** The letters sent that the other seat has not yet answered. */
    public List<Letter> unacknowledged() {
        return beyond(sent, received);
    }

    /** The letters received that this home has not yet answered. */
    public List<Letter> unanswered() {
        return beyond(received, sent);
    }

    Exchange sending(Letter letter) {
        int known = letter.commands().isEmpty() ? read : shared.log().size();
        return new Exchange(plus(sent, letter), received, address, shared.after(letter.news()), known);
    }

    Exchange receiving(Letter letter, Address from) {
        return new Exchange(sent, plus(received, letter), Optional.of(from), shared.after(letter.news()), read);
    }

    private static boolean holds(List<Letter> chain, Letter.Link link) {
        return link.equals(Letter.Link.NONE)
                || (link.number() > 0
                        && link.number() <= chain.size()
                        && chain.get(link.number() - 1).link().equals(link));
    }

    private static List<Letter> beyond(List<Letter> chain, List<Letter> answers) {
        int answered = last(answers).map(letter -> letter.answers().number()).orElse(0);
        return chain.subList(answered, chain.size());
    }

    private static Optional<Letter> last(List<Letter> chain) {
        return chain.isEmpty() ? Optional.empty() : Optional.of(chain.get(chain.size() - 1));
    }

    private static List<Letter> plus(List<Letter> chain, Letter letter) {
        return Stream.concat(chain.stream(), Stream.of(letter)).toList();
    }
}
