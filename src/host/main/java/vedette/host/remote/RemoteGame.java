package vedette.host.remote;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.hosting.JoinedGame;
import vedette.api.play.NotHeld;
import vedette.api.play.SeatSession;
import vedette.api.review.Debrief;
import vedette.api.review.Replay;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.content.json.JsonFields;
import vedette.content.json.JsonObject;
import vedette.engine.referee.Registry;
import vedette.engine.rule.Audience;
import vedette.host.game.GamePosition;
import vedette.host.game.GameSetup;
import vedette.host.review.debrief.RecordedDebrief;
import vedette.host.review.replay.RecordedReplay;
import vedette.host.save.RecordFormat;
import vedette.host.save.SaveRecord;
import vedette.host.save.SavedGame;

/** A seat of a game that another computer hosts. Nothing of it is saved here. */
public final class RemoteGame implements JoinedGame {
    private final HostConnection host;
    private final String seat;
    private volatile RemotePosition now;
    private int version;

    /** It throws {@link BadInput} if the link is wrong, its host does not answer, or this program has other rules. */
    public RemoteGame(Registry registry, String link) {
        host = new HostConnection(link);
        JsonFields battle = host.get("battle");
        if (!(RecordFormat.read(battle.object("opening")) instanceof SaveRecord.Opening opening)
                || !(RecordFormat.read(battle.object("rules")) instanceof SaveRecord.Rules rules)) {
            throw new BadInput(host.address() + " did not send a battle.");
        }
        Map<String, Integer> installed =
                registry.rules().stream().collect(Collectors.toMap(RuleInfo::id, RuleInfo::revision));
        List<String> unlike = rules.choice().revisions().keySet().stream()
                .filter(rule -> !Objects.equals(
                        installed.get(rule), rules.choice().revisions().get(rule)))
                .toList();
        if (!unlike.isEmpty()) {
            throw new BadInput("This computer lacks the host's revision of " + Names.listed(unlike)
                    + ". Install the host's release and plug-ins, or open the link in a browser.");
        }
        seat = battle.text("seat");
        now = new RemotePosition(seat, GameSetup.of(registry, SavedGame.beforePlay(opening, rules.choice()), true));
        catchUp();
    }

    @Override
    public void follow(Consumer<Signal> heard) {
        Thread listener = new Thread(() -> host.listen(heard), "vedette-joined");
        listener.setDaemon(true);
        listener.start();
    }

    @Override
    public synchronized boolean catchUp() {
        JsonFields news = host.get("news?since=" + URLEncoder.encode(now.mark(), StandardCharsets.UTF_8));
        RemotePosition before = now;
        now = before.after(RemoteNews.read(news));
        boolean moved = version != news.number("version") || !now.mark().equals(before.mark());
        version = news.number("version");
        return moved;
    }

    @Override
    public Scenario scenario() {
        return now.battle().referee().scenario();
    }

    @Override
    public List<RuleInfo> rules() {
        return now.battle().referee().rules();
    }

    @Override
    public Path file() {
        return Path.of(scenario().id());
    }

    @Override
    public List<String> seatsHeld() {
        Stream<String> opened = now.record().isEmpty() ? Stream.of() : Audience.EVERYONE.seats(scenario()).stream();
        return Stream.concat(Stream.of(seat), opened).distinct().toList();
    }

    @Override
    public List<String> waitingFor() {
        return now.viewOf(seat).waitingFor();
    }

    @Override
    public LocalDateTime clock() {
        return now.viewOf(seat).clock();
    }

    @Override
    public SeatSession seat(String id) {
        if (!seatsHeld().contains(id)) {
            throw new NotHeld("This link is for the seat " + seat + ".");
        }
        return new RemoteSession(id);
    }

    @Override
    public Replay replay(String viewer) {
        RemotePosition at = now;
        return new RecordedReplay(
                at.battle().referee(),
                at.battle().seeded(),
                at.record().isEmpty() ? at.heard() : at.record(),
                seatsHeld(),
                true);
    }

    @Override
    public Optional<Debrief> debrief() {
        return Optional.of(now)
                .filter(at ->
                        !at.record().isEmpty() && scenario().seats().stream().anyMatch(Seat::offMap))
                .map(at ->
                        new RecordedDebrief(at.battle().referee(), at.battle().seeded(), at.record()));
    }

    @Override
    public void saveAs(Path file) {
        throw new BadInput("Only its host can save this game, which saves itself there.");
    }

    @Override
    public void close() {
        host.close();
    }

    private synchronized Optional<Refusal> give(List<Command> commands) {
        Optional<Refusal> refusal = host.objectionTo(
                        "commands",
                        new JsonObject()
                                .with("version", version)
                                .with(
                                        "commands",
                                        commands.stream().map(Command::toString).toList()))
                .map(objection -> objection.status() == HostConnection.STALE
                        ? new Refusal("turn", "The game moved on just then. Look at it before you give that again.")
                        : new Refusal(
                                objection.json().text("rule"), objection.json().text("reason")));
        catchUp();
        return refusal;
    }

    private final class RemoteSession implements SeatSession {
        private final String id;

        RemoteSession(String id) {
            this.id = id;
        }

        @Override
        public Scenario scenario() {
            return RemoteGame.this.scenario();
        }

        @Override
        public SeatView view() {
            return now.viewOf(id);
        }

        @Override
        public List<Destination> reach(String unit) {
            return now.battle().referee().reach(now.knowledge().state(), id, unit);
        }

        @Override
        public Verdict<Preview> preview(Command command) {
            if (GamePosition.isUndo(command)) {
                return view().canUndo()
                        ? Verdict.allow(Preview.of("Take back your last command"))
                        : Verdict.refuse("undo", "There is nothing to undo.");
            }
            return now.battle().referee().preview(now.knowledge().state(), id, command);
        }

        @Override
        public Optional<Refusal> play(List<Command> commands) {
            return give(commands);
        }
    }
}
