package vedette.client;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.fact.Face;
import vedette.api.map.BattleMap;
import vedette.api.map.Direction;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.view.Badge;
import vedette.api.view.Counter;

/** Counters and hexes in words, for tooltips and screen readers. */
public final class Descriptions {
    private Descriptions() {}

    public static String name(Counter counter) {
        String nameless = counter.face() == Face.DUMMY ? "Dummy" : "Enemy marker";
        return counter.name().isEmpty() ? nameless : counter.name();
    }

    /** "Infantry · line · facing E · fire level AB · morale B". */
    public static String facts(Counter counter) {
        List<String> facts = new ArrayList<>();
        counter.arm().ifPresent(arm -> facts.add(Names.words(arm)));
        boolean staff = counter.arm().filter(Arm::isStaff).isPresent();
        counter.formation().filter(formation -> !staff).ifPresent(formation -> facts.add(Names.words(formation)));
        counter.facing().ifPresent(facing -> facts.add("facing " + facing));
        if (!counter.levelText().isEmpty() && !counter.arm().equals(Optional.of(Arm.HEADQUARTERS))) {
            boolean guns = counter.arm().equals(Optional.of(Arm.ARTILLERY));
            facts.add((staff ? "rated " : guns ? "gun points " : "fire level ") + counter.levelText());
        }
        if (!counter.ratingText().isEmpty()) {
            facts.add("morale " + counter.ratingText());
        }
        counter.observedAt().ifPresent(time -> facts.add("seen at " + ClockText.time(time)));
        if (counter.face() == Face.WAITING) {
            facts.add("waiting to enter");
        }
        return facts.isEmpty() ? "A hidden unit, or a dummy" : Names.capitalised(String.join(" · ", facts));
    }

    public static List<String> remarks(Counter counter) {
        return Stream.concat(counter.badges().stream().map(Badge::meaning), counter.notes().stream())
                .distinct()
                .toList();
    }

    public static String counter(Counter counter) {
        return name(counter) + ". " + facts(counter) + ". " + String.join(". ", remarks(counter));
    }

    /** "2441 (Peach Orchard) · orchard · level 3 · Emmitsburg Road". */
    public static String hex(BattleMap map, Hex hex) {
        List<String> facts =
                new ArrayList<>(List.of(map.describe(hex), map.kind(hex).words(), "level " + map.level(hex)));
        Optional.ofNullable(map.works().get(hex)).ifPresent(works -> facts.add(Names.words(works)));
        for (Direction way : Direction.ALL) {
            Optional.ofNullable(map.hexsides().get(new Hexside(hex, hex.neighbour(way))))
                    .ifPresent(kind -> facts.add(kind.words() + " to the " + way));
        }
        map.roads().stream()
                .filter(road -> road.hexes().contains(hex))
                .map(road -> road.name().isEmpty() ? Names.words(road.kind()) : road.name())
                .distinct()
                .limit(2)
                .forEach(facts::add);
        return String.join(" · ", facts);
    }
}
