package vedette.engine.referee;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.army.MoraleRating;
import vedette.api.army.OrderOfBattle;
import vedette.api.scenario.Side;
import vedette.api.view.RosterSheet;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Wreckage;

/** A side's roster sheet, in the order of battle's order. */
final class ViewRosters {
    private ViewRosters() {}

    static RosterSheet of(Situation known, Side side, ViewMarks marks) {
        OrderOfBattle armies = known.scenario().armies();
        Map<String, Integer> listed = new HashMap<>();
        armies.units().forEach(profile -> listed.put(profile.id(), listed.size()));
        Map<String, List<Unit>> byForce = known.units().stream()
                .filter(unit -> unit.side().equals(side.id()) && (!unit.decoy() || unit.isInPlay()))
                .sorted(Comparator.comparing(unit -> listed.getOrDefault(unit.id(), listed.size())))
                .collect(Collectors.groupingBy(unit -> unit.profile().force()));
        List<RosterSheet.Section> sections = new ArrayList<>();
        for (Force force : armies.forces()) {
            List<Unit> units = byForce.get(force.id());
            if (units != null) {
                Wreckage wreckage = Wreckage.of(known, force);
                ViewMarks.Marks on = marks.on(force);
                sections.add(new RosterSheet.Section(
                        force.id(),
                        force.name(),
                        armies.force(force.parent()).map(Force::name).orElse(""),
                        wreckage.brigades(),
                        wreckage.limit(),
                        List.copyOf(on.tallies),
                        List.copyOf(on.badges),
                        List.copyOf(on.notes),
                        units.stream().map(unit -> row(known, unit, marks)).toList()));
            }
        }
        return new RosterSheet(side.id(), List.copyOf(sections));
    }

    private static RosterSheet.Row row(Situation known, Unit unit, ViewMarks marks) {
        return new RosterSheet.Row(
                unit.id(),
                unit.name(),
                unit.arm(),
                unit.isTroops() && unit.arm().fights() ? unit.profile().strength() : 0,
                unit.condition().casualties(),
                unit.condition().stragglers(),
                unit.profile().wreckedAt(),
                level(unit),
                marks.ratingOf(unit).map(MoraleRating::name).orElse(""),
                Optional.of(unit.hex()).filter(hex -> known.hasMap() && unit.isInPlay()),
                known.hasMap() && unit.isOnMap() ? whereabouts(known, unit) : marks.on(unit).status,
                ViewCounters.badges(unit, marks));
    }

    /** An extended line is read from one end to the other: B-A-B. */
    private static String level(Unit unit) {
        if (unit.presence() == Presence.GONE) {
            return "";
        }
        if (!unit.position().isExtended()) {
            return ViewCounters.levelText(unit, unit.level());
        }
        return unit.stands().stream()
                .sorted(Comparator.comparing(Stand::hex))
                .map(stand -> ViewCounters.levelText(unit, stand.level()))
                .collect(Collectors.joining("-"));
    }

    private static String whereabouts(Situation known, Unit unit) {
        return (unit.arm().fights() ? Names.words(unit.formation()) + " " : "") + "at "
                + known.map().label(unit.hex());
    }
}
