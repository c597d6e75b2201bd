package vedette.host.game;

import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.view.SeatView;
import vedette.engine.journal.Dice;
import vedette.engine.journal.Entry;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Plan;
import vedette.engine.referee.Referee;
import vedette.host.dice.HmacDice;
import vedette.host.mail.letter.Correspondence;
import vedette.host.save.SaveRecord;

/** A position in a home that holds the truth. What the referee works out is kept, since screens ask again and again. */
public final class TruePosition implements GamePosition {
    private record Mover(String seat, String unit) {}

    private final Referee referee;
    private final boolean seeded;
    private final Dice dice;
    private final Timeline timeline;
    private final Optional<Correspondence> mail;
    private final Map<String, SeatView> views = new HashMap<>();
    private final Map<Mover, List<Destination>> reaches = new HashMap<>();

    TruePosition(Referee referee, boolean seeded, Dice dice, Timeline timeline, Optional<Correspondence> mail) {
        this.seeded = seeded;
        this.dice = dice;
        this.timeline = timeline;
        this.mail = mail;
        this.referee = referee;
    }

    @Override
    public Referee referee() {
        return referee;
    }

    boolean isSeeded() {
        return seeded;
    }

    /** The same position with nothing yet worked out, since what is kept is not safe to share. */
    TruePosition forAnotherThread() {
        return new TruePosition(referee, seeded, dice, timeline, mail);
    }

    @Override
    public Timeline timeline() {
        return timeline;
    }

    @Override
    public Optional<TruePosition> truth() {
        return Optional.of(this);
    }

    /** Whether the opening has been played, which in a direct game waits for both seats. */
    public boolean hasBegun() {
        return !state().truth().slices().isEmpty();
    }

    /** The dice that the next entry is rolled with. */
    public Dice dice() {
        return dice;
    }

    public GameState state() {
        return timeline.state();
    }

    @Override
    public Optional<Correspondence> mail() {
        return mail;
    }

    @Override
    public LocalDateTime clock() {
        return state().clock();
    }

    @Override
    public List<String> waitingFor() {
        return state().waitingFor();
    }

    @Override
    public SeatView view(String seat) {
        return views.computeIfAbsent(seat, id -> referee.view(timeline, id, seeded));
    }

    @Override
    public List<Destination> reach(String seat, String unit) {
        return reaches.computeIfAbsent(new Mover(seat, unit), mover -> referee.reach(state(), seat, unit));
    }

    @Override
    public Verdict<Preview> preview(String seat, Command command) {
        return takesBackAnEntry(seat, command)
                ? timeline.undone(seat).map(before -> Preview.of("Take back your last command"))
                : referee.preview(state(), seat, command);
    }

    @Override
    public Verdict<Next> after(String seat, Command command) {
        if (command.verb().equals(Entry.PLANNED)) {
            throw new BadInput("An order is the journal's record of a plan, and cannot be given as a command.");
        }
        return takesBackAnEntry(seat, command)
                ? timeline.undone(seat).map(before -> next(before, new SaveRecord.Undone(seat)))
                : rule(seat, command).map(entry -> next(timeline.after(entry), new SaveRecord.Played(entry)));
    }

    @Override
    public TruePosition after(SaveRecord record) {
        return new TruePosition(
                referee,
                seeded,
                record instanceof SaveRecord.NewDice next ? HmacDice.of(next.secret()) : dice,
                record instanceof SaveRecord.Played played ? timeline.after(played.entry()) : timeline,
                mail.map(letters -> letters.after(record)));
    }

    public Verdict<Entry> rule(String seat, Command command) {
        return referee.rule(state(), seat, command, dice);
    }

    boolean isPlanning(String seat) {
        return referee.isPlanning(state(), seat);
    }

    /** An empty plan, made from nothing but what the seat knows. */
    Plan plan(String seat) {
        return referee.plan(Timeline.known(state().only(seat), seat, timeline.log(seat), 0), seat);
    }

    List<Entry> carryOut(String seat, List<Command> orders) {
        return referee.carryOut(timeline, seat, orders, dice);
    }

    /** A seat that is planning takes back an order of its plan instead, and that is an entry like any other. */
    private boolean takesBackAnEntry(String seat, Command command) {
        return GamePosition.isUndo(command) && !isPlanning(seat);
    }

    private Next next(Timeline then, SaveRecord record) {
        return new Next(new TruePosition(referee, seeded, dice, then, mail), record);
    }
}
