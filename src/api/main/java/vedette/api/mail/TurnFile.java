package vedette.api.mail;

/** A turn file that is ready to be written or attached. */
public final class TurnFile {
    private final Cover cover;
    private final String name;
    private final byte[] bytes;

    /** What a file is for. */
    public enum Purpose {
        /** It holds the public scenario, and whoever answers it first takes the seat. */
        INVITATION,
        TURN,
        /** It holds every file that two seats have exchanged, for a save that has lost some. */
        COPY,
        /** It asks for a copy. */
        REQUEST,
        /** It tells one who claimed a seat that other keys hold it. */
        SEAT_TAKEN
    }

    /**
     * What the outside of a turn file says, under its sender's signature.
     *
     * @param game the game's {@link MailGame#id}
     * @param number counts the files from this sender to this seat, from 1
     * @param seating how often the umpire has voided the keys of the player's seat
     */
    public record Cover(
            String game,
            String title,
            MailGame.Kind kind,
            String from,
            String to,
            int number,
            Purpose purpose,
            int seating) {
        public boolean invitation() {
            return purpose == Purpose.INVITATION;
        }
    }

    public TurnFile(Cover cover, String name, byte[] bytes) {
        this.cover = cover;
        this.name = name;
        this.bytes = bytes.clone();
    }

    public Cover cover() {
        return cover;
    }

    /** A name that is safe on any system, is no other seat's, and sorts in the order of sending. */
    public String name() {
        return name;
    }

    public byte[] bytes() {
        return bytes.clone();
    }
}
