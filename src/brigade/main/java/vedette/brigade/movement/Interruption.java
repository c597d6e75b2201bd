package vedette.brigade.movement;

import java.util.Optional;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.engine.rule.Play;

/** Something that may befall a unit on its way, just before a step that it is allowed to take. */
@FunctionalInterface
public interface Interruption {
    /**
     * Says why the move ends here, if it does. It may have put the unit somewhere else.
     *
     * @param goal where the move was to end
     */
    Optional<Refusal> before(Play play, Stride stride, Hex goal);
}
