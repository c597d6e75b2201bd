package vedette.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;

/** Adds imported armies to a battle's. Nothing that it has is lost, but a unit that comes again is brought up to date. */
final class ArmyMerge {

    private BattleDraft draft;

    /** The battle's id for each imported force. */
    private final Map<String, String> forceIds = new HashMap<>();

    private ArmyMerge(BattleDraft draft) {
        this.draft = draft;
    }

    static BattleDraft into(BattleDraft draft, DraftTree armies) {
        DraftArmies incoming = new DraftArmies(draft.with(BattleDraft.ARMIES, armies));
        List<String> sides =
                incoming.forces().stream().map(incoming::side).distinct().toList();
        ArmyMerge merge = new ArmyMerge(draft);
        merge.dropEmptyArmies(sides);
        incoming.forces().forEach(force -> merge.add(incoming, force));
        merge.seat(sides);
        return merge.draft;
    }

    /** Such as a new battle starts with. */
    private void dropEmptyArmies(List<String> sides) {
        boolean usual = List.of("union", "confederate").containsAll(sides);
        for (int place = draft.each(DraftArmies.FORCES).size() - 1; place >= 0; place--) {
            DraftArmies own = new DraftArmies(draft);
            DraftPath force = DraftArmies.FORCES.at(place);
            if (own.exists(force)
                    && own.rank(force) == 0
                    && own.unitsIn(force).isEmpty()
                    && (!usual || sides.contains(own.side(force)))) {
                draft = ArmyEdits.remove(draft, force);
            }
        }
    }

    private void add(DraftArmies incoming, DraftPath imported) {
        DraftArmies own = new DraftArmies(draft);
        DraftTree force = incoming.draft().get(imported);
        String under = forceIds.getOrDefault(force.text("under"), "");
        Optional<DraftPath> same = own.forces().stream()
                .filter(old -> DraftArmies.same(own.name(old), incoming.name(imported))
                        && own.side(old).equals(incoming.side(imported))
                        && DraftArmies.same(draft.text(old.at("under")), under))
                .findFirst();
        String id = same.map(own::id).orElseGet(() -> free(force.text("id"), own.ids(own.forces())));
        forceIds.put(force.text("id"), id);
        DraftPath place = same.orElse(DraftArmies.FORCES.at(own.forces().size()));
        if (same.isEmpty()) {
            draft = draft.adding(
                    DraftArmies.FORCES,
                    force.with("id", id).with("under", under).with("units", DraftTree.nothing()));
        }
        List<DraftPath> earlier = new ArrayList<>(own.ownUnits(place));
        List<String> taken = new ArrayList<>(own.ids(own.units()));
        for (DraftPath unit : incoming.ownUnits(imported)) {
            DraftTree fresh = incoming.draft().get(unit).with("name", incoming.name(unit));
            Optional<DraftPath> old = earlier.stream()
                    .filter(each -> DraftArmies.same(own.name(each), incoming.name(unit))
                            && own.arm(each) == incoming.arm(unit))
                    .findFirst();
            old.ifPresent(earlier::remove);
            taken.add(old.map(own::id).orElseGet(() -> free(incoming.id(unit), taken)));
            DraftTree named = fresh.with("id", taken.get(taken.size() - 1));
            draft = old.map(spot -> draft.with(spot, named)).orElseGet(() -> draft.adding(place.at("units"), named));
        }
    }

    /** Gives each new side its place in the scenario, and takes out any that has no army left. */
    private void seat(List<String> sides) {
        DraftArmies own = new DraftArmies(draft);
        List<String> fielded = own.forces().stream().map(own::side).toList();
        draft = draft.inEveryScenario(BattleDraft.ARMIES, each -> {
            BattleDraft seated = each;
            for (String list : List.of("sides", "seats")) {
                seated = seated.changing(
                        BattleDraft.SCENARIO.at(list),
                        items -> items.withItems(all -> {
                            all.removeIf(item -> DraftArmies.sides(each).contains(item.text("id"))
                                    && !fielded.contains(item.text("id")));
                            sides.stream()
                                    .filter(side -> !DraftArmies.sides(each).contains(side))
                                    .forEach(side -> all.add(DraftTree.of("id", side)));
                        }));
            }
            DraftPath first = BattleDraft.SCENARIO.at("first");
            return DraftArmies.seats(seated).contains(seated.text(first)) ? seated : seated.with(first, sides.get(0));
        });
    }

    private static String free(String id, List<String> taken) {
        return taken.stream().anyMatch(other -> DraftArmies.same(id, other)) ? ArmyEdits.unique(id, taken) : id;
    }
}
