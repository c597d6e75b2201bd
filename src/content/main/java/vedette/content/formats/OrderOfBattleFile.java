package vedette.content.formats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.army.OrderOfBattle;

/** Reads an order of battle: forces, each under another up to an army, and each with its units. */
final class OrderOfBattleFile {
    private static final int MOST_UNITS = 5000;

    /** An order of battle, with the head counts that its strength points round off. */
    record Muster(OrderOfBattle armies, int men, int guns) {}

    /** A force as written, before its side is known. */
    private record Draft(String id, Optional<Force.Echelon> echelon, YamlSection section) {}

    private final Map<String, Draft> drafts = new LinkedHashMap<>();
    private final List<Draft> asListed;
    private final NearestName forceIds;

    private OrderOfBattleFile(List<YamlSection> sections) {
        asListed = draft(sections);
        forceIds = new NearestName(drafts.keySet());
    }

    static Muster read(YamlDocument document) {
        YamlSection top = document.open(YamlDocument.Kind.ORDER_OF_BATTLE, "title forces");
        String title = top.required("title").oneLine().orElse("");
        YamlValue listed = top.required("forces");
        List<YamlSection> sections = listed.sections("id name echelon side under wrecked-at units");
        int count = sections.stream()
                .mapToInt(force -> force.optional("units").items().size())
                .sum();
        if (Math.max(count, sections.size()) > MOST_UNITS) {
            throw document.problems().fatal(listed.line(), "there are more units or forces than the limit of 5,000");
        }
        OrderOfBattleFile file = new OrderOfBattleFile(sections);
        List<Force> forces = new ArrayList<>();
        List<UnitEntry> units = new ArrayList<>();
        UniqueNames unitIds = new UniqueNames("unit");
        for (Draft draft : file.asListed) {
            Force force = file.force(draft);
            forces.add(force);
            for (YamlSection unit : draft.section().optional("units").sections(UnitEntry.KEYS)) {
                unit.optional("id").id().ifPresent(id -> unitIds.claim(id, unit.optional("id")));
                UnitEntry.read(unit, force).ifPresent(units::add);
            }
        }
        document.problems().throwIfAny();
        return new Muster(
                new OrderOfBattle(
                        document.file().id(),
                        title,
                        forces,
                        units.stream().map(UnitEntry::profile).toList()),
                units.stream().mapToInt(UnitEntry::men).sum(),
                units.stream().mapToInt(UnitEntry::guns).sum());
    }

    private List<Draft> draft(List<YamlSection> sections) {
        UniqueNames ids = new UniqueNames("force");
        List<Draft> all = new ArrayList<>();
        for (YamlSection section : sections) {
            YamlValue id = section.required("id");
            Draft draft =
                    new Draft(id.id().orElse(""), section.required("echelon").constant(Force.Echelon.class), section);
            all.add(draft);
            if (!draft.id().isEmpty() && ids.claim(draft.id(), id)) {
                drafts.put(draft.id(), draft);
            }
        }
        return all;
    }

    private Force force(Draft draft) {
        YamlSection section = draft.section();
        Optional<Draft> parent = parent(draft);
        if (draft.echelon().equals(Optional.of(Force.Echelon.ARMY))) {
            section.required("side");
        } else if (draft.echelon().isPresent()) {
            section.required("under");
        }
        String side = side(draft);
        Optional<String> stated = section.optional("side").lowerCaseId();
        if (stated.isPresent() && !side.isEmpty() && !stated.get().equals(side)) {
            section.optional("side").reject(draft.id() + " is under an army of the side " + side);
        }
        parent.ifPresent(above -> checkRank(draft, above));
        return new Force(
                draft.id(),
                section.optional("name").oneLine().orElse(draft.id()),
                side,
                draft.echelon().orElse(Force.Echelon.DIVISION),
                parent.map(Draft::id).orElse(""),
                section.optional("wrecked-at").whole(1, 99).orElse(0));
    }

    private Optional<Draft> parent(Draft draft) {
        return draft.section().optional("under").oneOf("force", forceIds).map(drafts::get);
    }

    /** Each force is under a higher echelon, so no chain of command can run in a circle. */
    private static void checkRank(Draft draft, Draft above) {
        if (draft.echelon().isEmpty() || above.echelon().isEmpty()) {
            return;
        }
        if (above.echelon().get().compareTo(draft.echelon().get()) >= 0) {
            String cause = above.id().equals(draft.id())
                    ? "itself"
                    : "the " + Names.words(above.echelon().get()) + " " + above.id();
            draft.section()
                    .optional("under")
                    .reject("the " + Names.words(draft.echelon().get()) + " " + draft.id() + " cannot be under " + cause
                            + "; a chain of command runs from division to corps to army, never in a circle");
        }
    }

    /** The side of the army at the top of the chain; empty where the chain is broken. */
    private String side(Draft draft) {
        Draft top = draft;
        for (int steps = 1; steps < Force.Echelon.values().length; steps++) {
            top = parent(top).orElse(top);
        }
        return top.section().optional("side").lowerCaseId().orElse("");
    }
}
