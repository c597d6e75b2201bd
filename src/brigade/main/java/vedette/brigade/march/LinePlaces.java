package vedette.brigade.march;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.map.BattleMap;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.map.HexLine;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** Gives each unit of a force its place in a line. Rulebook: Marches. */
public final class LinePlaces {
    private LinePlaces() {}

    /** Forms each of several forces in its own part of one line, so that none crosses another's path. */
    public static Map<String, March> abreast(Situation known, List<Unit> units, Hex goal) {
        Facing facing = facing(known, units, goal);
        List<List<Unit>> forces = units.stream()
                .collect(Collectors.groupingBy(unit -> unit.profile().force(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparing(force -> force.stream()
                                .mapToInt(unit -> leftness(unit.hex(), goal, facing))
                                .sum()
                        / force.size()))
                .toList();
        List<Hex> line = line(known.map(), goal, facing, width(units)).stream()
                .limit(Math.max(1, width(units)))
                .sorted(Comparator.comparing(hex -> leftness(hex, goal, facing)))
                .toList();
        Map<String, March> posts = new LinkedHashMap<>();
        int taken = 0;
        for (List<Unit> force : forces) {
            // A line of even width has its odd hex on the left.
            posts.putAll(inLine(
                    known,
                    force,
                    line.get(Math.min(line.size() - 1, taken + Math.max(0, width(force) - 1) / 2)),
                    facing));
            taken += width(force);
        }
        return posts;
    }

    /** The hexes of a straight line, with both of its ends. */
    static List<Hex> between(BattleMap map, Hex one, Hex other) {
        Stream<Hex> middle = HexLine.between(one, other).stream()
                .flatMap(crossing ->
                        crossing.hexes().stream().filter(map::contains).limit(1));
        return Stream.of(Stream.of(one), middle, Stream.of(other))
                .flatMap(hexes -> hexes)
                .distinct()
                .toList();
    }

    /**
     * Brigades in front; guns behind them, and wagons behind those; leaders at the centre. A dummy is posted as what it
     * pretends to be. On a front of one hex they stand side by side from there outwards. On a longer one they are
     * spread evenly, and any that it has no room for make a second line.
     */
    static Map<String, March> along(Situation known, List<Unit> units, List<Hex> front) {
        Hex goal = front.get(front.size() / 2);
        Facing facing = front.size() == 1 ? facing(known, units, goal) : squareTo(front, facing(known, units, goal));
        Map<String, March> posts = inLine(known, units, goal, facing);
        if (front.size() > 1) {
            Comparator<Hex> acrossTheFront = Comparator.comparing(hex -> leftness(hex, goal, facing));
            List<Unit> rank = frontRank(units).stream()
                    .sorted(Comparator.comparing(Unit::hex, acrossTheFront))
                    .toList();
            List<Hex> hexes = front.stream().sorted(acrossTheFront).toList();
            for (int place = 0; place < rank.size(); place++) {
                int index = rank.size() == 1
                        ? hexes.size() / 2
                        : Math.round(place * (hexes.size() - 1f) / (rank.size() - 1));
                Hex post = hexes.get(index);
                boolean taken = place > 0 && index == Math.round((place - 1) * (hexes.size() - 1f) / (rank.size() - 1));
                posts.put(
                        rank.get(place).id(),
                        new March(goal, taken ? post.neighbour(facing.left().turned(-1)) : post, true, facing));
            }
            posts.replaceAll(
                    (unit, march) -> known.map().contains(march.post()) ? march : new March(goal, goal, true, facing));
        }
        return posts;
    }

    /** The facing that stands most squarely to a front, on the side that another facing looks to. */
    private static Facing squareTo(List<Hex> front, Facing roughly) {
        Hex first = front.get(0);
        Hex last = front.get(front.size() - 1);
        return Collections.max(
                List.of(Facing.values()),
                Comparator.<Facing>comparingInt(facing -> Math.abs(sideways(first, last, facing)))
                        .thenComparingDouble(facing -> Math.cos(Math.toRadians(facing.bearing() - roughly.bearing()))));
    }

    /** How far one hex lies to the left of another, for troops that face some way. */
    private static int sideways(Hex one, Hex other, Facing facing) {
        Hex left = one.neighbour(facing.left());
        Hex right = one.neighbour(facing.right());
        int q = left.q() - right.q();
        int r = left.r() - right.r();
        return (other.q() - one.q()) * (2 * q + r) + (other.r() - one.r()) * (2 * r + q);
    }

    /** The guns of a force that has brigades stand behind them, and need no front. */
    private static int width(List<Unit> units) {
        return frontRank(units).size();
    }

    private static List<Unit> frontRank(List<Unit> units) {
        List<Unit> brigades =
                units.stream().filter(unit -> unit.arm().isBrigade()).toList();
        return brigades.isEmpty()
                ? units.stream().filter(unit -> unit.arm().fights()).toList()
                : brigades;
    }

    private static Map<String, March> inLine(Situation known, List<Unit> units, Hex goal, Facing facing) {
        Map<String, March> posts = new LinkedHashMap<>();
        List<Unit> front = frontRank(units);
        post(known, front, goal, goal, facing, posts);
        Hex behind = behind(known.map(), goal, facing);
        post(
                known,
                units.stream()
                        .filter(unit -> unit.arm().fights() && !front.contains(unit))
                        .toList(),
                goal,
                behind,
                facing,
                posts);
        for (Unit unit : units) {
            posts.putIfAbsent(
                    unit.id(),
                    new March(goal, unit.arm().isSupply() ? behind(known.map(), behind, facing) : goal, false, facing));
        }
        return posts;
    }

    /** Posts one rank so that nobody crosses another's path. */
    private static void post(
            Situation known, List<Unit> rank, Hex goal, Hex centre, Facing facing, Map<String, March> posts) {
        Comparator<Hex> acrossTheFront = Comparator.comparing(hex -> leftness(hex, centre, facing));
        List<Unit> sorted = rank.stream()
                .sorted(Comparator.comparing(Unit::hex, acrossTheFront))
                .toList();
        List<Hex> hexes = line(known.map(), centre, facing, rank.size()).stream()
                .limit(rank.size())
                .sorted(acrossTheFront)
                .toList();
        for (int i = 0; i < sorted.size(); i++) {
            posts.put(sorted.get(i).id(), new March(goal, hexes.get(i), true, facing));
        }
    }

    /** Two hexes to the rear, or as far as the map allows. */
    private static Hex behind(BattleMap map, Hex hex, Facing facing) {
        Hex left = hex.neighbour(facing.left().turned(-1));
        return Stream.of(
                        left.neighbour(facing.right().turned(1)),
                        left,
                        hex.neighbour(facing.right().turned(1)))
                .filter(map::contains)
                .findFirst()
                .orElse(hex);
    }

    /** Towards the nearest identified enemy, or else onwards. */
    private static Facing facing(Situation known, List<Unit> units, Hex goal) {
        return known.contacts().stream()
                .filter(contact -> contact.isIdentified()
                        && known.board().areHostile(units.get(0).side(), contact.side())
                        && !contact.hex().equals(goal))
                .map(Contact::hex)
                .min(Comparator.comparing((Hex hex) -> hex.distanceTo(goal)).thenComparing(Comparator.naturalOrder()))
                .map(enemy -> Facing.towards(goal, enemy))
                .orElse(Facing.towards(units.get(0).hex(), goal));
    }

    /** The goal, then hexes to its left and right in turn. A line too long for the map doubles up at the goal. */
    private static List<Hex> line(BattleMap map, Hex goal, Facing facing, int length) {
        List<Hex> line = new ArrayList<>(List.of(goal));
        Hex left = goal;
        Hex right = goal;
        for (int i = 0; i < length; i++) {
            left = left.neighbour(facing.left());
            right = right.neighbour(facing.right());
            Stream.of(left, right).filter(map::contains).forEach(line::add);
        }
        line.addAll(Collections.nCopies(length, goal));
        return line;
    }

    private static int leftness(Hex hex, Hex goal, Facing facing) {
        Hex left = goal.neighbour(facing.left());
        Hex right = goal.neighbour(facing.right());
        return HexLine.length(hex, right) - HexLine.length(hex, left);
    }
}
