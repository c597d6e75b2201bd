package vedette.client;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import vedette.api.army.Arm;
import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.fact.Face;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Sight;
import vedette.api.sheet.FireRanges;
import vedette.api.view.Counter;
import vedette.api.view.SeatView;

/**
 * The ground that the enemy commands, as far as a seat can see how he stands.
 *
 * @param zones his zones of control
 * @param muskets the rest of the hexes within his small arms' range, which is canister range too
 * @param guns those that only his guns reach
 */
public record Threats(Set<Hex> zones, Set<Hex> muskets, Set<Hex> guns) {
    public static final Threats NONE = new Threats(Set.of(), Set.of(), Set.of());

    /** A unit is shown no threat beyond what it could meet in a move or two. */
    private static final int HORIZON = 10;

    /** Those round one of the seat's own units. Troops in the way are not reckoned with, since they may move. */
    public static Threats around(BattleMap map, SeatView view, String unit) {
        return view.counters().stream()
                .filter(counter ->
                        counter.id().equals(unit) && counter.face() != Face.ENEMY && counter.face() != Face.MARKER)
                .findFirst()
                .flatMap(own -> view.rows(FireRanges.class).stream()
                        .findFirst()
                        .map(ranges -> around(map, view, own.hex(), ranges)))
                .orElse(NONE);
    }

    private static Threats around(BattleMap map, SeatView view, Hex centre, FireRanges ranges) {
        Threats threats = new Threats(new TreeSet<>(), new TreeSet<>(), new TreeSet<>());
        for (Counter enemy : view.counters()) {
            if (enemy.face() != Face.ENEMY
                    || enemy.formation().filter(Formation::fires).isEmpty()
                    || enemy.morale() == MoraleState.ROUTED) {
                continue;
            }
            int range = Math.min(
                    view.sightLimit(),
                    enemy.arm().equals(Optional.of(Arm.ARTILLERY)) ? ranges.guns() : ranges.smallArms());
            for (Hex hex : enemy.hex().distanceTo(centre) > HORIZON + range
                    ? List.<Hex>of()
                    : map.within(enemy.hex(), range)) {
                int far = enemy.hex().distanceTo(hex);
                if (far > 0
                        && hex.distanceTo(centre) <= HORIZON
                        && enemy.facing().orElseThrow().covers(enemy.hex(), hex)
                        && Sight.isClear(map, enemy.hex(), hex, view.treeDepth(), List.of())) {
                    (far == 1 ? threats.zones : far <= ranges.smallArms() ? threats.muskets : threats.guns).add(hex);
                }
            }
        }
        threats.muskets.removeAll(threats.zones);
        threats.guns.removeAll(threats.zones);
        threats.guns.removeAll(threats.muskets);
        return threats;
    }
}
