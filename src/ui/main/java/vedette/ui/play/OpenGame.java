package vedette.ui.play;

import vedette.api.play.Game;

/** An open game in the window: at one screen, by mail, hosted or joined. */
public interface OpenGame {
    Game game();

    /** Gives up the window for good. The caller puts up the next screen, and closes the game. */
    void leave();
}
