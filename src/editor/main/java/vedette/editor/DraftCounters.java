package vedette.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Formation;
import vedette.api.army.MoraleRating;
import vedette.api.army.MoraleState;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.fact.Face;
import vedette.api.map.Hex;
import vedette.api.view.Counter;

/** The counters of a draft's units, where they start or enter. A counter's id is its unit's. */
record DraftCounters(BattleDraft draft) {
    List<Counter> all() {
        DraftArmies draftArmies = new DraftArmies(draft);
        Map<String, DraftPath> entries = SetUpEdits.byUnit(draft);
        List<Counter> counters = new ArrayList<>();
        for (DraftPath force : draftArmies.forces()) {
            String side = draftArmies.side(force);
            for (DraftPath unit : draftArmies.ownUnits(force)) {
                Optional.ofNullable(entries.get(Names.fold(draftArmies.id(unit))))
                        .ifPresent(entry -> SetUpEdits.hex(draft, entry, "hex")
                                .ifPresent(hex -> counters.add(counter(unit, side, entry, hex))));
            }
        }
        return counters;
    }

    /** The id of a side's counter style. */
    String style(String side) {
        return draft.get(BattleDraft.SCENARIO.at("sides")).items().stream()
                .filter(listed -> DraftArmies.same(listed.text("id"), side)
                        && !listed.text("style").isEmpty())
                .map(listed -> listed.text("style"))
                .findFirst()
                .orElse(side);
    }

    private Counter counter(DraftPath unit, String side, DraftPath entry, Hex hex) {
        DraftArmies draftArmies = new DraftArmies(draft);
        Arm arm = draftArmies.arm(unit);
        boolean arrives = SetUpEdits.ARRIVALS.holds(entry);
        Formation formation = Names.constant(Formation.class, draft.text(entry.at("formation")))
                .filter(given -> given == arm.marching() || given == arm.deployed())
                .orElse(arrives ? arm.marching() : arm.deployed());
        int level = switch (arm) {
            case INFANTRY, CAVALRY -> draftArmies.fireLevel(unit);
            case ARTILLERY -> draftArmies.strength(unit);
            case LEADER ->
                Fraction.parse(draft.text(unit.at("ratings").at(0)))
                        .map(Fraction::floor)
                        .orElse(0);
            case WAGON, TRAIN, HEADQUARTERS -> 0;
        };
        return new Counter(
                draftArmies.id(unit),
                side,
                arrives ? Face.WAITING : Face.FRIEND,
                hex,
                draftArmies.name(unit),
                Optional.of(arm),
                level,
                Names.constant(MoraleRating.class, draft.text(unit.at("morale")))
                        .filter(any -> arm.isBrigade()),
                Names.constant(MoraleState.class, draft.text(entry.at("morale")))
                        .filter(any -> arm.fights())
                        .orElse(MoraleState.NORMAL),
                arm == Arm.LEADER ? draftArmies.stars(unit) : 0,
                Optional.of(formation),
                Optional.of(SetUpEdits.facing(draft, entry, hex)).filter(any -> arm.fights()),
                List.of(),
                List.of(),
                Optional.empty(),
                List.of());
    }
}
