package vedette.server.room;

import java.net.URI;

/** The words of a notice. It has no link, since a link is the key to a seat, and nothing of the game but its title. */
record NoticeText(String subject, String text) {
    static NoticeText of(Notices.Notice notice, String title, String seat, URI host) {
        boolean first = notice == Notices.Notice.MOVE;
        return new NoticeText(
                (first ? "Your move: " : "Still your move: ") + title,
                "%s %s.%n%nOpen your seat's link, which begins with %s%n%nTo stop these notices, clear your address under Papers on that page.%n"
                        .formatted(first ? "It is your move as" : "The game is still waiting for you as", seat, host));
    }
}
