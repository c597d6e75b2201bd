package vedette.host.review.desk;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vedette.api.command.Command;
import vedette.api.command.Form;
import vedette.api.review.Desk;
import vedette.api.review.Trail;
import vedette.api.view.SeatView;
import vedette.engine.referee.Rewind;

/** The desk of an open game. It reads the journal again only when the game has moved on. */
final class JournalDesk implements Desk {
    private final DeskSource source;
    private @Nullable Object readAt;
    private @Nullable JournalIndex journalIndex;

    JournalDesk(DeskSource source) {
        this.source = source;
    }

    @Override
    public List<Moment> turns() {
        return journalIndex().turns();
    }

    @Override
    public SeatView view(String seat, Moment moment) {
        return source.referee().view(journalIndex().at(moment, seat), seat, source.seeded());
    }

    @Override
    public List<String> accounts() {
        return journalIndex().lines().stream()
                .map(line -> line.posting().account())
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public Trail trail(Trail.Mark mark, Moment moment) {
        return TrailFinder.of(source.referee(), journalIndex(), mark, moment);
    }

    @Override
    public List<Form> corrections() {
        return source.referee().corrections();
    }

    @Override
    public Command rewindTo(Moment moment, boolean before, String reason) {
        return Rewind.command(Math.max(1, journalIndex().entriesUpTo(moment) - (before ? 1 : 0)), reason);
    }

    synchronized JournalIndex journalIndex() {
        Object now = source.edition();
        if (journalIndex == null || !now.equals(readAt)) {
            journalIndex = new JournalIndex(source.history());
            readAt = now;
        }
        return journalIndex;
    }
}
