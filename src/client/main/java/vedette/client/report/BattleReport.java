package vedette.client.report;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.command.Dispatch;
import vedette.api.map.Hex;
import vedette.api.play.Game;
import vedette.api.review.Replay;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.api.scenario.Victory;
import vedette.api.view.Counter;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;
import vedette.client.digest.Digest;
import vedette.client.digest.Headline;
import vedette.client.digest.PieceNames;

/**
 * What a finished battle is remembered by.
 *
 * @param turns the set-up, and then the end of each turn
 * @param unknown by side's name, what it never knew
 */
public record BattleReport(
        Scenario scenario,
        SeatView end,
        List<Turn> turns,
        List<Moment> moments,
        List<Loss> losses,
        Map<String, List<String>> unknown) {
    /**
     * How one turn left the battle.
     *
     * @param points by side, in the scenario's order
     * @param men lost so far, likewise
     */
    public record Turn(LocalDateTime time, List<Headline> story, List<Fraction> points, List<Integer> men) {
        public String told() {
            return story.stream().map(Headline::text).collect(Collectors.joining(" "));
        }
    }

    /** The true map at a turning point, and the hexes to look at. */
    public record Moment(String title, SeatView truth, List<Hex> hexes) {}

    /** The men that an army or a division lost, and those that it lost in the real battle. */
    public record Loss(Force force, int men, Optional<Integer> inHistory) {}

    /** The heading of the real losses; empty where the scenario gives none. */
    public String historyHeading() {
        return losses.stream().anyMatch(loss -> loss.inHistory().isPresent())
                ? "In " + scenario.timetable().start().getYear()
                : "";
    }

    private static final int STORY_LINES = 4;
    private static final int TURNING_POINTS = 3;

    /** In a battle of more turns than this, only those in which something is taken or broken are told. */
    private static final int TOLD_IN_FULL = 16;

    /** Empty until the truth is open: when the game is over, and no passphrase guards it. It reads the whole journal, and so is slow. */
    public static Optional<BattleReport> of(Game game) {
        return game.seatsHeld().contains(Seat.UMPIRE) && game.waitingFor().isEmpty()
                ? Optional.of(of(game, game.replay(Seat.UMPIRE)))
                : Optional.empty();
    }

    private static BattleReport of(Game game, Replay replay) {
        Scenario scenario = game.scenario();
        List<Dispatch> log = replay.log(Seat.UMPIRE);
        List<Integer> ends = Stream.concat(replay.turns(Seat.UMPIRE).stream().skip(1), Stream.of(log.size()))
                .distinct()
                .toList();
        SeatView start = replay.view(Seat.UMPIRE, 0);
        MenLost before = new MenLost(scenario, start);
        PieceNames names = new PieceNames(scenario).learn(log);
        List<Turn> turns = new ArrayList<>(List.of(turn(before, start, start.clock(), List.of())));
        int from = 0;
        for (int step : ends) {
            List<Headline> story = Digest.of(
                            scenario,
                            names,
                            log.subList(from, step).stream()
                                    .filter(dispatch -> !dispatch.facts().isEmpty())
                                    .toList(),
                            STORY_LINES)
                    .stream()
                    .filter(line -> ends.size() <= TOLD_IN_FULL || line.isDecisive())
                    .toList();
            LocalDateTime time = from == 0 ? start.clock() : log.get(from - 1).time();
            turns.add(turn(before, replay.view(Seat.UMPIRE, step), time, story));
            from = step;
        }
        SeatView end = game.seat(Seat.UMPIRE).view();
        SeatView last = replay.view(Seat.UMPIRE, log.size());
        List<Moment> moments = new ArrayList<>(List.of(whole("As it began", start)));
        for (int turn : turningPoints(turns)) {
            Headline chief = Collections.max(turns.get(turn).story(), Comparator.comparingInt(Headline::weight));
            moments.add(new Moment(
                    scenario.timetable().stamp(turns.get(turn).time()) + ": " + chief.text(),
                    replay.view(Seat.UMPIRE, ends.get(turn - 1)),
                    chief.hexes()));
        }
        moments.add(whole("As it ended", last));
        return new BattleReport(
                scenario,
                end,
                turns,
                moments,
                losses(before, new MenLost(scenario, last)),
                NeverKnown.of(scenario, replay));
    }

    private static Turn turn(MenLost before, SeatView truth, LocalDateTime time, List<Headline> story) {
        List<String> sides = before.scenario().sides().stream().map(Side::id).toList();
        MenLost now = new MenLost(before.scenario(), truth);
        return new Turn(
                time,
                story,
                sides.stream().map(truth.score()::total).toList(),
                sides.stream()
                        .map(side -> now.bySide(side) - before.bySide(side))
                        .toList());
    }

    /** The turns in which the score moved most, with the last left to the closing map. */
    private static List<Integer> turningPoints(List<Turn> turns) {
        ToDoubleFunction<Integer> swing =
                turn -> Math.abs(Victory.net(turns.get(turn).points())
                        .minus(Victory.net(turns.get(turn - 1).points()))
                        .approximate());
        return IntStream.range(1, turns.size() - 1)
                .boxed()
                .filter(turn -> swing.applyAsDouble(turn) > 0
                        && !turns.get(turn).story().isEmpty())
                .sorted(Comparator.comparingDouble(swing).reversed())
                .limit(TURNING_POINTS)
                .sorted()
                .toList();
    }

    private static Moment whole(String title, SeatView truth) {
        return new Moment(
                title,
                truth,
                truth.counters().stream()
                        .filter(counter -> counter.arm().filter(Arm::isBrigade).isPresent())
                        .map(Counter::hex)
                        .toList());
    }

    private static List<Loss> losses(MenLost before, MenLost after) {
        Scenario scenario = after.scenario();
        Set<String> present = after.view().rosters().stream()
                .flatMap(sheet -> sheet.sections().stream())
                .map(RosterSheet.Section::force)
                .collect(Collectors.toSet());
        return scenario.armies().forces().stream()
                .filter(force -> force.echelon() != Force.Echelon.CORPS
                        && present.stream().anyMatch(id -> scenario.armies().isWithin(id, force.id())))
                .map(force -> new Loss(
                        force,
                        after.byForce(force.id()) - before.byForce(force.id()),
                        Optional.ofNullable(scenario.history().losses().get(force.id()))))
                .sorted(Comparator.comparing((Loss loss) -> scenario.sides()
                                .indexOf(scenario.side(loss.force().side())))
                        .thenComparing(loss -> loss.force().echelon() != Force.Echelon.ARMY)
                        .thenComparing(loss -> -loss.men()))
                .toList();
    }
}
