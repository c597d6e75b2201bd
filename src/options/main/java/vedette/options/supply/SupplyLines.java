package vedette.options.supply;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.Terrain;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.Site;
import vedette.brigade.movement.Ground;
import vedette.brigade.movement.Mover;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Point;
import vedette.engine.rule.Situation;

/** The roads by which one side's guns are supplied, as far as that side knows. Rulebook: Gun supply. */
public final class SupplyLines {
    /** Ground off the road that a line may pass through, for one hex. */
    public static final Point<Terrain> GAPS = new Point<>("supply-gaps");

    static final int REACH = 4;

    /** A hex on a line, and whether the line has left the road on the way there. */
    private record Link(Hex hex, boolean gapped) {}

    private final Situation known;
    private final String side;
    private final Ground ground;
    private final List<Hex> sources;
    private final SortedSet<Hex> open = new TreeSet<>();

    SupplyLines(Situation known, String side) {
        this.known = known;
        this.side = side;
        ground = known.policy(Ground.POLICY);
        sources = Stream.concat(
                        entries().stream(),
                        known.board().stands().stream()
                                .filter(stand -> stand.side().equals(side)
                                        && stand.unit().arm() == Arm.TRAIN)
                                .map(Stand::hex))
                .toList();
        Deque<Link> waiting = new ArrayDeque<>(
                sources.stream().map(hex -> new Link(hex, false)).toList());
        Set<Link> seen = new HashSet<>();
        for (Link link = waiting.poll(); link != null; link = waiting.poll()) {
            if (seen.add(link) && isFree(link.hex())) {
                open.add(link.hex());
                waiting.addAll(onwards(link));
            }
        }
    }

    /** A side that its scenario gives neither a train nor a way onto the map has no line to be cut. */
    boolean reach(Hex hex) {
        return open.stream().anyMatch(road -> road.distanceTo(hex) <= REACH) || (sources.isEmpty() && !hadTrain());
    }

    List<Hex> hexes() {
        return List.copyOf(open);
    }

    private boolean hadTrain() {
        return known.units().stream().anyMatch(unit -> unit.side().equals(side) && unit.arm() == Arm.TRAIN);
    }

    private List<Hex> entries() {
        List<Hex> sites = known.scenario().sites("supply").stream()
                .filter(site -> site.side().equals(side) || site.side().isEmpty())
                .map(Site::hex)
                .toList();
        return !sites.isEmpty()
                ? sites
                : known.scenario().deployments().stream()
                        .filter(entry -> entry.arrival().isPresent())
                        .filter(entry -> known.get(Unit.SLICE, entry.unit())
                                .filter(unit -> unit.side().equals(side))
                                .isPresent())
                        .map(Deployment::hex)
                        .toList();
    }

    private List<Link> onwards(Link link) {
        List<Link> links = new ArrayList<>();
        Hex here = link.hex();
        boolean mayLeave = !link.gapped() && !known.contributions(GAPS).isEmpty();
        for (Hex next : known.map().neighbours(here)) {
            if (known.map().road(new Hexside(here, next)).isPresent()) {
                links.add(new Link(next, link.gapped()));
            } else if (mayLeave && isGap(next) && isFree(next) && isPassable(here, next)) {
                links.addAll(roadsBeside(next));
            }
        }
        if (mayLeave && isGap(here)) {
            links.addAll(roadsBeside(here));
        }
        return links;
    }

    private List<Link> roadsBeside(Hex gap) {
        return known.map().neighbours(gap).stream()
                .filter(hex -> ground.hasRoad(hex) && isPassable(gap, hex))
                .map(hex -> new Link(hex, true))
                .toList();
    }

    private boolean isGap(Hex hex) {
        return known.contributions(GAPS).contains(known.map().terrain(hex)) && !ground.hasRoad(hex);
    }

    private boolean isPassable(Hex from, Hex to) {
        return ground.passage(Mover.WAGON, from, to).acrossCost().isPresent();
    }

    /** A marker that has not been identified cuts nothing, or the guns' fire would tell a dummy from a unit. */
    private boolean isFree(Hex hex) {
        return known.board().enemiesAt(side, hex).stream().noneMatch(Piece::isTroops);
    }
}
