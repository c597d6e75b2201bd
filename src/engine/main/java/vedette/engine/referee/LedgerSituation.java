package vedette.engine.referee;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.engine.data.Slice;
import vedette.engine.journal.Ledger;
import vedette.engine.piece.Board;
import vedette.engine.rule.Point;
import vedette.engine.rule.Policy;
import vedette.engine.rule.Situation;

/** A situation that is read from one ledger. */
abstract class LedgerSituation implements Situation {
    final InstalledRules book;

    LedgerSituation(InstalledRules book) {
        this.book = book;
    }

    /** A situation that never changes. */
    static Situation of(InstalledRules book, Ledger ledger) {
        return new LedgerSituation(book) {
            @Override
            Ledger ledger() {
                return ledger;
            }
        };
    }

    abstract Ledger ledger();

    @Override
    public Scenario scenario() {
        return book.scenario();
    }

    @Override
    public List<Seat> offMapSeats() {
        return book.offMapSeats();
    }

    @Override
    public LocalDateTime clock() {
        return ledger().clock();
    }

    @Override
    public <T> Optional<T> get(Slice<T> slice, String key) {
        return ledger().get(slice, key);
    }

    @Override
    public List<String> keys(Slice<?> slice) {
        return ledger().keys(slice.id());
    }

    @Override
    public <T> List<T> all(Slice<T> slice) {
        return ledger().all(slice);
    }

    @Override
    public <T> List<T> contributions(Point<T> point) {
        return book.contributions(point);
    }

    @Override
    public <T> T policy(Policy<T> policy) {
        return book.policy(policy);
    }

    @Override
    public Board board() {
        return ledger().board();
    }

    @Override
    public int treeDepth() {
        return book.treeDepth();
    }

    @Override
    public boolean hasMap() {
        return book.hasMap();
    }
}
