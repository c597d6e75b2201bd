package vedette.engine.rule;

import java.util.List;
import vedette.api.command.Destination;
import vedette.engine.piece.Unit;

/** Says where units can go, for prompts. */
public interface Mobility {
    boolean mayMove(Sitting sitting, Unit unit);

    List<Destination> reach(Sitting sitting, Unit unit);
}
