package vedette.ui.play;

import java.util.Optional;
import javafx.scene.Node;

/**
 * How a seat gives up the move.
 *
 * @param proceed what the main button does once the seat is asked nothing more
 * @param panel by mail, what stands over the prompt and then takes its place; empty where a curtain falls
 */
public record Handover(Runnable proceed, Optional<Node> panel) {}
