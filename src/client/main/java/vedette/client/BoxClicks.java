package vedette.client;

import java.util.List;
import java.util.Optional;
import vedette.api.command.Command;
import vedette.api.view.RosterSheet;

/**
 * What clicks on a roster's boxes say, in a game of sheets. One on a free box crosses up to it. Another on the same box
 * makes those stragglers instead, and a third takes them back. One on an older mark rubs a mark of its kind out.
 */
public final class BoxClicks {
    private record Click(String unit, int box, int points, boolean crossed) {}

    private Optional<Click> last = Optional.empty();

    /** {@code straggler} skips the cross. Boxes are counted from 1. */
    public List<Command> on(RosterSheet.Row row, int box, boolean straggler) {
        Optional<Click> again = last.filter(click -> click.unit().equals(row.unit()) && click.box() == box);
        int points = again.map(Click::points).orElse(box - row.casualties() - row.stragglers());
        forget();
        if (again.isPresent()) {
            boolean turns = again.get().crossed() && row.arm().isBrigade() && row.takesPart();
            last = Optional.of(new Click(row.unit(), box, points, false)).filter(any -> turns);
            return turns ? List.of(Command.UNDO, stragglers(row, points)) : List.of(Command.UNDO);
        }
        if (points <= 0) {
            return List.of(box <= row.casualties() ? loss(row, -1) : stragglers(row, -1));
        }
        last = Optional.of(new Click(row.unit(), box, points, !straggler));
        return List.of(straggler ? stragglers(row, points) : loss(row, points));
    }

    /** The last click is no longer the last thing done. */
    public void forget() {
        last = Optional.empty();
    }

    public static Command loss(RosterSheet.Row row, int points) {
        return Command.of("loss", row.unit(), Integer.toString(points));
    }

    public static Command stragglers(RosterSheet.Row row, int points) {
        return Command.of("stragglers", row.unit(), Integer.toString(points));
    }
}
