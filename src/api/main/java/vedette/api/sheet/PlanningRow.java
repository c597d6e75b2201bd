package vedette.api.sheet;

/**
 * The view is of a plan, which is carried out when the seat's turn comes. Its units stand where the plan would leave them.
 *
 * @param complete whether it ends the seat's move
 */
public record PlanningRow(boolean complete) {}
