package vedette.api.session;

/** A turn file that is ready to be written or attached. */
public final class TurnFile {
    private final Cover cover;
    private final String name;
    private final byte[] bytes;

    /**
     * What the outside of a turn file says, under its sender's signature.
     *
     * @param game the game's {@link MailGame#id}
     * @param number counts the files from this sender to this seat, from 1
     * @param invitation whether it holds the game itself, so that whoever receives it takes the seat
     */
    public record Cover(
            String game, String title, MailGame.Kind kind, String from, String to, int number, boolean invitation) {}

    public TurnFile(Cover cover, String name, byte[] bytes) {
        this.cover = cover;
        this.name = name;
        this.bytes = bytes.clone();
    }

    public Cover cover() {
        return cover;
    }

    /** A name that is safe on any system, and sorts in the order of sending. A file sent again has the same. */
    public String name() {
        return name;
    }

    public byte[] bytes() {
        return bytes.clone();
    }
}
