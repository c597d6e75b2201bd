package vedette.bot;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.map.Hex;

/** Which shots and charges are worth making. */
final class Attacks {
    /** A division that picks its moment closes at this chance or better. */
    private static final double FAIR_CHANCE = 0.3;

    /** One unit's attack, and what it is expected to gain over what it costs. */
    record Attack(OwnUnit troop, Hex target, boolean closes, double worth) {}

    private Attacks() {}

    /** A unit's shots, the best first. The enemy who is attacked fires first, if he faces it. */
    static Stream<Attack> shots(BotContext context, OwnUnit troop) {
        if (!troop.isOnMap() || !troop.formation().fires() || troop.morale() == MoraleState.ROUTED) {
            return Stream.empty();
        }
        Odds odds = context.odds();
        double caution = context.posture(troop).advances() ? 0.4 : 0.7;
        return context.field().foesWithin(troop.hex(), troop.isGuns() ? Odds.GUN_RANGE : 3).stream()
                .map(foe -> {
                    double dealt = troop.hexes().stream()
                            .filter(hex -> troop.facing().covers(hex, foe.hex()))
                            .mapToDouble(hex -> odds.dealt(troop, hex, foe))
                            .sum();
                    double taken = dealt > 0 && foe.bearsOn(troop.hex())
                            ? odds.taken(foe, troop, troop.hex(), troop.facing())
                            : 0;
                    return new Attack(troop, foe.hex(), false, dealt - caution * taken);
                })
                .filter(attack -> attack.worth() > 0)
                .sorted(Comparator.comparingDouble(attack -> -attack.worth()));
    }

    /** The hexes that a brigade would close on, the best first. */
    static Stream<Attack> charges(BotContext context, OwnUnit troop) {
        BotView field = context.field();
        if (!troop.isBrigade()
                || troop.isWrecked()
                || troop.morale().atLeastAsBadAs(MoraleState.SHAKEN)
                || troop.formation() == Formation.COLUMN
                || !troop.isOnMap()) {
            return Stream.empty();
        }
        DivisionTask task = context.task(field.divisionOf(troop));
        return troop.hexes().stream()
                .flatMap(hex -> field.foesWithin(hex, 1).stream())
                .filter(foe -> foe.credence() > 0.6
                        && !(troop.arm() == Arm.CAVALRY && foe.arm() == Arm.INFANTRY && !foe.isExposed()))
                .map(EnemyEstimate::hex)
                .distinct()
                .flatMap(hex -> {
                    double chance = chance(field, troop, hex);
                    boolean prize =
                            hex.equals(task.goal()) || field.objective(hex).isPresent();
                    double wanted = switch (task.posture()) {
                        case STORM -> 0;
                        case ATTACK -> prize ? FAIR_CHANCE / 2 : FAIR_CHANCE;
                        case DEFEND -> prize ? FAIR_CHANCE / 2 : 1;
                        default -> 1;
                    };
                    return Stream.of(new Attack(troop, hex, true, 0.5 + chance * (prize ? 4 : 2)))
                            .filter(any -> chance >= wanted);
                })
                .sorted(Comparator.comparingDouble(attack -> -attack.worth()));
    }

    /** A steady line that faces its attacker mostly throws him back. Flanks, guns and the shaken give way. */
    private static double chance(BotView field, OwnUnit troop, Hex hex) {
        List<EnemyEstimate> defenders = field.foesWithin(hex, 0);
        double defence = defenders.stream().mapToDouble(EnemyEstimate::power).sum();
        boolean wavering = defenders.stream().allMatch(foe -> foe.isExposed() || !foe.bearsOn(troop.hex()));
        double nerve = defence == 0 ? 1 : Math.max(0.2, 0.5 - 0.8 * (troop.brittleness() - 1));
        return nerve
                * (wavering
                        ? 0.9
                        : Math.min(0.8, 0.45 + 0.1 * troop.level() / Math.max(1, defence))
                                - (field.hasWorks(hex) ? 0.2 : 0));
    }
}
