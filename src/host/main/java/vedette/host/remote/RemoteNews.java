package vedette.host.remote;

import java.util.List;
import vedette.api.fact.Fact;
import vedette.content.json.JsonFields;
import vedette.content.json.JsonObject;
import vedette.engine.journal.FactCodec;
import vedette.host.mail.letter.LetterFormat;
import vedette.host.mail.letter.SeatUpdate;

/**
 * What a joined window is sent: the change in its seat's knowledge.
 *
 * @param since the mark of the knowledge that it changes; empty if it is all that the seat knows
 * @param mark that of the knowledge that it leads to
 */
record RemoteNews(String since, String mark, SeatUpdate update, List<Fact> untold, int unread, boolean canUndo) {
    JsonObject json() {
        return LetterFormat.withNews(new JsonObject(), update)
                .with("withdrawn", update.withdrawn())
                .with("since", since)
                .with("mark", mark)
                .with("untold", FactCodec.FACTS.write(untold))
                .with("unread", unread)
                .with("canUndo", canUndo);
    }

    static RemoteNews read(JsonFields json) {
        return new RemoteNews(
                json.text("since"),
                json.text("mark"),
                LetterFormat.readNews(json),
                json.optional("untold").map(FactCodec.FACTS::read).orElse(List.of()),
                json.number("unread"),
                json.flag("canUndo"));
    }
}
