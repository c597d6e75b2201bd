package vedette.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vedette.api.play.Sandbox;

/**
 * The General's planner. It starts from the Colonel's plan, and tries other scripts for the divisions that are near a
 * fight, in worlds drawn from what the seat knows. This is Churchill and Buro's portfolio greedy search; the worse plans
 * drop out after each round of worlds. The budget is counted in commands, so its choice depends on no clock or core.
 */
final class PlanSearch implements Planner {
    private static final int STEPS_A_SECTOR = 1500;

    private static final int MOST_SECTORS = 3;
    private static final int FEWEST_WORLDS = 2;
    private static final int MOST_WORLDS = 12;

    /** A plan must seem this much better, in all its worlds together, since luck flatters the best of several. */
    private static final double MARGIN = 3;

    private final Strategy strategy = new Strategy();
    private final long seed;

    private BattlePlan first = BattlePlan.NONE;

    PlanSearch(long seed) {
        this.seed = seed;
    }

    @Override
    public BattlePlan plan(BotContext context) {
        // Its own changes are for one turn, and must not pull the next turn's first thought after them.
        first = strategy.plan(context.with(first));
        BattlePlan plan = first;
        if (ScriptedPlayer.isOwnTurn(context.prompt())) {
            for (Sector sector :
                    Sector.of(context.with(first)).stream().limit(MOST_SECTORS).toList()) {
                plan = new SectorSearch(context, sector).improve(plan);
            }
        }
        return plan;
    }

    private final class SectorSearch {
        private final BotContext context;
        private final Sector sector;

        private final List<Sandbox> worlds = new ArrayList<>();
        private final Map<List<Object>, Rollout.Outcome> tried = new HashMap<>();

        SectorSearch(BotContext context, Sector sector) {
            this.context = context;
            this.sector = sector;
        }

        /** The divisions change their script together, and then one at a time while the budget lasts. */
        BattlePlan improve(BattlePlan plan) {
            boolean several = sector.divisions().size() > 1;
            BattlePlan best = race(
                    new Portfolio(context).variations(plan, sector.divisions()),
                    several ? 2 * STEPS_A_SECTOR / 3 : STEPS_A_SECTOR);
            for (Division division : sector.divisions()) {
                if (several && spent() < STEPS_A_SECTOR) {
                    best = race(new Portfolio(context).variations(best, List.of(division)), STEPS_A_SECTOR - spent());
                }
            }
            return best;
        }

        /** Each round has an even share of the steps. The first plan is the one to beat. */
        private BattlePlan race(List<BattlePlan> plans, int steps) {
            if (plans.size() < 2 || !draw(FEWEST_WORLDS)) {
                return plans.get(0);
            }
            tryOut(plans.subList(0, 1), FEWEST_WORLDS);
            int trials = steps * tried.size() / spent();
            List<BattlePlan> left = plans.subList(0, Math.max(1, Math.min(plans.size(), trials / FEWEST_WORLDS)));
            int rounds = Integer.SIZE - Integer.numberOfLeadingZeros(left.size() - 1);
            for (int done = 0; left.size() > 1; rounds--) {
                int count = Math.min(MOST_WORLDS, Math.max(FEWEST_WORLDS, done + trials / (rounds * left.size())));
                if (!draw(count)) {
                    break;
                }
                tryOut(left, count);
                trials = Math.max(0, trials - (count - done) * left.size());
                done = count;
                left = left.stream()
                        .sorted(Comparator.comparingDouble(
                                plan -> -total(plan, count) - (plan.equals(plans.get(0)) ? MARGIN : 0)))
                        .limit((left.size() + 1) / 2)
                        .toList();
            }
            return left.get(0);
        }

        private void tryOut(List<BattlePlan> plans, int count) {
            List<Map.Entry<BattlePlan, Integer>> trials = plans.stream()
                    .flatMap(plan -> IntStream.range(0, count).mapToObj(world -> Map.entry(plan, world)))
                    .filter(trial -> !tried.containsKey(List.of(trial.getKey(), trial.getValue())))
                    .toList();
            tried.putAll(trials.parallelStream()
                    .collect(Collectors.toMap(
                            trial -> List.<Object>of(trial.getKey(), trial.getValue()),
                            trial -> new Rollout(context, sector).play(worlds.get(trial.getValue()), trial.getKey()))));
        }

        private double total(BattlePlan plan, int count) {
            return IntStream.range(0, count)
                    .mapToDouble(world -> Objects.requireNonNull(tried.get(List.<Object>of(plan, world)))
                            .worth())
                    .sum();
        }

        private int spent() {
            return tried.values().stream().mapToInt(Rollout.Outcome::steps).sum();
        }

        /** False if the seat may imagine no more, as when it has been told to move now. */
        private boolean draw(int count) {
            if (worlds.size() >= count) {
                return context.session().imagine(List.of(), seed).allowed().isPresent();
            }
            while (worlds.size() < count) {
                long lot = Objects.hash(seed, context.field().view.clock(), worlds.size());
                Optional<Sandbox> world =
                        context.session().imagine(List.of(), lot).allowed();
                if (world.isEmpty()) {
                    return false;
                }
                worlds.add(world.get().within(sector::contains));
            }
            return true;
        }
    }
}
