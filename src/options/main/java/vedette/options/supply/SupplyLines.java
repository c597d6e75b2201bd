package vedette.options.supply;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.map.Hex;
import vedette.api.scenario.Site;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;
import vedette.options.shared.Deployments;

/**
 * The roads by which one side's guns are supplied, as far as that side knows. Rulebook: Gun supply.
 *
 * @param needless whether the scenario gives the side neither a train nor a way onto the map, and so no line to be cut
 */
record SupplyLines(List<Hex> hexes, boolean needless) {
    static final int REACH = 4;

    /** A marker that has not been identified cuts nothing, or the guns' fire would tell a dummy from a unit. */
    static SupplyLines of(Situation known, String side) {
        List<Unit> trains = known.units().stream()
                .filter(unit -> unit.arm() == Arm.TRAIN && unit.side().equals(side))
                .toList();
        List<Hex> sources = Stream.concat(
                        entries(known, side),
                        trains.stream()
                                .flatMap(train -> train.stands().stream())
                                .map(Stand::hex))
                .distinct()
                .toList();
        Set<Hex> cuts = known.board().enemiesOf(side).stream()
                .filter(Piece::isTroops)
                .map(Piece::hex)
                .collect(Collectors.toSet());
        return new SupplyLines(
                known.policy(RoadNet.POLICY).open(known, sources, cuts), sources.isEmpty() && trains.isEmpty());
    }

    boolean reach(Hex hex) {
        // The hexes are in order of column, so the search starts at the first that could be near enough.
        int found = Collections.binarySearch(hexes, new Hex(hex.column() - REACH, Integer.MIN_VALUE));
        return needless
                || hexes.subList(-found - 1, hexes.size()).stream()
                        .takeWhile(road -> road.column() <= hex.column() + REACH)
                        .anyMatch(road -> road.distanceTo(hex) <= REACH);
    }

    static Stream<Hex> entries(Situation known, String side) {
        List<Site> sites = known.scenario().sites("supply").stream()
                .filter(site -> site.side().equals(side) || site.side().isEmpty())
                .toList();
        return sites.isEmpty()
                ? Deployments.entryHexes(known, side)
                : sites.stream().map(Site::hex);
    }
}
