package vedette.ui.play;

/** An open game whose home may hold the umpire's seat. */
public interface UmpiredGame extends OpenGame {
    /** Takes the seat off the screen, and puts the umpire's desk there until it is closed. */
    void openDesk();

    /** Lets the player say which seats are the computer's. Only a home that has the umpire's desk may. */
    void choosePlayers();
}
