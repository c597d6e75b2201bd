package vedette.host.desk;

import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.session.Desk;
import vedette.api.session.Review;

/** Lets the umpire in to his desk, and at one screen sees that no player gets there unnoticed. */
public final class DeskDoor implements Desk.Door {
    private static final int SHORTEST_PASSPHRASE = 6;
    private static final Command OPENED = Command.parse("announce The desk was opened and both armies were seen.");
    private static final Command LOCKED =
            Command.parse("announce The desk now has a passphrase. Whoever knows it can open the desk unannounced.");

    private final Papers papers;
    private final JournalDesk desk;

    public DeskDoor(Papers papers) {
        this.papers = papers;
        desk = new JournalDesk(papers);
    }

    @Override
    public Desk.Guard guard() {
        if (!papers.atOneScreen() || papers.state().waitingFor().isEmpty()) {
            return Desk.Guard.NONE;
        }
        return desk.chronicle().deskLock().isPresent() ? Desk.Guard.PASSPHRASE : Desk.Guard.ANNOUNCEMENT;
    }

    @Override
    public Optional<Desk> open(String passphrase) {
        Desk.Guard guard = guard();
        if (guard == Desk.Guard.ANNOUNCEMENT) {
            papers.announce(OPENED, Optional.empty());
        }
        boolean admitted = guard != Desk.Guard.PASSPHRASE
                || Passphrase.matches(passphrase, desk.chronicle().deskLock().orElseThrow());
        return admitted ? Optional.of(desk) : Optional.empty();
    }

    @Override
    public void lock(String passphrase) {
        Desk.Guard guard = guard();
        if (guard != Desk.Guard.ANNOUNCEMENT) {
            throw new BadInput(
                    guard == Desk.Guard.NONE
                            ? "This desk needs no passphrase."
                            : "The desk already has a passphrase, which is set once for a game.");
        }
        if (passphrase.strip().length() < SHORTEST_PASSPHRASE) {
            throw new BadInput("A passphrase needs at least " + SHORTEST_PASSPHRASE + " characters.");
        }
        papers.announce(LOCKED, Optional.of(Passphrase.hash(passphrase)));
    }

    @Override
    public Review review() {
        return Reconciliation.of(papers.referee(), desk.chronicle(), papers.state());
    }
}
