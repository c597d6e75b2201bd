package vedette.brigade.combat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.map.Hex;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** Stands matched to targets, to be fired one target at a time. */
public final class FirePlan {
    private final SortedMap<Hex, List<Stand>> shots = new TreeMap<>();
    private final Map<String, Hex> aimed = new HashMap<>();

    /** Adds a stand, unless its hex's small arms or guns are already aimed elsewhere. */
    public void aim(Stand stand, Hex target) {
        if (aimed.computeIfAbsent(Volley.battery(stand), battery -> target).equals(target)) {
            shots.computeIfAbsent(target, hex -> new ArrayList<>()).add(stand);
        }
    }

    /** Aims each stand of a unit at the nearest wanted hex that it can fire at. */
    public void aimNearest(Situation known, Unit unit, BiPredicate<Stand, Hex> wanted) {
        for (Stand stand : unit.stands()) {
            Aim.targets(known, stand).stream()
                    .filter(hex -> wanted.test(stand, hex))
                    .findFirst()
                    .ifPresent(hex -> aim(stand, hex));
        }
    }

    public boolean isEmpty() {
        return shots.isEmpty();
    }

    public List<Unit> firers() {
        return shots.values().stream()
                .flatMap(List::stream)
                .map(Stand::unit)
                .distinct()
                .toList();
    }

    public Preview preview(Situation known, String title) {
        List<Volley> volleys = shots.entrySet().stream()
                .map(shot -> Volley.of(known, shot.getValue(), shot.getKey()))
                .toList();
        if (volleys.size() == 1) {
            return volleys.get(0).preview(known);
        }
        return new Preview(
                title,
                volleys.stream()
                        .map(volley -> new Reason(
                                volley.firerNames() + " on "
                                        + volley.shot().target().label(),
                                "column " + volley.columnLabel() + ", " + volley.expectedLoss(known) + " expected"))
                        .toList(),
                List.of(),
                volleys.stream().flatMap(volley -> volley.lines().stream()).toList(),
                List.of());
    }

    /** Fires each shot with the stands that can still make it. The units named make no morale check for it. */
    public void carryOut(Play play, Set<String> closing) {
        shots.forEach((target, planned) -> {
            List<Stand> able = planned.stream()
                    .flatMap(stand -> stillAble(play, stand, target))
                    .toList();
            if (!able.isEmpty()) {
                Firefight.resolve(play, able, target, closing);
            }
        });
    }

    private static Stream<Stand> stillAble(Play play, Stand planned, Hex target) {
        Unit unit = play.unit(planned.unit().id());
        return Aim.at(play.knownTo(unit.seat()), unit, target).allowed().stream()
                .flatMap(List::stream)
                .filter(stand -> stand.hex().equals(planned.hex()));
    }
}
