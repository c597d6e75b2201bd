package vedette.host.remote;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import vedette.api.scenario.Seat;
import vedette.content.formats.ScenarioBundle;
import vedette.content.json.JsonObject;
import vedette.content.json.JsonWriter;
import vedette.engine.journal.Timeline;
import vedette.host.game.GamePosition;
import vedette.host.game.HostedGame;
import vedette.host.keys.Sha256;
import vedette.host.mail.letter.LetterFormat;
import vedette.host.mail.letter.SeatKnowledge;
import vedette.host.mail.letter.SeatUpdate;
import vedette.host.review.replay.FinalRecord;
import vedette.host.save.RecordFormat;
import vedette.host.save.SaveRecord;

/** Tells the windows that have joined a game what their seats know, as an umpire would by mail. */
public final class RemoteSeats {
    private record Told(String mark, SeatKnowledge knowledge) {}

    private static final Told NOTHING = new Told("", SeatKnowledge.NONE);

    private final HostedGame game;
    private final Map<String, Told> told = new HashMap<>();

    public RemoteSeats(HostedGame game) {
        this.game = game;
    }

    /** The battle and its rules, with no dice, and no other seat's briefing or side's set-up. */
    public byte[] battle(String seat) {
        SortedMap<String, String> files = game.opening().files();
        SaveRecord opening = new SaveRecord.Opening(
                "",
                game.opening().seeded(),
                seat.equals(Seat.UMPIRE) ? files : ScenarioBundle.ownPart(files, game.scenario(), seat));
        return JsonWriter.compact(new JsonObject()
                .with("seat", seat)
                .with("opening", RecordFormat.write(opening))
                .with(
                        "rules",
                        RecordFormat.write(new SaveRecord.Rules(game.battle().rules()))));
    }

    /** The news of the end opens the whole game. */
    public byte[] news(String seat, String mark) {
        Told last = Optional.ofNullable(told.get(seat))
                .filter(earlier -> earlier.mark().equals(mark))
                .orElse(NOTHING);
        Timeline timeline = game.ask(GamePosition::timeline);
        SeatKnowledge now = SeatKnowledge.of(timeline, seat);
        SeatUpdate update = now.since(last.knowledge());
        // It is made of the news alone, so that it tells nothing more, and no restart gives two things one mark.
        String next = update.isEmpty()
                ? last.mark()
                : Sha256.of(
                        last.mark() + Sha256.of(JsonWriter.compact(LetterFormat.withNews(new JsonObject(), update))));
        told.put(seat, new Told(next, now));
        boolean ends = timeline.state().waitingFor().isEmpty() && !update.isEmpty();
        return JsonWriter.compact(new RemoteNews(
                        last.mark(),
                        next,
                        ends
                                ? update.enclosing(
                                        FinalRecord.of(game.history().events()),
                                        ScenarioBundle.scenarioIn(game.opening().files()))
                                : update,
                        timeline.untold(seat),
                        timeline.unread(seat),
                        timeline.canUndo(seat))
                .json());
    }
}
