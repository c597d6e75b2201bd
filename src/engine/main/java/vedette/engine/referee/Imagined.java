package vedette.engine.referee;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.engine.data.Slice;
import vedette.engine.journal.Ledger;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Decision;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Words;

/** A seat's own ledger, read as if it were the game. It holds no path to the truth. */
final class Imagined extends Reading implements Sitting {
    private final Ledger ledger;
    private final Seat seat;
    private final Decision decision;
    private @Nullable List<Unit> commanded;

    Imagined(RuleBook book, Ledger ledger, Decision decision) {
        super(book);
        this.ledger = ledger;
        this.seat = book.scenario().seat(decision.seat());
        this.decision = decision;
    }

    /** The sitting of the seat whose ledger this is, if it is being asked anything. */
    static Optional<Imagined> ifAsked(RuleBook book, Ledger ledger) {
        return ledger.get(book.asked(), Slice.ONLY).map(step -> new Imagined(book, ledger, (Decision) step));
    }

    Verdict<Intent> read(Command command) {
        Words words = new Words(this, command);
        Verdict<Intent> verdict = book.verb(command).verb().read(this, words);
        if (verdict.allowed().isPresent()) {
            words.end();
        }
        return verdict;
    }

    /** For a command from a turn file, in which nonsense is one more reason to skip it. */
    Verdict<Intent> readLeniently(Command command) {
        try {
            return read(command);
        } catch (BadInput e) {
            return Verdict.refuse(UmpireCommands.RULE, String.join(" ", e.problems()));
        }
    }

    List<Destination> reach(String unitId) {
        return commanded().stream()
                .filter(unit -> unit.id().equals(unitId))
                .findFirst()
                .map(unit -> book.policy(Engine.MOBILITY).reach(this, unit))
                .orElse(List.of());
    }

    /** The candidates that would be allowed. One that still needs a hex cannot be checked yet. */
    List<Offer> offers() {
        return book.verbs().stream()
                .flatMap(owned -> owned.verb().candidates(this).stream())
                .filter(offer ->
                        offer.needsHex() || read(offer.command()).allowed().isPresent())
                .sorted(Comparator.comparing(Offer::kind))
                .toList();
    }

    @Override
    Ledger ledger() {
        return ledger;
    }

    @Override
    public Seat seat() {
        return seat;
    }

    @Override
    public Decision decision() {
        return decision;
    }

    @Override
    public List<Unit> commanded() {
        if (commanded == null) {
            commanded = Sitting.super.commanded();
        }
        return commanded;
    }
}
