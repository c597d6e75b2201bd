package vedette.host.desk;

import java.util.Optional;
import vedette.api.command.Command;
import vedette.engine.journal.GameState;
import vedette.engine.referee.Referee;
import vedette.host.save.History;

/** What the desk needs of an open game. */
public interface Papers {
    Referee referee();

    boolean seeded();

    /** The state that play goes on from. */
    GameState state();

    /** A token that stays equal to itself until a command is played or undone. */
    Object edition();

    History history();

    /** Whether the umpire shares this home with a player. */
    boolean atOneScreen();

    /** Plays an umpire's command, and saves the hash of a new passphrase with it, if there is one. */
    void announce(Command command, Optional<String> deskLock);
}
