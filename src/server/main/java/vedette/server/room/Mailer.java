package vedette.server.room;

/** Sends the notices. */
public interface Mailer {
    /** Throws {@link BadInput} for an address that no message could go to. */
    void check(String address);

    /** It may be slow, and throws {@link UncheckedIOException} if the message was not taken. */
    void send(String address, String subject, String text);
}
