package vedette.host.review.desk;

import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.play.Passphrases;
import vedette.api.review.Desk;
import vedette.api.review.Review;
import vedette.api.scenario.Seat;

/** Lets the umpire in to his desk, and at one screen sees that no player gets there unnoticed. */
public final class DeskAccess implements Desk.Door {
    private final DeskSource source;
    private final JournalDesk desk;

    public DeskAccess(DeskSource source) {
        this.source = source;
        desk = new JournalDesk(source);
    }

    @Override
    public Desk.Guard guard() {
        List<String> guarded = source.passphrases().map(Passphrases::guarded).orElse(List.of());
        if (guarded.contains(Seat.UMPIRE) || isClosed()) {
            return Desk.Guard.PASSPHRASE;
        }
        return source.passphrases().isEmpty()
                        || !source.referee().hasMap()
                        || source.state().waitingFor().isEmpty()
                ? Desk.Guard.NONE
                : Desk.Guard.ANNOUNCEMENT;
    }

    @Override
    public Optional<Desk> open(String passphrase) {
        if (guard() == Desk.Guard.PASSPHRASE) {
            Passphrases passphrases = source.passphrases().orElseThrow();
            if (!passphrases.open(passphrase)) {
                return Optional.empty();
            }
            if (isClosed()) {
                throw new BadInput(
                        passphrases.guarded().contains(Seat.UMPIRE)
                                ? "That is a player's passphrase, and not the umpire's."
                                : "The desk needs the passphrase of every seat that has one. Give the next.");
            }
        }
        if (guard() == Desk.Guard.ANNOUNCEMENT) {
            source.announce("The desk was opened and both armies were seen.");
        }
        return Optional.of(desk);
    }

    @Override
    public void lock(String passphrase) {
        Desk.Guard guard = guard();
        if (guard != Desk.Guard.ANNOUNCEMENT) {
            throw new BadInput(
                    guard == Desk.Guard.NONE ? "This desk needs no passphrase." : "The desk already has a passphrase.");
        }
        source.passphrases().orElseThrow().set(Seat.UMPIRE, passphrase);
    }

    @Override
    public Review review() {
        return Reconciliation.of(source.referee(), desk.journalIndex(), source.state());
    }

    private boolean isClosed() {
        return source.passphrases().filter(given -> given.isClosed(Seat.UMPIRE)).isPresent();
    }
}
