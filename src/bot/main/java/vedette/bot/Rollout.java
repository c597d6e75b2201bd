package vedette.bot;

import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.fact.Face;
import vedette.api.fact.PieceState;
import vedette.api.map.Hex;
import vedette.api.play.Sandbox;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Timetable;
import vedette.api.view.Overlay;
import vedette.api.view.SeatView;

/** Plays a plan in an imagined sector for two turns, against the Colonel, and says how the side then stands. */
record Rollout(BotContext context, Sector sector) {
    private static final int TURNS = 2;
    private static final int MOST_STEPS = 400;
    private static final int FEW_PIECES = 15;

    /** The worth of a straggler, as a share of a casualty's. */
    private static final double STRAGGLER = 0.5;

    /** The share of its promise that a threat is given. With more, to stand near a hill would seem as good as to take it. */
    private static final double PROMISE = 0.45;

    /** @param steps the commands that it took, each counting for more in a crowded world */
    record Outcome(double worth, int steps) {}

    Outcome play(Sandbox start, BattlePlan plan) {
        BotView field = context.field();
        Timetable timetable = field.scenario.timetable();
        LocalDateTime stop = Stream.iterate(start.clock(), timetable::after)
                .skip(TURNS)
                .findFirst()
                .orElseThrow();
        AtomicReference<Sandbox> world = new AtomicReference<>(start);
        Map<String, Player> players = new HashMap<>();
        Sandbox now = start;
        int steps = 0;
        for (; steps < MOST_STEPS && !now.waitingFor().isEmpty() && now.clock().isBefore(stop); steps++) {
            SandboxSeat seat = new SandboxSeat(field.scenario, now.waitingFor().get(0), world);
            Player player = players.computeIfAbsent(
                    seat.id(),
                    id -> new ScriptedPlayer(
                            id.equals(field.view.seat()) ? any -> plan : new Strategy(sector::contains),
                            context.survey()));
            seat.play(player.choose(seat));
            now = seat.now();
        }
        return new Outcome(worth(now), 1 + steps * (FEW_PIECES + start.pieces().size()) / (2 * FEW_PIECES));
    }

    /** The score as the rules keep it; and, if there is more to play, the state of the troops and the ground that they threaten. */
    private double worth(Sandbox end) {
        BotView field = context.field();
        SeatView truth = end.view(Seat.UMPIRE);
        double worth = truth.score().lines().stream()
                .mapToDouble(line -> sign(line.side()) * line.points().approximate())
                .sum();
        double toCome = end.waitingFor().isEmpty() ? 0 : Math.min(1, (field.turnsLeft - TURNS) / 4.0);
        double casualty = field.casualtyWorth();
        List<PieceState> troops = end.pieces().stream()
                .filter(piece -> piece.face() != Face.DUMMY
                        && piece.face() != Face.WAITING
                        && piece.arm().filter(Arm::fights).isPresent())
                .toList();
        worth -= toCome
                * casualty
                * STRAGGLER
                * troops.stream()
                        .mapToDouble(piece -> sign(piece.side()) * piece.stragglers())
                        .sum();
        for (Overlay overlay : truth.overlays()) {
            for (Hex hex : overlay.kind().equals("objective") ? overlay.hexes() : List.<Hex>of()) {
                double points = sector.contains(hex)
                        ? field.objective(hex).map(BotView.Objective::points).orElse(0.0)
                        : 0;
                boolean held = overlay.side().equals(field.side);
                double holder = power(troops, hex, held);
                double changes =
                        PROMISE * toCome * Appraisal.chance(power(troops, hex, !held), Appraisal.DEFENCE * holder + 1);
                double ours = held ? 1 - changes : changes;
                worth += 2 * points * (ours - (held ? 1 : 0)) + (field.daring() - 1) * points * ours;
            }
        }
        return worth;
    }

    private double power(List<PieceState> troops, Hex hex, boolean ours) {
        return troops.stream()
                .filter(piece -> piece.side().equals(context.field().side) == ours)
                .mapToDouble(piece -> Appraisal.nearness(piece.hexes().get(0), hex, 4)
                        * Odds.power(
                                piece.arm().orElseThrow(),
                                piece.levels().stream().mapToInt(level -> level).sum(),
                                piece.morale()))
                .sum();
    }

    private int sign(String side) {
        return side.equals(context.field().side) ? 1 : -1;
    }
}
