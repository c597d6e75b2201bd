package vedette.engine.referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import vedette.api.play.Guess;
import vedette.api.scenario.Scenario;
import vedette.engine.data.Slice;
import vedette.engine.journal.Cell;
import vedette.engine.journal.Dice;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Ledger;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Decision;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Imagining;
import vedette.engine.rule.Step;

/** Builds a whole state from one seat's knowledge and the scenario, which are all that it is given. */
final class ImaginedWorld {

    private final InstalledRules book;
    private final SeatSituation known;
    private final Dice dice;
    private final List<String> everyone;
    private GameState state = GameState.EMPTY;

    ImaginedWorld(InstalledRules book, SeatSituation known, Dice dice) {
        this.book = book;
        this.known = known;
        this.dice = dice;
        everyone = Audience.EVERYONE.seats(book.withEverySeat());
    }

    GameState build(List<Guess> guesses) {
        RecordingPlay opening = new RecordingPlay(book, dice, state, RecordingPlay.Mode.SANDBOX);
        new StepRunner(book, opening).open();
        state = opening.recorder().state();
        forgetThePast();
        layKnowledgeOver();

        RecordingPlay play = new RecordingPlay(book, dice, state, RecordingPlay.Mode.SANDBOX);
        play.publish(GameState.CLOCK, known.clock());
        Imagining imagining = new Imagining(known, new ImaginedEnemy(play, known).place(guesses));
        play.contributions(Engine.IMAGINING).forEach(rule -> rule.accept(play, imagining));
        List<Step> foreseen = new ArrayList<>(known.all(book.ahead()));
        Collections.reverse(foreseen);
        play.stack().clear();
        play.then(play.policy(Engine.UNFORESEEN).apply(play, foreseen).toArray(Step[]::new));
        play.then(foreseen.toArray(Step[]::new));
        play.look();
        List<Decision> asked = SavedStack.asked(book, play.stack());
        SavedStack.write(book, play, asked, asked.stream().map(Decision::seat).toList());
        return play.recorder().state();
    }

    /** Drops from the opening its contacts, its first turn, and whatever the seat knows to have gone since. */
    private void forgetThePast() {
        Ledger atFirst = state.ledger(known.seat().id());
        for (String seat : everyone) {
            Ledger ledger = state.ledger(seat);
            for (String slice : ledger.slices()) {
                boolean whole = Slice.lastsOneTurn(slice)
                        || slice.equals(Contact.SLICE.id())
                        || slice.equals(ContactUpdater.HANDLES.id());
                for (String key : ledger.keys(slice)) {
                    if (whole
                            || (atFirst.cell(slice, key).isPresent()
                                    && known.ledger().cell(slice, key).isEmpty())) {
                        state = state.with(seat, slice, key, Optional.empty());
                    }
                }
            }
        }
    }

    private void layKnowledgeOver() {
        Set<String> own =
                Set.of(Contact.SLICE.id(), book.ahead().id(), book.asked().id());
        for (String slice : known.ledger().slices()) {
            for (String key : known.ledger().keys(slice)) {
                Audience others = own.contains(slice)
                        ? Audience.only(known.seat().id())
                        : isOwnAffair(key) ? Audience.side(known.side()) : Audience.EVERYONE;
                Optional<Cell> cell = known.ledger().cell(slice, key);
                state = state.with(known.seat().id(), slice, key, cell);
                others.seats(book.scenario()).forEach(seat -> state = state.with(seat, slice, key, cell));
            }
        }
    }

    /** A key that begins with one of the seat's units, forces or seats, or with its side, is taken for that side's secret. */
    private boolean isOwnAffair(String key) {
        String owner = key.split("/", 2)[0];
        Scenario scenario = book.withEverySeat();
        return owner.equals(known.side())
                || known.get(Unit.SLICE, owner).isPresent()
                || scenario.armies()
                        .force(owner)
                        .filter(force -> force.side().equals(known.side()))
                        .isPresent()
                || scenario.seats().stream()
                        .anyMatch(seat -> seat.id().equals(owner) && seat.side().equals(known.side()));
    }
}
