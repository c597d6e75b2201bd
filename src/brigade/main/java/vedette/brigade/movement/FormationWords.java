package vedette.brigade.movement;

import vedette.api.army.Arm;
import vedette.api.army.Formation;
import vedette.engine.piece.Unit;

/** The words for changing formation. */
public final class FormationWords {
    private FormationWords() {}

    /** As an order: "Dismount". */
    static String order(Arm arm, Formation formation) {
        return switch (formation) {
            case LINE -> arm == Arm.CAVALRY ? "Dismount" : "Form line";
            case COLUMN -> "Form column";
            case MOUNTED -> "Mount";
            case LIMBERED -> "Limber";
            case UNLIMBERED -> "Unlimber";
        };
    }

    /** As a report of a unit that has just done it: "dismounts". */
    public static String deed(Unit unit) {
        return switch (unit.formation()) {
            case LINE -> unit.arm() == Arm.CAVALRY ? "dismounts" : "forms line";
            case COLUMN -> "forms column";
            case MOUNTED -> "mounts";
            case LIMBERED -> "limbers";
            case UNLIMBERED -> "unlimbers";
        };
    }
}
