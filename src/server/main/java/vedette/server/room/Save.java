package vedette.server.room;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import vedette.api.command.Command;
import vedette.api.play.Game;
import vedette.api.play.SeatSession;

/** A saved game, as the program that hosts it lets the server reach it. */
public interface Save {
    /** What came of some commands, with the keys of {@code do --json}. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Outcome(boolean played, byte[] json) {}

    /** The game, locked for play. */
    interface Open extends AutoCloseable {
        Game game();

        /** A seat's view, with the keys of {@code view --json}. */
        byte[] view(SeatSession session);

        /** What a window needs of the battle to show a seat. */
        byte[] battle(String seat);

        /** What a seat knows, for a window that has the knowledge with a mark; an empty one if it has none. */
        byte[] news(String seat, String mark);

        /** Plays commands, all or none. They are on disk when it returns. */
        Outcome play(SeatSession session, List<Command> commands);

        @Override
        void close();
    }

    Path file();

    Open open();

    /** A secret of this computer's for this game, which is the same after a restart. */
    String secret();

    /** What was last {@link #keep kept} about the game's room, outside the save. */
    Optional<byte[]> kept();

    void keep(byte[] record);
}
