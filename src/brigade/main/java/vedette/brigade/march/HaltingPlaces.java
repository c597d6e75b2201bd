package vedette.brigade.march;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.map.Hex;
import vedette.brigade.movement.Stacking;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** Where a unit that is marching into line may end a phase. Rulebook: Marches. */
record HaltingPlaces(Situation known, Unit unit, March march) {
    private static final int GUN_RANGE = 10;

    /** Whether it forms part of a line, or follows one. */
    static boolean applyTo(Unit unit, March march) {
        return unit.isOnMap() && (march.deploys() || !march.post().equals(march.goal()));
    }

    boolean allow(Hex hex) {
        return (unit.arm().isBrigade() || isBehindBrigades(hex)) && hasRoomToDeploy(hex);
    }

    /** Whether anything that it waits for is still on the move. */
    boolean mayOpen() {
        return known.unitsOf(unit.profile().force()).stream()
                .anyMatch(other -> other.arm().isBrigade()
                        && other.isInPlay()
                        && !other.id().equals(unit.id())
                        && March.of(known, other).isPresent()
                        && (!unit.arm().isBrigade()
                                || Exertion.of(known, other).marched()
                                || !Exertion.of(known, other).moved()));
    }

    /** A brigade wants a hex to itself, since a hex fires only an A. A column's tail will move on. */
    private boolean hasRoomToDeploy(Hex hex) {
        boolean shared = unit.arm().isBrigade()
                && known.board().standsAt(hex).stream()
                        .anyMatch(other -> other.unit().arm().isBrigade()
                                && !other.isTail()
                                && !other.unit().id().equals(unit.id()));
        return !shared
                && (!march.deploys()
                        || Stacking.objection(
                                        known, unit, unit.with(unit.position().at(hex)))
                                .isEmpty());
    }

    /** It comes no nearer to the goal, or to an enemy within gun range, than some brigade of its force is. */
    private boolean isBehindBrigades(Hex hex) {
        List<Hex> brigades = known.unitsOf(unit.profile().force()).stream()
                .filter(other ->
                        other.isOnMap() && other.isTroops() && other.arm().isBrigade())
                .map(Unit::hex)
                .toList();
        Stream<Hex> enemies = known.board().enemiesOf(unit.side()).stream()
                .map(Piece::hex)
                .filter(enemy -> enemy.distanceTo(hex) <= GUN_RANGE);
        return brigades.isEmpty()
                || Stream.concat(Stream.of(march.goal()), enemies)
                        .allMatch(ahead -> hex.distanceTo(ahead) >= unit.hex().distanceTo(ahead)
                                || brigades.stream()
                                        .anyMatch(brigade -> brigade.distanceTo(ahead) < hex.distanceTo(ahead)));
    }
}
