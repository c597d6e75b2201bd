package vedette.host.mail.letter;

import java.util.Map;
import vedette.content.json.JsonWriter;
import vedette.engine.journal.GameState;
import vedette.host.keys.Sha256;
import vedette.host.save.RecordFormat;
import vedette.host.save.SaveRecord;

/**
 * What came of one plan of a direct game.
 *
 * @param number counts the plans of both seats, from 1. The opening is the first, and has no orders
 * @param revisions those under which it was carried out
 * @param state the digest of the game that it led to
 */
public record PlanOutcome(int number, Revisions revisions, String state) {

    public static String digestOf(GameState state) {
        return Sha256.of(JsonWriter.compact(RecordFormat.write(new SaveRecord.Snapshot(state.snapshot(), Map.of()))));
    }
}
