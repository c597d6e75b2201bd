package vedette.bench;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.command.Destination;
import vedette.api.fact.Face;
import vedette.api.play.Game;
import vedette.api.play.SeatSession;
import vedette.api.view.Prompt;
import vedette.api.view.SeatView;

/** A brigade's move to the next hex, which can be taken back. */
record OneHexMove(String seat, String unit, Destination to) {
    /** Only playing a move shows whether it is final, so each is tried on a copy. */
    static Optional<OneHexMove> findIn(Saves moment) throws IOException {
        List<OneHexMove> moves;
        try (Game game = moment.openCopy()) {
            moves = all(game);
        }
        for (OneHexMove move : moves) {
            try (Game game = moment.openCopy()) {
                SeatSession session = game.seat(move.seat());
                if (session.play(move.to().command()).isEmpty()
                        && session.view().canUndo()) {
                    return Optional.of(move);
                }
            }
        }
        return Optional.empty();
    }

    private static List<OneHexMove> all(Game game) {
        String seat = game.waitingFor().get(0);
        SeatSession session = game.seat(seat);
        SeatView view = session.view();
        List<String> movable = view.prompt().map(Prompt::movable).orElse(List.of());
        return view.counters().stream()
                .filter(counter -> counter.face() == Face.FRIEND
                        && movable.contains(counter.id())
                        && counter.arm().filter(Arm::isBrigade).isPresent())
                .flatMap(counter -> session.reach(counter.id()).stream()
                        .filter(to -> to.hex().distanceTo(counter.hex()) == 1
                                && view.counters().stream()
                                        .noneMatch(other -> other.hex().equals(to.hex())))
                        .map(to -> new OneHexMove(seat, counter.id(), to)))
                .toList();
    }
}
