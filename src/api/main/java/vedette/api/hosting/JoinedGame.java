package vedette.api.hosting;

import java.util.function.Consumer;
import vedette.api.play.Game;

/** A game that another computer hosts. This one holds only what its seat knows. */
public interface JoinedGame extends Game {
    /** What the host has made known. */
    enum Signal {
        /** There may be something to {@link #catchUp} with. */
        NEWS,
        /** It does not answer, and is being tried again. */
        SILENT,
        /** The link has been replaced, and nothing more will come. */
        DISMISSED
    }

    /** Listens to the host until the game is closed. The signals come on another thread. */
    void follow(Consumer<Signal> heard);

    /** Fetches the seat's news, and says whether there was any. */
    boolean catchUp();
}
