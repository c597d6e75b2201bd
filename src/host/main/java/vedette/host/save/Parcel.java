package vedette.host.save;

import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.engine.referee.RuleChoice;
import vedette.host.json.JsonObject;
import vedette.host.json.JsonReader;

/**
 * All that is sealed in a turn file.
 *
 * @param ticket an invitation's nonce, which the one who takes the seat quotes in return; or empty
 * @param opening the game itself, in an invitation. An umpire's has no secret
 * @param rules as the sender has them installed
 * @param letters at least one, in order
 */
public record Parcel(String ticket, Optional<SaveRecord.Opening> opening, RuleChoice rules, List<Letter> letters) {
    /** It throws {@link BadInput} if the bytes are not a parcel. */
    public static Parcel read(byte[] json) {
        return MailFormat.readParcel(JsonReader.object(json));
    }

    public JsonObject json() {
        return MailFormat.parcel(this);
    }

    public Letter last() {
        return letters.get(letters.size() - 1);
    }
}
