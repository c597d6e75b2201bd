package vedette.engine.referee;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.api.view.Offers;
import vedette.engine.data.Slice;
import vedette.engine.journal.Ledger;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Decision;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Memo;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Words;

/** A seat's own ledger, read as if it were the game. It holds no path to the truth. */
final class SeatSituation extends LedgerSituation implements Sitting {
    private static final Memo<String, List<Offer>> CANDIDATES = new Memo<>((sitting, word) ->
            ((SeatSituation) sitting).book.verb(Command.of(word)).verb().candidates(sitting));
    private static final Memo<Command, Boolean> ALLOWED = new Memo<>((sitting, command) ->
            ((SeatSituation) sitting).read(command).allowed().isPresent());

    private final Ledger ledger;
    private final Seat seat;
    private final Decision decision;
    private final Map<Memo<?, ?>, Map<Object, Object>> answers = new ConcurrentHashMap<>();
    private volatile @Nullable List<Unit> commanded;

    SeatSituation(InstalledRules book, Ledger ledger, Decision decision) {
        super(book);
        this.ledger = ledger;
        this.seat = book.withEverySeat().seat(decision.seat());
        this.decision = decision;
    }

    /** The sitting of the seat whose ledger this is, if it is being asked anything. */
    static Optional<SeatSituation> ifAsked(InstalledRules book, Ledger ledger) {
        return ledger.get(book.asked(), Slice.ONLY).map(step -> new SeatSituation(book, ledger, (Decision) step));
    }

    /** The sitting in which a seat may give commands that need no turn; empty once the game is over. */
    static Optional<SeatSituation> atAnyTime(InstalledRules book, Ledger ledger, String seat) {
        return ledger.get(Ending.SLICE, Slice.ONLY).isPresent()
                ? Optional.empty()
                : ifAsked(book, ledger).or(() -> Optional.of(new SeatSituation(book, ledger, new NotAsked(seat))));
    }

    /** The sitting in which a seat could give a command now, if there is one. */
    static Optional<SeatSituation> toGive(InstalledRules book, Ledger ledger, String seat, Command command) {
        return book.needsNoTurn(command) ? atAnyTime(book, ledger, seat) : ifAsked(book, ledger);
    }

    Verdict<Intent> read(Command command) {
        InstalledRules.OwnedVerb owned = book.verb(command);
        if (!owned.verb().serves(seat)) {
            return Verdict.refuse(
                    owned.rule(),
                    "That command is for a player " + (seat.offMap() ? "at the map." : "at headquarters."));
        }
        Words words = new Words(this, command);
        Verdict<Intent> verdict = owned.verb().read(this, words);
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
    Offers offers(boolean needingNoTurn) {
        return new Offers(
                (verbs, units, wanted) -> book.verbs(needingNoTurn)
                        .filter(owned ->
                                verbs.test(owned.word()) && owned.verb().serves(seat))
                        .flatMap(owned -> Stream.concat(
                                recall(CANDIDATES, owned.word()).stream(),
                                commanded().stream()
                                        .filter(unit -> units.test(unit.id()))
                                        .flatMap(unit -> owned.verb().candidates(this, unit).stream())))
                        .filter(wanted)
                        .filter(offer -> offer.needsHex() || recall(ALLOWED, offer.command()))
                        .sorted(Comparator.comparing(Offer::kind))
                        .toList(),
                unit -> barred(needingNoTurn, unit));
    }

    private List<Offers.Barred> barred(boolean needingNoTurn, String id) {
        return book.verbs(needingNoTurn)
                .filter(owned -> owned.verb().serves(seat))
                .flatMap(owned -> commanded().stream()
                        .filter(unit -> unit.id().equals(id))
                        .flatMap(unit -> owned.verb().candidates(this, unit).stream()))
                .filter(offer -> !offer.needsHex() && offer.target().isEmpty())
                .flatMap(offer -> read(offer.command()).refusal().map(why -> new Offers.Barred(offer, why)).stream())
                .toList();
    }

    @Override
    Ledger ledger() {
        return ledger;
    }

    @Override
    @SuppressWarnings("unchecked") // Only the memo's own work makes its answers.
    public <K, V> V recall(Memo<K, V> memo, K key) {
        Map<Object, Object> kept = answers.computeIfAbsent(memo, any -> new ConcurrentHashMap<>());
        V answer = (V) kept.get(key);
        if (answer == null) {
            answer = memo.work().apply(this, key);
            kept.put(key, answer);
        }
        return answer;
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
