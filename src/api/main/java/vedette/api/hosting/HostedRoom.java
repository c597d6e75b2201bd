package vedette.api.hosting;

import java.util.List;
import java.util.Optional;
import vedette.api.play.Strength;

/** A hosted game, as its organiser sees it. Its methods may be called from any thread. */
public interface HostedRoom extends AutoCloseable {
    /** It also tells the players of whatever has been played at the umpire's desk. */
    Attendance attendance();

    String lobbyLink();

    String projectorLink();

    /** A link as a QR code, row by row, with its border. Dark is true. */
    List<List<Boolean>> qrCode(String link);

    void answer(int request, boolean admitted);

    /** Takes a seat from whoever has it, and leaves it free or gives it to the computer. */
    void reseat(String seat, Optional<Strength> computer);

    /** A seat's link. A seat that is free is then held in this name. */
    String linkFor(String seat, String player);

    /** Limits each step to so many seconds; 0 takes the limit off. */
    void setTimer(int seconds);

    @Override
    void close();
}
