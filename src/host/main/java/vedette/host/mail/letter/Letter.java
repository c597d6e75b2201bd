package vedette.host.mail.letter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vedette.api.command.Command;
import vedette.api.mail.Person;
import vedette.content.json.JsonObject;
import vedette.content.json.JsonReader;
import vedette.content.json.JsonWriter;
import vedette.engine.data.Value;
import vedette.host.keys.Identity;
import vedette.host.keys.PublicKeys;
import vedette.host.keys.Sha256;

/** One link in the chain from one seat to another. It keeps the form in which it was signed. */
public final class Letter {
    /** Names one letter of a chain. */
    public record Link(int number, String digest) {
        /** What comes before the first. */
        public static final Link NONE = new Link(0, "");
    }

    /**
     * What a letter says.
     *
     * @param previous the link before it
     * @param answers the last letter that its writer had received
     * @param commands a plan; or, in a direct game's letter of format 1, commands that have taken effect
     * @param news what an umpire has to tell
     * @param returned the numbers of the letters whose plans an umpire sends back
     * @param otherPlans from an umpire, the seat's plans that a stand-in or an earlier player made
     * @param revisions those that its writer had installed
     */
    public record Content(
            Link previous,
            Link answers,
            String note,
            List<Command> commands,
            SeatUpdate news,
            List<Integer> returned,
            List<SeatPlans.Numbered> otherPlans,
            Person writer,
            Revisions revisions,
            DirectPart direct) {
        /** Whether it moves the game on, and is not a mere note. */
        public boolean hasPlay() {
            return !commands.isEmpty()
                    || !news.isEmpty()
                    || !returned.isEmpty()
                    || !otherPlans.isEmpty()
                    || !direct.outcomes().isEmpty();
        }
    }

    private final Content content;
    private final Object body;
    private final String signature;
    private final String firstFormatOutcome;
    private @Nullable Link link;

    /** {@code body} is what the digest and the signature are taken over. A letter of format 1 has no signature. */
    Letter(Content content, Object body, String signature, String firstFormatOutcome) {
        this.content = content;
        this.body = body;
        this.signature = signature;
        this.firstFormatOutcome = firstFormatOutcome;
    }

    public static Letter signed(Content content, Identity writer) {
        Value body = JsonReader.object(JsonWriter.compact(LetterFormat.body(content)))
                .value();
        return new Letter(content, body, writer.sign(digestOf(body)), "");
    }

    public Content content() {
        return content;
    }

    public int number() {
        return content.previous().number() + 1;
    }

    public Link link() {
        if (link == null) {
            link = new Link(number(), digestOf(body));
        }
        return link;
    }

    public Link answers() {
        return content.answers();
    }

    public List<Command> commands() {
        return content.commands();
    }

    public DirectPart direct() {
        return content.direct();
    }

    public boolean isFirstFormat() {
        return signature.isEmpty();
    }

    /** In a direct game of format 1, the digest of the state that the commands led to; or empty. */
    public String firstFormatOutcome() {
        return firstFormatOutcome;
    }

    public boolean isSignedBy(PublicKeys writer) {
        return writer.signed(link().digest(), signature);
    }

    Object json() {
        return isFirstFormat() ? body : new JsonObject().with("body", body).with("signature", signature);
    }

    private static String digestOf(Object body) {
        return Sha256.of(JsonWriter.compact(body));
    }
}
