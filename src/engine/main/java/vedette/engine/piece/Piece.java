package vedette.engine.piece;

import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.map.Hex;

/** What fills a hex, as far as the one who looks can tell. Rules that read pieces work on truth and belief alike. */
public sealed interface Piece permits Stand, Contact {
    Hex hex();

    String side();

    /** What to call it in a sentence: its name if that is known. */
    String label();

    /** Its arm, if known for certain. */
    Optional<Arm> knownArm();

    Optional<Pose> pose();

    /** Its fire level or gun points in this hex; 0 if it has none or they are unknown. */
    int level();

    /** Whether it is known to be men, guns or wagons, and so neither a dummy nor a leader. */
    boolean isTroops();

    /** Whether it is known to be a leader or a headquarters. */
    default boolean isStaff() {
        return knownArm().filter(Arm::isStaff).isPresent();
    }
}
