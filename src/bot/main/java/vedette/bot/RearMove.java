package vedette.bot;

import java.util.Map;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.command.Command;
import vedette.api.map.Hex;

/** Moves a wagon, a train or a dummy, each of which keeps out of the enemy's way. */
record RearMove(BotContext context, OwnUnit troop, Hex anchor) implements UnitMove {
    private static final int SAFE = 6;

    @Override
    public double need() {
        if (troop.isDummy()) {
            return 0;
        }
        double best = context.field().map.within(troop.hex(), 3).stream()
                .mapToDouble(this::score)
                .max()
                .orElse(0);
        return Math.min(0.8, 0.3 * (best - score(troop.hex())));
    }

    @Override
    public Stream<Command> commands(MovePart step) {
        if (step != MovePart.MOVE || (troop.isOnMap() && !troop.isDummy() && need() < 0.1)) {
            return Stream.empty();
        }
        double staying = troop.isOnMap() ? score(troop.hex()) + 0.3 : Double.NEGATIVE_INFINITY;
        return context.session().reach(troop.id()).stream()
                .map(place -> Map.entry(place.command(), score(place.hex())))
                .max(Map.Entry.comparingByValue())
                .filter(best -> best.getValue() > staying)
                .map(Map.Entry::getKey)
                .stream();
    }

    private double score(Hex hex) {
        BotView field = context.field();
        double away = Math.max(0, context.distances().between(hex, anchor) - 4);
        if (troop.isDummy()) {
            // It lives only under cover, where it watches for its side and must be reckoned with.
            boolean seen =
                    field.foesWithin(hex, 2 * Odds.GUN_RANGE).stream().anyMatch(foe -> field.sees(hex, foe.hex()));
            return (field.map.kind(hex).closed() ? 1 : seen ? -3 : 0) - (field.gap(hex) <= 2 ? 2 : 0) - 0.1 * away;
        }
        if (troop.arm() == Arm.TRAIN) {
            return -0.8 * Math.max(0, 2 * SAFE - field.gap(hex));
        }
        long served = field.shortOfAmmunition.stream()
                .filter(other -> other.distanceTo(hex) <= 2)
                .count();
        return Math.min(2, served) - 0.8 * Math.max(0, (served > 0 ? 3 : SAFE) - field.gap(hex)) - 0.2 * away;
    }
}
