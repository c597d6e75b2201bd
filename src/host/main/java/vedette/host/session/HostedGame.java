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
import vedette.api.command.Verdict;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.session.Desk;
import vedette.api.session.Game;
import vedette.api.session.Games;
import vedette.api.session.SeatSession;
import vedette.engine.journal.GameState;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.engine.referee.RuleChoice;
import vedette.host.desk.DeskDoor;
import vedette.host.desk.Papers;
import vedette.host.save.History;
import vedette.host.save.Journal;
import vedette.host.save.SaveRecord;
import vedette.host.save.SaveWriter;
import vedette.host.save.SavedGame;

/** An open game. It takes one caller at a time, and no other caller sees a command before it is on disk. */
public final class HostedGame implements Game {
    private final Referee referee;
    private final RuleChoice rules;
    private final RecentGames recent;
    private final boolean seeded;
    private final List<SaveRecord> unsaved = new ArrayList<>();

    private Path file;
    private @Nullable SaveWriter writer;
    private boolean rulesRecorded;
    private Moment saved;
    private Moment now;
    private int openBatches;

    /** Takes up a game. With no writer it can only be looked at. */
    HostedGame(Journal journal, @Nullable SaveWriter writer, Registry registry, RecentGames recent) {
        SavedGame game = SavedGame.of(journal);
        file = journal.file();
        try {
            rules = game.rulesIn(registry);
            referee = new Referee(registry, game.scenario(), rules);
        } catch (BadInput e) {
            throw new BadInput(file + ": " + e.getMessage(), e);
        }
        this.writer = writer;
        this.recent = recent;
        seeded = game.seeded();
        rulesRecorded = rules.equals(game.rules());
        saved = new Moment(referee, game, game.timeline());
        now = saved;
    }

    @Override
    public Scenario scenario() {
        return referee.scenario();
    }

    @Override
    public List<RuleInfo> rules() {
        return referee.rules();
    }

    @Override
    public synchronized Path file() {
        return file;
    }

    @Override
    public List<String> seatsHeld() {
        return Stream.concat(scenario().seats().stream().map(Seat::id), Stream.of(Seat.UMPIRE))
                .toList();
    }

    @Override
    public synchronized List<String> waitingFor() {
        return now.state().waitingFor();
    }

    @Override
    public synchronized LocalDateTime clock() {
        return now.state().clock();
    }

    @Override
    public SeatSession seat(String seat) {
        return seatsHeld().stream()
                .filter(seat::equalsIgnoreCase)
                .findFirst()
                .map(id -> new HostedSeat(this, id))
                .orElseThrow(() -> new BadInput(file() + ": there is no seat \"" + seat + "\". The seats are "
                        + Names.listed(seatsHeld()) + "."));
    }

    @Override
    public Optional<Desk.Door> desk() {
        return seatsHeld().contains(Seat.UMPIRE) ? Optional.of(new DeskDoor(new DeskPapers())) : Optional.empty();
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
            recent.forget(file);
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

    synchronized <T> T ask(Function<Moment, T> question) {
        return question.apply(now);
    }

    synchronized Optional<Refusal> play(String seat, List<Command> commands) {
        Moment moment = now;
        List<SaveRecord> records = new ArrayList<>();
        for (Command command : commands) {
            Verdict<Moment.Next> verdict = moment.after(seat, command);
            if (verdict.refusal().isPresent()) {
                return verdict.refusal();
            }
            Moment.Next next = verdict.allowed().orElseThrow();
            moment = next.moment();
            records.add(next.record());
        }
        Moment reached = moment;
        return inOneCommit(() -> {
            now = reached;
            unsaved.addAll(records);
            return Optional.empty();
        });
    }

    /** Puts this game first among the recent ones. */
    synchronized void remember() {
        recent.note(
                new Games.Recent(file, scenario().title(), clock(), waitingFor().isEmpty()));
    }

    private void commit() {
        List<SaveRecord> records = new ArrayList<>();
        if (!rulesRecorded) {
            records.add(new SaveRecord.Rules(rules));
        }
        records.addAll(unsaved);
        boolean nothingToUndo = records.get(records.size() - 1) instanceof SaveRecord.Played last
                && !last.entry().undoable();
        if (nothingToUndo && writer().wantsSnapshot()) {
            records.add(new SaveRecord.Snapshot(now.state().snapshot()));
        }
        writer().commit(records);
        boolean newTurn = !saved.state().clock().equals(clock());
        saved = now;
        rulesRecorded = true;
        unsaved.clear();
        if (newTurn || waitingFor().isEmpty()) {
            remember();
        }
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
            return referee;
        }

        @Override
        public boolean seeded() {
            return seeded;
        }

        @Override
        public GameState state() {
            return ask(Moment::state);
        }

        @Override
        public Object edition() {
            return ask(moment -> moment);
        }

        @Override
        public History history() {
            return ask(moment -> History.of(Journal.read(file)));
        }

        @Override
        public boolean atOneScreen() {
            return seatsHeld().size() > 1;
        }

        @Override
        public void announce(Command command, Optional<String> deskLock) {
            inOneCommit(() -> {
                deskLock.map(SaveRecord.DeskLock::new).ifPresent(unsaved::add);
                play(Seat.UMPIRE, List.of(command)).ifPresent(refusal -> {
                    throw new BadInput(refusal.reason());
                });
                return command;
            });
        }
    }
}
