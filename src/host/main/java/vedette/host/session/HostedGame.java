package vedette.host.session;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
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
    private final List<SaveRecord> unsaved = new ArrayList<>();

    private Path file;
    private @Nullable SaveWriter writer;
    private boolean rulesRecorded;
    private Moment saved;
    private volatile Moment now;
    private int openBatches;
    private @Nullable History history;

    /** Takes up a game. With no writer it can only be looked at. */
    HostedGame(Journal journal, @Nullable SaveWriter writer, Home home) {
        SavedGame game = SavedGame.of(journal);
        file = journal.file();
        try {
            battle = Battle.of(home.registry(), game);
        } catch (BadInput e) {
            throw new BadInput(file + ": " + e.getMessage(), e);
        }
        this.writer = writer;
        this.home = home;
        opening = game.opening();
        rulesRecorded = battle.rules().equals(game.rules());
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
        return file;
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
        int recordsBefore = unsaved.size();
        boolean done = false;
        openBatches++;
        try {
            T result = work.get();
            if (openBatches == 1 && !unsaved.isEmpty()) {
                commit();
            }
            done = true;
            return result;
        } finally {
            openBatches--;
            if (!done) {
                now = before;
                unsaved.subList(recordsBefore, unsaved.size()).clear();
            }
        }
    }

    @Override
    public synchronized void saveAs(Path target) {
        SaveWriter old = writer();
        if (!old.isAt(target)) {
            writer = old.copyTo(target);
            old.close();
            home.recentGames().forget(file);
            home.mailList().forget(file);
            file = target;
            remember();
        }
    }

    @Override
    public synchronized void close() {
        if (writer != null) {
            writer.close();
            writer = null;
        }
    }

    /** The journal is read in full only once, and then kept up to date. */
    synchronized History history() {
        if (history == null) {
            history = History.of(Journal.read(file).heldBy(home.keys()));
        }
        return history.after(unsaved);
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
            return unsaved.addAll(draft.records());
        });
    }

    /** Puts this game first among the recent ones. */
    synchronized void remember() {
        home.recentGames()
                .note(new Games.Recent(
                        file, scenario().title(), clock(), waitingFor().isEmpty()));
        mailbag().ifPresent(bag -> home.mailList().note(bag.summary()));
    }

    private void commit() {
        List<SaveRecord> records = new ArrayList<>();
        if (!rulesRecorded) {
            records.add(new SaveRecord.Rules(battle.rules()));
        }
        records.addAll(unsaved);
        boolean nothingToUndo = records.get(records.size() - 1) instanceof SaveRecord.Played last
                && !last.entry().undoable();
        if (nothingToUndo && writer().wantsSnapshot() && now instanceof TrueMoment truth) {
            records.add(new SaveRecord.Snapshot(truth.state().snapshot()));
        }
        writer().commit(records);
        history = history == null ? null : history.after(records);
        boolean newTurn = !saved.clock().equals(clock());
        saved = now;
        rulesRecorded = true;
        unsaved.clear();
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

    private SaveWriter writer() {
        if (writer == null) {
            throw new IllegalStateException(file + " is closed, or was opened only to be read");
        }
        return writer;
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
                deskLock.map(SaveRecord.DeskLock::new).ifPresent(unsaved::add);
                play(Seat.UMPIRE, List.of(command)).ifPresent(refused -> {
                    throw new BadInput(refused.refusal().reason());
                });
                return command;
            });
        }
    }
}
