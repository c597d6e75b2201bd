package vedette.options.split;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import vedette.api.army.FireLevel;
import vedette.api.command.Refusal;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.brigade.combat.Aim;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Situation;

/**
 * The enemies that one stand has to share its fire among.
 *
 * @param level how much it fires
 * @param targets the nearest first
 */
record FieldOfFire(Stand stand, int level, List<Hex> targets) {
    static FieldOfFire of(Situation known, Stand stand, int level, Predicate<Hex> open) {
        return new FieldOfFire(
                stand,
                Math.min(level, FireLevel.A),
                Aim.targets(known, stand).stream().filter(open).toList());
    }

    /** An even split, with any odd points at the hex aimed at. It leaves that hex out if nearer ones take all the fire. */
    List<Portion> proposal(Hex aimedAt) {
        List<Hex> hit = owed(List.of(aimedAt)).stream()
                .sorted(Comparator.comparing(this::range).thenComparing(hex -> !hex.equals(aimedAt)))
                .limit(level)
                .toList();
        return hit.stream()
                .map(hex -> new Portion(level / hit.size() + (hex.equals(aimedAt) ? level % hit.size() : 0), hex))
                .toList();
    }

    /** The least that the others must take, and all the rest at one hex. */
    List<Portion> favouring(Hex favourite) {
        List<Portion> even = proposal(favourite);
        return even.stream()
                .map(portion -> new Portion(
                        portion.target().equals(favourite) ? level - even.size() + 1 : FireLevel.C, portion.target()))
                .toList();
    }

    /** Why the fire may not be shared so, if it may not. */
    Optional<Refusal> objection(BattleMap map, List<Portion> portions) {
        List<Hex> hit = portions.stream().map(Portion::target).distinct().toList();
        for (Hex hex : hit) {
            if (!targets.contains(hex)) {
                return Refusal.of(
                        SplitFire.ID, stand.label() + " has no enemy at " + map.label(hex) + " that it can fire at.");
            }
        }
        if (hit.size() < portions.size()
                || portions.stream().mapToInt(Portion::level).sum() != level) {
            return Refusal.of(
                    SplitFire.ID,
                    stand.label() + " fires " + FireLevel.letters(level)
                            + " from this hex: share out just that, and name each target once.");
        }
        int furthest = hit.stream().mapToInt(this::range).max().orElseThrow();
        return owed(hit).stream()
                .filter(hex -> !hit.contains(hex) && (hit.size() < level || range(hex) < furthest))
                .findFirst()
                .map(hex -> new Refusal(
                        SplitFire.ID,
                        stand.label() + " must give at least a C to the enemy at " + map.label(hex)
                                + (range(hex) < furthest ? ", which is nearer." : " as well.")));
    }

    /** Fire that keeps to adjacent enemies owes nothing to the others. */
    private List<Hex> owed(List<Hex> hit) {
        boolean close = hit.stream().allMatch(hex -> range(hex) == 1);
        return targets.stream().filter(hex -> !close || range(hex) == 1).toList();
    }

    private int range(Hex hex) {
        return stand.hex().distanceTo(hex);
    }
}
