package vedette.engine.referee;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.fact.RuleFact;
import vedette.api.scenario.Seat;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.journal.Cell;
import vedette.engine.journal.Dice;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Ledger;
import vedette.engine.journal.Roll;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Decision;
import vedette.engine.rule.Engine;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Posting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Step;

/** The truth while one command is carried out. */
final class RecordingPlay extends LedgerSituation implements Play {
    private static final Slice<Integer> DRAWS = Slice.forOneTurn("draws", Codec.WHOLE);

    /** Each rewind moves the counts of draws beyond any that a turn has used. */
    private static final int DRAWS_TO_A_REWIND = 100_000;

    private final Dice dice;
    private final Recorder recorder;
    private final Changes changes;
    private final ContactUpdater contacts;
    private final List<String> everyone;
    private final List<Step> stack;
    private final boolean sighted;
    private final boolean looks;
    private final Deque<Integer> thrown = new ArrayDeque<>();
    private boolean changed;

    /** What the truth is. */
    enum Mode {
        GAME,
        /** A whole imagined world, of which nothing is written down or told. */
        SANDBOX,
        /** It holds no enemy, so that looking at it would only wipe out the seat's contacts. */
        PLAN,
        /** The plan of a seat that has no map. */
        PLAN_OFF_MAP
    }

    RecordingPlay(InstalledRules book, Dice dice, GameState state, Mode mode) {
        super(book);
        looks = book.hasMap() && mode != Mode.PLAN_OFF_MAP;
        sighted = mode == Mode.GAME || mode == Mode.SANDBOX;
        this.dice = dice;
        recorder = new Recorder(state, mode != Mode.SANDBOX, book.hasMap());
        everyone = Audience.EVERYONE.seats(book.withEverySeat());
        stack = new ArrayList<>(state.truth().all(book.stack()));
        changes = new Changes(book, state.truth());
        contacts = new ContactUpdater(this, changes);
    }

    Recorder recorder() {
        return recorder;
    }

    /** The steps that are waiting, the next one last. */
    List<Step> stack() {
        return stack;
    }

    /** Does a deed, lets the seats see what came of it, and records it all as one event. */
    void event(String rule, String cause, Consumer<Play> deed) {
        deed.accept(this);
        look();
        contacts.report();
        if (sighted) {
            contributions(Engine.AFTER_EVENT).forEach(reaction -> reaction.accept(this));
            changed = false;
        }
        recorder.close(rule, cause);
    }

    /** Tells even the seats that are off the map. */
    static void proclaim(Play play, News news) {
        play.tell(Audience.EVERYONE, news);
        play.offMapSeats().forEach(seat -> play.tell(Audience.only(seat.id()), news));
    }

    /** Makes a value true, and known even off the map. */
    <T> void publish(Slice<T> slice, T value) {
        put(slice, Slice.ONLY, value, Audience.EVERYONE);
        offMapSeats().forEach(seat -> believe(seat.id(), slice, Slice.ONLY, value));
    }

    boolean isOver() {
        return get(Ending.SLICE, Slice.ONLY).isPresent();
    }

    /** Sets or removes a value in one ledger alone, and does not call for another look. */
    <T> void note(String seat, Slice<T> slice, String key, Optional<T> value) {
        recorder.set(seat, slice.id(), key, value.map(present -> new Cell(slice.codec(), present)));
    }

    /** A number that is not a die of the game, and so is recorded only by what is made of it. */
    int draw(int sides, String purpose, String subject) {
        return dice.roll(nextDraw(sides, purpose, subject));
    }

    @Override
    Ledger ledger() {
        return recorder.state().truth();
    }

    @Override
    public Situation knownTo(String seat) {
        return LedgerSituation.of(book, recorder.state().ledger(seat));
    }

    @Override
    public <T> void put(Slice<T> slice, String key, T value, Audience audience) {
        Optional<Cell> cell = Optional.of(new Cell(slice.codec(), value));
        recorder.set(Seat.UMPIRE, slice.id(), key, cell);
        audience.seats(scenario()).forEach(seat -> recorder.set(seat, slice.id(), key, cell));
        changes.note(slice, key);
        changed = true;
    }

    @Override
    public void remove(Slice<?> slice, String key) {
        everyone.forEach(seat -> recorder.set(seat, slice.id(), key, Optional.empty()));
        changes.note(slice, key);
        changed = true;
    }

    @Override
    public <T> void believe(String seat, Slice<T> slice, String key, T value) {
        note(seat, slice, key, Optional.of(value));
    }

    @Override
    public void then(Step... steps) {
        for (int i = steps.length - 1; i >= 0; i--) {
            stack.add(steps[i]);
        }
    }

    @Override
    public void decided() {
        if (!(stack.remove(stack.size() - 1) instanceof Decision)) {
            throw new IllegalStateException("A decision must be closed before further steps are stacked on it");
        }
    }

    @Override
    public void withDice(List<Integer> faces, Consumer<Play> deed) {
        thrown.addAll(faces);
        deed.accept(this);
        if (!thrown.isEmpty()) {
            throw new BadInput("That takes " + Names.counted(faces.size() - thrown.size(), "die", "dice")
                    + ", and you gave " + faces.size() + ".");
        }
    }

    @Override
    public int roll(int sides, String purpose, String subject, Audience audience) {
        if (!thrown.isEmpty()) {
            if (thrown.getFirst() > sides) {
                throw new BadInput("A die of " + sides + " sides cannot show " + thrown.getFirst() + ".");
            }
            return thrown.removeFirst();
        }
        Dice.Draw draw = nextDraw(sides, purpose, subject);
        int result = dice.roll(draw);
        recorder.add(new Roll(draw, result, audience.seats(scenario())));
        return result;
    }

    @Override
    public void tell(Audience audience, News news) {
        if (!recorder.writes()) {
            return;
        }
        List<String> seats = audience.seats(scenario());
        Dispatch dispatch = (hasMap() ? news : news.nowhere()).dated(clock());
        // What a seat has watched comes before its other news, but after its own order, which was the cause.
        if (dispatch.kind() != Dispatch.Kind.ORDER) {
            seats.forEach(seat ->
                    contacts.report(seat, dispatch.kind() == Dispatch.Kind.COMBAT ? dispatch.hexes() : List.of()));
        }
        recorder.tell(
                seats,
                dispatch,
                piece -> dispatch.kind() != Dispatch.Kind.ORDER || !ContactUpdater.isHandle(piece),
                contacts::nameOf);
    }

    @Override
    public void state(Audience audience, RuleFact fact) {
        audience.seats(scenario())
                .forEach(seat -> recorder.state(seat, piece -> true, List.of(fact), contacts::nameOf));
    }

    @Override
    public void post(Posting posting) {
        recorder.add(posting);
    }

    @Override
    public void look() {
        if (changed && looks) {
            contributions(Engine.BEFORE_LOOKING).forEach(reaction -> reaction.accept(this));
            if (sighted) {
                contacts.look();
            }
            contributions(Engine.AFTER_LOOKING).forEach(reaction -> reaction.accept(this));
            changed = false;
        }
    }

    @Override
    public void advanceClock() {
        look();
        contacts.report();
        for (String seat : everyone) {
            Ledger ledger = recorder.state().ledger(seat);
            for (String slice : ledger.slices()) {
                if (Slice.lastsOneTurn(slice)) {
                    ledger.keys(slice).forEach(key -> recorder.set(seat, slice, key, Optional.empty()));
                }
            }
        }
        publish(GameState.CLOCK, scenario().timetable().after(clock()));
    }

    @Override
    public void finish(String title, String winner, String explanation) {
        if (!isOver()) {
            publish(Ending.SLICE, new Ending(title, winner, explanation));
            proclaim(this, News.of(Dispatch.Kind.CLOCK, "victory", title + ".").because(explanation));
        }
    }

    private Dice.Draw nextDraw(int sides, String purpose, String subject) {
        String key = purpose + "/" + subject;
        int count = get(DRAWS, key).orElse(0);
        note(Seat.UMPIRE, DRAWS, key, Optional.of(count + 1));
        return new Dice.Draw(
                clock(),
                purpose,
                subject,
                count + DRAWS_TO_A_REWIND * get(Rewind.COUNT, Slice.ONLY).orElse(0),
                sides);
    }
}
