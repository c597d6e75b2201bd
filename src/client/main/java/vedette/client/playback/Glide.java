package vedette.client.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vedette.api.fact.PieceFact;
import vedette.api.fact.PieceState;
import vedette.api.map.Hex;

/**
 * How one piece gets to where it stands at the end of a beat.
 *
 * @param path the hexes of its head, from the first to the last
 * @param wheel the degrees through which it turns, clockwise
 */
public record Glide(String piece, List<Hex> path, int wheel, boolean appears, boolean vanishes) {
    /**
     * Where it is at one moment: so far along from one hex to the next.
     *
     * @param turned the degrees by which it differs from its last facing
     */
    public record Pose(Hex from, Hex to, double along, double turned, double opacity) {}

    private static final double FADE = 0.35;
    private static final int HALF_TURN = 180;

    static Optional<Glide> of(String piece, Beat beat) {
        Optional<PieceState> before = beat.before().find(piece);
        Optional<PieceState> after = beat.after().find(piece);
        List<Hex> path = new ArrayList<>();
        for (PieceFact.Moved moved : beat.facts(PieceFact.Moved.class)) {
            if (moved.piece().equals(piece)) {
                path.addAll(moved.path()
                        .subList(path.isEmpty() ? 0 : 1, moved.path().size()));
            }
        }
        int wheel = before.flatMap(PieceState::facing)
                .flatMap(was -> after.flatMap(PieceState::facing).map(now -> now.bearing() - was.bearing()))
                .map(degrees -> Math.floorMod(degrees + HALF_TURN, 2 * HALF_TURN) - HALF_TURN)
                .orElse(0);
        if (path.isEmpty() && (wheel != 0 || before.isPresent() != after.isPresent())) {
            path.add(after.or(() -> before).orElseThrow().hexes().get(0));
        }
        return Optional.of(new Glide(piece, List.copyOf(path), wheel, before.isEmpty(), after.isEmpty()))
                .filter(any -> !path.isEmpty());
    }

    public Hex end() {
        return path.get(path.size() - 1);
    }

    /** It sets off and halts gently, and wheels as it halts. {@code time} runs from 0 to 1. */
    public Pose at(double time) {
        double covered = eased(time) * (path.size() - 1);
        int step = (int) covered;
        double opacity = Math.min(appears ? time / FADE : 1, vanishes ? (1 - time) / FADE : 1);
        double wheeled = eased(path.size() == 1 ? time : Math.max(0, 2 * time - 1));
        return new Pose(
                path.get(step),
                path.get(Math.min(step + 1, path.size() - 1)),
                covered - step,
                (wheeled - 1) * wheel,
                Math.min(1, opacity));
    }

    private static double eased(double time) {
        return time * time * (3 - 2 * time);
    }
}
