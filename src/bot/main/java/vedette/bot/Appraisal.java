package vedette.bot;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import vedette.api.map.Hex;

/**
 * Judges a sharing of divisions among objectives, in victory points: the ground that it should end with, and the losses
 * that its attacks would cost. A sharing gives each division an objective's index, or {@link #STAY}.
 */
final class Appraisal {
    static final int STAY = -1;

    /** What a defender is worth against an attacker of his own strength. */
    static final double DEFENCE = 1.5;

    private static final double HEXES_A_TURN = 5;
    private static final int TURNS_FOR_AN_ORDER = 2;
    private static final int LONGEST_VIEW = 12;
    private static final double CROWD = 50;
    private static final double STEEPER = 1.6;

    private final BotContext context;
    private final BotView field;
    private final List<EnemyEstimate> foes;

    private final List<BotView.Objective> objectives;
    private final double daring;

    /** The enemy's power against each objective, and that of friends under other commanders. */
    private final double[] enemy;

    private final double[] allies;

    /** By division, its choice plus one, and objective: the power that it brings there. */
    private final double[][][] brought;

    private final double[][] costs;

    Appraisal(
            BotContext context,
            List<EnemyEstimate> foes,
            List<Division> divisions,
            List<BotView.Objective> objectives) {
        this.context = context;
        this.foes = foes;

        this.objectives = objectives;
        field = context.field();
        daring = field.daring();
        enemy = objectives.stream()
                .mapToDouble(goal -> goal.ours() ? threat(goal) : garrison(goal.hex()))
                .toArray();
        allies = objectives.stream()
                .mapToDouble(goal -> field.friends.stream()
                        .filter(troop ->
                                goal.ours() && field.division(troop.force()).isEmpty())
                        .mapToDouble(troop -> troop.power() * nearness(troop.hex(), goal.hex(), 3))
                        .sum())
                .toArray();
        brought = divisions.stream()
                .map(division ->
                        choices().mapToObj(choice -> brought(division, choice)).toArray(double[][]::new))
                .toArray(double[][][]::new);
        costs = divisions.stream()
                .map(division ->
                        choices().mapToDouble(choice -> cost(division, choice)).toArray())
                .toArray(double[][]::new);
    }

    /** 1 at no distance, and a half at the distance given. */
    static double nearness(Hex one, Hex other, double half) {
        double far = one.distanceTo(other) / half;
        return 1 / (1 + far * far * far);
    }

    /** The chance that one power overcomes another. */
    static double chance(double power, double against) {
        return power * power / (power * power + against * against);
    }

    IntStream choices() {
        return IntStream.range(STAY, objectives.size());
    }

    double enemyAt(int objective) {
        return enemy[objective];
    }

    double worth(int[] sharing) {
        double[] powers = allies.clone();
        double worth = 0;
        for (int division = 0; division < sharing.length; division++) {
            worth -= costs[division][sharing[division] + 1];
            for (int goal = 0; goal < powers.length; goal++) {
                powers[goal] += brought[division][sharing[division] + 1][goal];
            }
        }

        for (int goal = 0; goal < powers.length; goal++) {
            // Ground that changes hands counts twice, since one side loses what the other gains.
            double points = 2 * objectives.get(goal).points();
            if (objectives.get(goal).ours()) {
                worth += points * chance(DEFENCE * powers[goal] + 0.5, enemy[goal]);
            } else {
                // An attack at long odds does not sometimes succeed: reserves come up, and it fails.
                double taken = chance(Math.pow(powers[goal], STEEPER), Math.pow(DEFENCE * enemy[goal] + 0.5, STEEPER));
                worth += daring * points * taken
                        + perLevel() * Math.min(powers[goal], DEFENCE * enemy[goal]) * (1.6 * taken - 1);
            }
        }
        return worth;
    }

    /** Each enemy is shared among the objectives that he could go for, the near and the rich taking most. */
    private double threat(BotView.Objective goal) {
        double reach = Math.min(10, 3.0 * field.turnsLeft);
        double threat = 0;
        for (EnemyEstimate foe : foes) {
            ToDoubleFunction<BotView.Objective> pull =
                    other -> Math.sqrt(other.points()) * Math.pow(nearness(foe.hex(), other.hex(), 4), 1.5);
            double all = objectives.stream()
                    .filter(BotView.Objective::ours)
                    .mapToDouble(pull)
                    .sum();
            threat += all == 0
                    ? 0
                    : foe.power()
                            * nearness(foe.hex(), goal.hex(), reach)
                            * Math.min(1, 1.6 * pull.applyAsDouble(goal) / all);
        }
        // Only so many can come at one place at once.
        return threat / (1 + threat / CROWD);
    }

    private double garrison(Hex hex) {
        double ground = 1
                + (field.hasWorks(hex) ? 0.25 : 0)
                + 0.15 * Math.max(0, Math.min(1, context.distances().prominence(hex)));
        return ground
                * foes.stream()
                        .mapToDouble(foe -> foe.power() * nearness(foe.hex(), hex, 2.7))
                        .sum();
    }

    private double[] brought(Division division, int choice) {
        Hex post = choice == STAY ? division.centre() : objectives.get(choice).hex();
        boolean attacks = choice != STAY && !objectives.get(choice).ours();
        double power = division.power() * (choice == STAY ? 1 : arrival(division, post, attacks));
        boolean unfit = division.isWrecked() || (division.isCavalry() && choice != STAY && enemy[choice] > power / 3);
        return objectives.stream()
                .mapToDouble(goal -> !goal.ours()
                        ? attacks && !unfit
                                ? power * (goal.hex().equals(post) ? 1 : 0.6 * nearness(post, goal.hex(), 2))
                                : 0
                        : attacks
                                ? 0.4 * power * nearness(post, goal.hex(), 4)
                                : power * (goal.hex().equals(post) ? 1 : 0.6 * nearness(post, goal.hex(), 3.5)))
                .toArray();
    }

    /** The share of a division that counts at a place, for the time that the march takes and the enemy in its way. */
    private double arrival(Division division, Hex goal, boolean attacks) {
        DivisionTask task = new DivisionTask(attacks ? DivisionTask.Posture.ATTACK : DivisionTask.Posture.DEFEND, goal);
        double turns = Math.max(0, context.distances().between(division.centre(), goal) - 2) / HEXES_A_TURN
                + (new WrittenOrders(context).isWanted(division, task) ? TURNS_FOR_AN_ORDER : 0);
        return Math.max(0, Math.min(1, field.turnsLeft - turns))
                / (1 + turns / Math.min(LONGEST_VIEW, field.turnsLeft + 2))
                * chance(division.power() + 1, barrier(division, goal));
    }

    /** The enemy's power along the way, short of those who hold the goal itself. */
    private double barrier(Division division, Hex goal) {
        Axis way = Axis.towards(division.centre(), goal);
        return foes.stream()
                .filter(foe -> way.depth(foe.hex()) > 0
                        && way.depth(foe.hex()) < way.depth(goal) - 3
                        && Math.abs(way.offset(foe.hex())) < 2.5)
                .mapToDouble(EnemyEstimate::power)
                .sum();
    }

    /** The points that a fire level is worth, with a share of what wrecking it would score. */
    private double perLevel() {
        return field.casualtyWorth() + 0.15;
    }

    /** Marches, changes of mind and gaps in the front all cost a little; and so does waiting far from the battle. */
    private double cost(Division division, int choice) {
        int gap = field.gap(division.centre());
        if (choice == STAY) {
            return gap > Odds.GUN_RANGE + 2 || !division.brigades().get(0).isOnMap() ? 0.1 * division.power() : 0;
        }
        Hex goal = objectives.get(choice).hex();
        boolean same = Optional.ofNullable(context.plan().tasks().get(division.id()))
                .filter(task -> task.goal().distanceTo(goal) <= 1)
                .isPresent();
        int far = division.centre().distanceTo(goal);
        double barrier = barrier(division, goal);
        return perLevel() * division.power() * chance(barrier, division.power() + 1)
                + division.power() * (0.002 * far + (same ? -0.04 : 0.01) + (gap <= 4 && far > 7 ? 0.15 : 0));
    }
}
