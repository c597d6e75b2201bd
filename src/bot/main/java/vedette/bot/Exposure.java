package vedette.bot;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import vedette.api.army.Arm;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.map.Terrain;

/** What one unit could give and would take in the hexes round it. Figures are roughly in strength points. */
final class Exposure {
    private static final List<Facing> FACINGS = List.of(Facing.values());
    private static final int WATCHED = 16;

    private final BotView field;
    private final Odds odds;
    private final OwnUnit troop;
    private final List<EnemyEstimate> near;

    Exposure(BotContext context, OwnUnit troop) {
        field = context.field();
        odds = context.odds();
        this.troop = troop;
        near = field.foesWithin(troop.hex(), WATCHED);
    }

    /** The way to face in a hex: to the most danger, the nearest counting most. It keeps its front if that does as well. */
    Facing facing(Hex hex) {
        double[] weights = new double[FACINGS.size()];
        int nearest = field.gap(hex);
        for (EnemyEstimate foe : near) {
            int range = foe.hex().distanceTo(hex);
            if (range > 0 && range <= nearest + 2) {
                double weight = (1 + foe.power()) / (range * range * range);
                for (Facing facing : FACINGS) {
                    weights[facing.ordinal()] += facing.covers(hex, foe.hex()) ? weight : 0;
                }
                weights[Facing.towards(hex, foe.hex()).ordinal()] += weight / 100;
            }
        }
        return Collections.max(
                FACINGS,
                Comparator.comparingDouble(facing -> facing == troop.facing()
                        ? 1.1 * weights[facing.ordinal()] + Double.MIN_NORMAL
                        : weights[facing.ordinal()]));
    }

    /** The worth of the best shot from a hex. */
    double shot(Hex hex, Facing facing) {
        int reach = troop.isGuns() ? Odds.GUN_RANGE : 2;
        double best = 0;
        for (EnemyEstimate foe : near) {
            if (foe.hex().distanceTo(hex) <= reach && facing.covers(hex, foe.hex())) {
                best = Math.max(best, odds.dealt(troop, hex, foe));
            }
        }
        return best;
    }

    /** The fire that a hex would draw. Guns at long range have other targets, and count for less. */
    double fire(Hex hex, Facing facing) {
        double total = 0;
        for (EnemyEstimate foe : near) {
            int range = foe.hex().distanceTo(hex);
            if (range <= (foe.arm() == Arm.ARTILLERY ? Odds.GUN_RANGE / 2 : 2)) {
                total += odds.taken(foe, troop, hex, facing) * (foe.bearsOn(hex) ? 1 : 0.35) / Math.max(1, range - 1);
            }
        }
        return total;
    }

    /** The worth of the ground itself. */
    double ground(Hex hex, DistanceMap distances) {
        return 0.2 * Math.max(-1, Math.min(1, distances.prominence(hex)))
                + (field.hasWorks(hex) ? 0.5 : 0)
                - (field.map.terrain(hex) == Terrain.TOWN ? 0.3 : 0);
    }
}
