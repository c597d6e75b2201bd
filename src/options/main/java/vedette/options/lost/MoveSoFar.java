package vedette.options.lost;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.map.Hex;
import vedette.api.map.Terrain;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.GroundCosts;
import vedette.brigade.movement.Zones;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/**
 * A unit's move so far in this phase, over however many commands.
 *
 * @param path from the hex in which it began
 * @param attached the ids of the leaders and guns that began their move there too
 * @param earned whether it has had its chit for this move
 */
record MoveSoFar(List<Hex> path, List<String> attached, boolean earned) {
    private static final Slice<MoveSoFar> SLICE =
            Slice.forOneTurn("lost-in-woods.trek", Codec.ofRecord(MethodHandles.lookup(), MoveSoFar.class));

    /** The move that a unit is making, or that it would begin from where it stands. */
    static MoveSoFar of(Situation known, Unit unit) {
        return known.get(SLICE, unit.id())
                .orElseGet(() -> new MoveSoFar(
                        List.of(unit.hex()),
                        known.units().stream()
                                .filter(other -> (other.arm() == Arm.LEADER || other.arm() == Arm.ARTILLERY)
                                        && other.isInPlay()
                                        && !other.decoy()
                                        && other.side().equals(unit.side()))
                                .filter(other -> !other.id().equals(unit.id())
                                        && known.get(SLICE, other.id())
                                                .map(MoveSoFar::start)
                                                .orElse(other.hex())
                                                .equals(unit.hex()))
                                .map(Unit::id)
                                .toList(),
                        false));
    }

    /** Whether a stride goes through woods in a way that earns a chit. */
    static boolean isBewildering(Situation known, Stride stride) {
        Unit unit = stride.after();
        return unit.isTroops()
                && isStep(stride)
                && !keepsToRoad(known, unit)
                && Zones.front(unit).stream().anyMatch(hex -> known.map().terrain(hex) == Terrain.WOODS);
    }

    /** Guns and wagons on a road or a trail never get lost. */
    static boolean keepsToRoad(Situation known, Unit unit) {
        return !unit.arm().isBrigade() && known.policy(GroundCosts.POLICY).hasRoad(unit.hex());
    }

    static boolean isStep(Stride stride) {
        return !stride.before().isOnMap()
                || stride.before().hex().distanceTo(stride.after().hex()) == 1;
    }

    static void endAll(Play play) {
        play.keys(SLICE).forEach(id -> play.remove(SLICE, id));
    }

    Hex start() {
        return path.get(0);
    }

    MoveSoFar to(Hex hex, boolean earning) {
        return new MoveSoFar(
                hex.equals(path.get(path.size() - 1))
                        ? path
                        : Stream.concat(path.stream(), Stream.of(hex)).toList(),
                attached,
                earned || earning);
    }

    List<Unit> companions(Situation known) {
        return attached.stream()
                .flatMap(id -> known.get(Unit.SLICE, id).stream())
                .filter(Unit::isInPlay)
                .toList();
    }

    /** Also marks where its leaders began, since one who rides with it takes no step of his own. */
    void store(Play play, Unit unit) {
        companions(play).stream()
                .filter(other ->
                        other.arm() == Arm.LEADER && play.get(SLICE, other.id()).isEmpty())
                .forEach(leader -> play.put(
                        SLICE,
                        leader.id(),
                        new MoveSoFar(List.of(start()), List.of(), false),
                        Audience.side(leader.side())));
        play.put(SLICE, unit.id(), this, Audience.side(unit.side()));
    }
}
