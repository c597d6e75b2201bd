package vedette.host.game;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.play.Computer;
import vedette.api.play.Game;
import vedette.api.play.NotHeld;
import vedette.api.play.Passphrases;
import vedette.api.play.SeatSession;
import vedette.api.review.Debrief;
import vedette.api.review.Desk;
import vedette.api.review.Replay;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.Result;
import vedette.engine.referee.RuleChoice;
import vedette.host.mail.letter.Correspondence;
import vedette.host.mail.letter.FirstFormatSave;
import vedette.host.plugins.PlugInFault;
import vedette.host.review.debrief.RecordedDebrief;
import vedette.host.review.desk.DeskAccess;
import vedette.host.save.History;
import vedette.host.save.Journal;
import vedette.host.save.SaveLock;
import vedette.host.save.SaveRecord;
import vedette.host.save.SaveWriter;
import vedette.host.save.SavedGame;

/** An open game. It takes one caller at a time, and no other caller sees a command before it is on disk. */
public final class HostedGame implements RefereedSeat.Keeper, Game {
    private final GameSetup battle;
    private final GameOwner owner;
    private final HostedComputer computer;
    private final SaveRecord.Opening opening;
    private final RuleChoice firstRules;
    private final PendingCommit pending;
    private final SeatGuards guards;
    private GamePosition saved;
    private volatile GamePosition now;
    private int openBatches;

    /** Takes up a game. With no writer it can only be looked at. */
    public HostedGame(Journal journal, @Nullable SaveWriter writer, GameOwner owner) {
        SavedGame game = SavedGame.of(journal);
        try {
            battle = GameSetup.of(owner.registry(), game, journal.binding().isPresent());
        } catch (BadInput e) {
            throw new BadInput(
                    e.problems().stream()
                            .map(problem -> journal.file() + ": " + problem)
                            .collect(Collectors.joining("\n")),
                    e);
        }
        this.owner = owner;
        opening = game.opening();
        firstRules = game.firstRules();
        pending = new PendingCommit(
                journal,
                writer,
                Optional.of(battle.rules())
                        .filter(rules -> !rules.equals(game.rules()))
                        .map(SaveRecord.Rules::new));
        Transaction upgraded = new Transaction(GamePosition.of(battle, game, Correspondence.of(journal)));
        FirstFormatSave.closingRecords(journal, game).forEach(upgraded::add);
        saved = upgraded.position();
        now = saved;
        computer = new HostedComputer(this, battle.rules(), owner.bots(), journal.computerSeats());
        guards = new SeatGuards(this, owner.keys(), journal);
    }

    @Override
    public Computer computer() {
        return computer;
    }

    @Override
    public Optional<Passphrases> passphrases() {
        return now.mail().isEmpty() ? Optional.of(guards) : Optional.empty();
    }

    @Override
    public Scenario scenario() {
        return now.referee().scenario();
    }

    @Override
    public List<RuleInfo> rules() {
        return battle.referee().rules();
    }

    public GameSetup battle() {
        return battle;
    }

    /** The save's first record: the scenario's files, and any secret of the dice. */
    public SaveRecord.Opening opening() {
        return opening;
    }

    /** The rules that the game began with. */
    public RuleChoice firstRules() {
        return firstRules;
    }

    public synchronized SaveLock lock() {
        return pending.lock();
    }

    /** Empty for a game at one screen. */
    public Optional<Correspondence> mail() {
        return now.mail();
    }

    /** The ids of the game's rules that are not installed. While there are any, it can only be viewed. */
    public List<String> missingRules() {
        return battle.missing().all();
    }

    /** Throws {@link BadInput}, naming the rules, if any are missing. */
    public void requireRules() {
        if (!missingRules().isEmpty()) {
            throw new BadInput(file() + ": " + battle.missing().explanation());
        }
    }

    @Override
    public synchronized Path file() {
        return pending.file();
    }

    @Override
    public synchronized List<String> seatsHeld() {
        return seatsOfThisHome().stream().filter(seat -> !guards.isClosed(seat)).toList();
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
    public synchronized Optional<Result> result() {
        return waitingFor().isEmpty()
                ? new RefereedSeat(seatsOfThisHome().get(0), scenario(), this)
                        .view()
                        .result()
                : Optional.empty();
    }

    @Override
    public SeatSession seat(String seat) {
        return new RefereedSeat(heldSeat(seat), scenario(), this);
    }

    @Override
    public MissingRules missing() {
        return battle.missing();
    }

    @Override
    public synchronized Replay replay(String seat) {
        return Replays.of(opening.seeded(), now, this::history, heldSeat(seat), seatsHeld());
    }

    @Override
    public synchronized Optional<Debrief> debrief() {
        if (!waitingFor().isEmpty() || scenario().seats().stream().noneMatch(Seat::offMap)) {
            return Optional.empty();
        }
        heldSeat(Seat.UMPIRE);
        return Optional.of(Replays.wholeGame(now, this::history))
                .filter(events -> !events.isEmpty())
                .map(events -> new RecordedDebrief(now.referee(), opening.seeded(), events));
    }

    @Override
    public synchronized Optional<Desk.Door> desk() {
        return seatsOfThisHome().contains(Seat.UMPIRE)
                        && now.truth().isPresent()
                        && missingRules().isEmpty()
                ? Optional.of(new DeskAccess(new HostedDeskSource(this)))
                : Optional.empty();
    }

    /** What {@link SeatSession#play} does for a seat, but a refusal names its command. */
    public synchronized Optional<Refused> play(SeatSession session, List<Command> commands) {
        return play(((RefereedSeat) session).id(), commands);
    }

    /**
     * Runs work whose commands are saved in one commit, when it returns. If it throws, or the save fails, none of them
     * was played. The work must show nobody what they led to.
     */
    public synchronized <T> T inOneCommit(Supplier<T> work) {
        GamePosition before = now;
        int recordsBefore = pending.waiting();
        boolean done = false;
        openBatches++;
        try {
            T result = work.get();
            if (openBatches == 1 && pending.waiting() > 0) {
                commit();
            }
            done = true;
            return result;
        } finally {
            openBatches--;
            if (!done) {
                now = before;
                pending.cutBackTo(recordsBefore);
            }
        }
    }

    @Override
    public synchronized void saveAs(Path target) {
        Path old = file();
        if (pending.moveTo(target)) {
            owner.moved(old, this);
        }
    }

    @Override
    public synchronized void close() {
        pending.close();
    }

    public synchronized History history() {
        return pending.history();
    }

    /** Puts a question to the present position, which stands still meanwhile. */
    @Override
    public synchronized <T> T ask(Function<GamePosition, T> question) {
        return PlugInFault.guarding(() -> question.apply(now));
    }

    /** Saves whatever some work adds to a transaction. */
    public synchronized void change(Consumer<Transaction> work) {
        save(ask(position -> {
            Transaction transaction = new Transaction(position);
            work.accept(transaction);
            return transaction;
        }));
    }

    /** Takes a transaction that was begun at the present position for the game. */
    public synchronized void save(Transaction transaction) {
        requireRules();
        inOneCommit(() -> {
            now = transaction.position();
            pending.add(transaction.records());
            return transaction;
        });
    }

    /** Puts another history of the same game in place of the whole save. */
    public synchronized void replace(SaveLock lock, List<SaveRecord> records, GamePosition position) {
        pending.replace(lock, records);
        saved = position;
        now = position;
        owner.changed(this);
    }

    /** Writes the whole save again under another lock, and tells every player why. */
    synchronized void relock(SaveLock lock, String announcement) {
        requireRules();
        Transaction transaction = new Transaction(now);
        transaction.announce(announcement);
        pending.relock(lock, transaction.records());
        saved = transaction.position();
        now = saved;
    }

    @Override
    public synchronized Optional<Refused> play(String seat, List<Command> commands) {
        Optional<Refusal> objection = battle.missing()
                .refusal()
                .or(() -> now.mail()
                        .flatMap(mail -> mail.binding().seat().equals(seat)
                                ? mail.objection()
                                : Refusal.of("victory", "The game is over.")));
        if (!commands.isEmpty() && objection.isPresent()) {
            return Optional.of(new Refused(commands.get(0), objection.get()));
        }
        Transaction transaction = new Transaction(now);
        Optional<Refused> refused =
                PlugInFault.guarding(() -> commands.stream().anyMatch(command -> RewindOrder.isOf(seat, command))
                        ? rewind(transaction, commands)
                        : transaction.play(seat, commands));
        if (refused.isEmpty()) {
            save(transaction);
        }
        return refused;
    }

    @Override
    public synchronized Verdict<Preview> preview(String seat, Command command) {
        return ask(position -> RewindOrder.isOf(seat, command)
                ? RewindOrder.read(position.truth().orElseThrow(), history().entries(), command)
                        .map(RewindOrder::preview)
                : position.preview(seat, command));
    }

    /** A seat's id, however it was typed. It throws {@link NotHeld} if the seat is closed. */
    synchronized String heldSeat(String seat) {
        String id = allSeats().stream()
                .filter(seat::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new BadInput(file() + ": there is no seat \"" + seat + "\". The seats are "
                        + Names.listed(allSeats()) + "."));
        if (isComputers(id)) {
            throw new NotHeld(file() + ": the computer plays " + id
                    + ". The seat is closed until the game is over, or a person takes it.");
        }
        if (!seatsOfThisHome().contains(id)) {
            throw new NotHeld(
                    file() + ": this computer holds the seat " + Names.listed(seatsOfThisHome()) + ". The seat "
                            + id + " is closed to it until "
                            + (waitingFor().isEmpty() ? "your opponent answers your last file." : "the game is over."));
        }
        if (guards.isClosed(id)) {
            throw new NotHeld(file() + ": " + guards.explanation(id));
        }
        return id;
    }

    /** Puts this game first among the recent ones. */
    void remember() {
        owner.changed(this);
    }

    private Optional<Refused> rewind(Transaction transaction, List<Command> commands) {
        if (commands.size() > 1) {
            throw new BadInput("A rewind stands alone. Give the other commands after it.");
        }
        Verdict<RewindOrder> order =
                RewindOrder.read(transaction.truth(), history().entries(), commands.get(0));
        order.allowed().ifPresent(rewind -> transaction.add(new SaveRecord.Played(rewind.entry())));
        return order.refusal().map(refusal -> new Refused(commands.get(0), refusal));
    }

    private void commit() {
        pending.commit(now.truth().map(TruePosition::timeline));
        boolean newTurn = !saved.clock().equals(clock());
        saved = now;
        if (newTurn || waitingFor().isEmpty() || now.mail().isPresent()) {
            remember();
        }
    }

    private List<String> seatsOfThisHome() {
        return now.mail()
                .filter(mail -> !waitingFor().isEmpty() || mail.hasUnheardCommands())
                .map(mail -> List.of(mail.binding().seat()))
                .orElseGet(() ->
                        allSeats().stream().filter(seat -> !isComputers(seat)).toList());
    }

    private boolean isComputers(String seat) {
        return computer.seats().containsKey(seat) && !waitingFor().isEmpty();
    }

    private List<String> allSeats() {
        return Stream.concat(scenario().seats().stream().map(Seat::id), Stream.of(Seat.UMPIRE))
                .toList();
    }
}
