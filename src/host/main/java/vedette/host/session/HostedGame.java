package vedette.host.session;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Refusal;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.session.Computer;
import vedette.api.session.Debrief;
import vedette.api.session.Desk;
import vedette.api.session.Game;
import vedette.api.session.Games;
import vedette.api.session.NotHeld;
import vedette.api.session.Replay;
import vedette.api.session.SeatSession;
import vedette.engine.journal.GameState;
import vedette.engine.referee.Referee;
import vedette.host.debrief.RecordedDebrief;
import vedette.host.desk.DeskDoor;
import vedette.host.desk.Papers;
import vedette.host.plugins.Blame;
import vedette.host.save.Correspondence;
import vedette.host.save.History;
import vedette.host.save.Journal;
import vedette.host.save.SaveRecord;
import vedette.host.save.SaveWriter;
import vedette.host.save.SavedGame;

/** An open game. It takes one caller at a time, and no other caller sees a command before it is on disk. */
public final class HostedGame implements Game {
    private final Battle battle;
    private final Home home;
    private final Computer computer;
    private final SaveRecord.Opening opening;
    private final Scribe scribe;
    private Moment saved;
    private volatile Moment now;
    private int openBatches;

    /** Takes up a game. With no writer it can only be looked at. */
    HostedGame(Journal journal, @Nullable SaveWriter writer, Home home) {
        SavedGame game = SavedGame.of(journal);

        try {
            battle = Battle.of(home.registry(), game);
        } catch (BadInput e) {
            throw new BadInput(journal.file() + ": " + e.getMessage(), e);
        }
        this.home = home;
        opening = game.opening();
        scribe = new Scribe(
                journal.file(),
                writer,
                Optional.of(battle.rules())
                        .filter(rules -> !rules.equals(game.rules()))
                        .map(SaveRecord.Rules::new));
        saved = Moment.of(battle, game, Correspondence.of(journal));
        now = saved;
        computer = new HostedComputer(this, battle.rules(), home.bots(), journal.computerSeats());
    }

    @Override
    public Computer computer() {
        return computer;
    }

    @Override
    public Scenario scenario() {
        return now.referee().scenario();
    }

    @Override
    public List<RuleInfo> rules() {
        return battle.referee().rules();
    }

    /** The ids of the game's rules that are not installed. While there are any, it can only be viewed. */
    public List<String> missingRules() {
        return battle.shortfall().rules();
    }

    /** Throws {@link BadInput}, naming the rules, if any are missing. */
    public void requireRules() {
        if (!missingRules().isEmpty()) {
            throw new BadInput(file() + ": " + battle.shortfall().explanation());
        }
    }

    @Override
    public synchronized Path file() {
        return scribe.file();
    }

    @Override
    public synchronized List<String> seatsHeld() {
        return now.mail()
                .filter(mail -> !waitingFor().isEmpty() || mail.resignedUnheard())
                .map(mail -> List.of(mail.binding().seat()))
                .orElseGet(() ->
                        allSeats().stream().filter(seat -> !isComputers(seat)).toList());
    }

    @Override
    public synchronized List<String> waitingFor() {
        return now.waitingFor();
    }

    @Override
    public synchronized LocalDateTime clock() {
        return now.clock();
    }

    @Override
    public SeatSession seat(String seat) {
        String id = allSeats().stream()
                .filter(seat::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new BadInput(file() + ": there is no seat \"" + seat + "\". The seats are "
                        + Names.listed(allSeats()) + "."));
        if (isComputers(id)) {
            throw new NotHeld(file() + ": the computer plays " + id
                    + ". The seat is closed until the game is over, or a person takes it.");
        }
        if (!seatsHeld().contains(id)) {
            throw new NotHeld(file() + ": this home holds the seat " + Names.listed(seatsHeld()) + ". The seat " + id
                    + " is closed to it until "
                    + (waitingFor().isEmpty() ? "your opponent answers your resignation." : "the game is over."));
        }
        return new HostedSeat(this, id, battle);
    }

    @Override
    public synchronized Replay replay(String seat) {
        String viewer = ((HostedSeat) seat(seat)).id();
        return Replays.of(opening.seeded(), now, this::history, viewer, seatsHeld());
    }

    @Override
    public synchronized Optional<Debrief> debrief() {
        return waitingFor().isEmpty() && scenario().seats().stream().anyMatch(Seat::offMap)
                ? Optional.of(Replays.wholeGame(now, this::history))
                        .filter(events -> !events.isEmpty())
                        .map(events -> new RecordedDebrief(now.referee(), opening.seeded(), events))
                : Optional.empty();
    }

    @Override
    public synchronized Optional<Desk.Door> desk() {
        return seatsHeld().contains(Seat.UMPIRE)
                        && now instanceof TrueMoment
                        && missingRules().isEmpty()
                ? Optional.of(new DeskDoor(new DeskPapers()))
                : Optional.empty();
    }

    /** Empty for a game at one screen. */
    public synchronized Optional<Mailbag> mailbag() {
        return now.mail().map(mail -> new Mailbag(this, opening, battle));
    }

    /** What {@link SeatSession#play} does for a seat, but a refusal names its command. */
    public synchronized Optional<Refused> play(SeatSession session, List<Command> commands) {
        return play(((HostedSeat) session).id(), commands);
    }

    /**
     * Runs work whose commands are saved in one commit, when it returns. If it throws, or the save fails, none of them
     * was played. The work must show nobody what they led to.
     */
    public synchronized <T> T inOneCommit(Supplier<T> work) {
        Moment before = now;
        int recordsBefore = scribe.waiting();
        boolean done = false;
        openBatches++;
        try {
            T result = work.get();
            if (openBatches == 1 && scribe.waiting() > 0) {
                commit();
            }
            done = true;
            return result;
        } finally {
            openBatches--;
            if (!done) {
                now = before;
                scribe.cutBackTo(recordsBefore);
            }
        }
    }

    @Override
    public synchronized void saveAs(Path target) {
        Path old = file();
        if (scribe.moveTo(target)) {
            home.recentGames().forget(old);
            home.mailList().forget(old);
            remember();
        }
    }

    @Override
    public synchronized void close() {
        scribe.close();
    }

    synchronized History history() {
        return scribe.history(home.keys());
    }

    synchronized <T> T ask(Function<Moment, T> question) {
        return Blame.guarding(() -> question.apply(now));
    }

    synchronized Optional<Refused> play(String seat, List<Command> commands) {
        if (!commands.isEmpty() && !missingRules().isEmpty()) {
            return battle.shortfall().refusal().map(refusal -> new Refused(commands.get(0), refusal));
        }
        if (!commands.isEmpty()
                && now.mail()
                        .filter(mail -> !mail.binding().seat().equals(seat))
                        .isPresent()) {
            return Optional.of(new Refused(commands.get(0), new Refusal("victory", "The game is over.")));
        }
        Draft draft = new Draft(now);
        Optional<Refused> refused = Blame.guarding(() -> draft.play(seat, commands));
        if (refused.isEmpty()) {
            save(draft);
        }
        return refused;
    }

    /** Takes a draft that was begun at the present moment for the game. */
    synchronized void save(Draft draft) {
        requireRules();
        inOneCommit(() -> {
            now = draft.moment();
            scribe.add(draft.records());
            return draft;
        });
    }

    /** Puts this game first among the recent ones. */
    synchronized void remember() {
        home.recentGames()
                .note(new Games.Recent(
                        file(), scenario().title(), clock(), waitingFor().isEmpty()));
        mailbag().ifPresent(bag -> home.mailList().note(bag.summary()));
    }

    private void commit() {
        scribe.commit(now instanceof TrueMoment truth ? Optional.of(truth.state()) : Optional.empty());
        boolean newTurn = !saved.clock().equals(clock());
        saved = now;

        if (newTurn || waitingFor().isEmpty() || now.mail().isPresent()) {
            remember();
        }
    }

    private boolean isComputers(String seat) {
        return computer.seats().containsKey(seat) && !waitingFor().isEmpty();
    }

    private List<String> allSeats() {
        return Stream.concat(scenario().seats().stream().map(Seat::id), Stream.of(Seat.UMPIRE))
                .toList();
    }

    /** This game, as the umpire's desk reads it. */
    private final class DeskPapers implements Papers {
        @Override
        public Referee referee() {
            return battle.referee();
        }

        @Override
        public boolean seeded() {
            return opening.seeded();
        }

        @Override
        public GameState state() {
            return ask(moment -> ((TrueMoment) moment).state());
        }

        @Override
        public Object edition() {
            return ask(moment -> moment);
        }

        @Override
        public History history() {
            return HostedGame.this.history();
        }

        @Override
        public boolean atOneScreen() {
            return mailbag().isEmpty();
        }

        @Override
        public void announce(Command command, Optional<String> deskLock) {
            inOneCommit(() -> {
                scribe.add(deskLock.map(SaveRecord.DeskLock::new).stream().toList());
                play(Seat.UMPIRE, List.of(command)).ifPresent(refused -> {
                    throw new BadInput(refused.refusal().reason());
                });
                return command;
            });
        }
    }
}
