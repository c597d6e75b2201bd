package vedette.client;

import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.play.SeatSession;
import vedette.api.sheet.PlanningRow;
import vedette.api.view.SeatView;

/** Planning a move while others make theirs. */
public final class AdvanceOrders {
    public static final Command BEGIN = Command.of("plan");

    private AdvanceOrders() {}

    public static boolean canBegin(SeatSession session) {
        try {
            return session.view().prompt().isEmpty()
                    && session.preview(BEGIN).allowed().isPresent();
        } catch (BadInput notInThisGame) {
            return false;
        }
    }

    /** Whether the seat has a plan that ends its move. */
    public static boolean areComplete(SeatView view) {
        return view.rows(PlanningRow.class).stream().anyMatch(PlanningRow::complete);
    }

    /** Whether the game waits for the seat, which a prompt does not say while it plans ahead. */
    public static boolean isAwaited(SeatView view) {
        return view.prompt().isPresent()
                && (view.rows(PlanningRow.class).isEmpty() || view.waitingFor().contains(view.seat()));
    }
}
