package vedette.brigade.setup;

import java.util.List;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.scenario.Deployment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.movement.GroundCosts;
import vedette.brigade.movement.Mover;
import vedette.brigade.movement.Stacking;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code place UNIT HEX [facing CORNER]}: sets a unit up, within the scenario's limit. */
final class PlaceVerb implements Verb {
    private static final String RULE = SetUpChapter.ID;

    static Optional<Deployment> entry(Situation known, Unit unit) {
        return known.scenario().deployments().stream()
                .filter(entry -> entry.unit().equals(unit.id()) && entry.within() > 0)
                .findFirst();
    }

    static void show(Display display) {
        Situation known = display.known();
        if (known.clock().equals(known.scenario().timetable().start())
                && known.contacts().isEmpty()) {
            for (Unit unit : known.units()) {
                entry(known, unit)
                        .ifPresent(entry -> display.overlay(
                                unit,
                                "radius",
                                unit.name() + " may set up here",
                                known.map().within(entry.hex(), entry.within()).stream()
                                        .filter(hex -> objection(known, unit, entry, hex)
                                                .isEmpty())
                                        .toList()));
            }
        }
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        Unit unit = words.unit();
        Hex hex = words.hex();
        Facing facing = words.take("facing")
                ? words.constant(Facing.class)
                : unit.position().facing();
        Optional<Deployment> entry = entry(sitting, unit);
        if (sitting.asked(SettingUp.class).isEmpty() || entry.isEmpty()) {
            return Verdict.refuse(
                    RULE,
                    entry.isEmpty()
                            ? "The scenario fixes where " + unit.name() + " starts."
                            : "Units are placed before the first turn.");
        }
        Unit placed = unit.with(unit.position().at(hex).turned(facing));
        String text = unit.name() + " sets up at " + sitting.map().describe(hex);
        return Verdict.unless(
                objection(sitting, unit, entry.get(), hex).or(() -> Stacking.objection(sitting, unit, placed)),
                () -> Intent.allow(text, play -> {
                    play.update(placed);
                    play.tell(
                            Audience.side(unit.side()),
                            News.order(RULE, text + ".").at(hex));
                }));
    }

    @Override
    public List<Offer> candidates(Sitting sitting, Unit unit) {
        return sitting
                .asked(SettingUp.class)
                .flatMap(phase -> entry(sitting, unit))
                .map(entry -> Offer.of(Offer.Kind.UNIT, unit.id(), "Set up at…", Command.of("place", unit.id()))
                        .needingHex())
                .stream()
                .toList();
    }

    /** It keeps clear of wherever the enemy might be, so that no refusal depends on where he is. */
    private static Optional<Refusal> objection(Situation known, Unit unit, Deployment entry, Hex hex) {
        if (hex.distanceTo(entry.hex()) > entry.within()) {
            return Refusal.of(
                    RULE,
                    unit.name() + " sets up within " + Names.counted(entry.within(), "hex", "hexes") + " of "
                            + known.map().describe(entry.hex()) + ".");
        }
        if (hex.equals(entry.hex())) {
            return Optional.empty();
        }
        if (known.policy(GroundCosts.POLICY)
                .entry(Mover.of(unit), hex)
                .cheapest()
                .isEmpty()) {
            return Refusal.of(RULE, "That ground is barred to " + unit.name() + ".");
        }
        boolean contested = known.scenario().deployments().stream()
                .anyMatch(other -> other.arrival().isEmpty()
                        && (other.hex().distanceTo(hex) <= other.within() + 1
                                || other.wings().stream().anyMatch(wing -> wing.distanceTo(hex) <= 1))
                        && known.get(Unit.SLICE, other.unit())
                                .filter(friend -> friend.side().equals(unit.side()))
                                .isEmpty());
        if (contested) {
            return Refusal.of(RULE, "No unit sets up next to a hex in which the enemy may start.");
        }
        return unit.arm() == Arm.TRAIN && !known.policy(GroundCosts.POLICY).hasRoad(hex)
                ? known.policy(Brigade.TRAIN_OFF_ROAD).against(known, unit, hex)
                : Optional.empty();
    }
}
