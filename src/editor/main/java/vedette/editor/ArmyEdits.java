package vedette.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;

/** Changes to the order of battle. Whatever names a force or a unit follows it. */
final class ArmyEdits {
    private static final DraftPath SEATS = BattleDraft.SCENARIO.at("seats");
    private static final DraftPath HISTORY = BattleDraft.SCENARIO.at("history");

    /** The lists whose items each name a force. */
    private static final List<DraftPath> BY_FORCE =
            List.of(BattleDraft.SCENARIO.at("orders"), HISTORY.at("orders"), HISTORY.at("losses"));

    private static final List<String> KEYS_OF_AN_ARM =
            List.of("men", "guns", "strength", "morale", "wrecked-at", "fire-levels", "ratings", "stars");

    private ArmyEdits() {}

    /** Adds a force at the end, under the nearest in a member's chain of command that can have it. */
    static BattleDraft addForce(BattleDraft draft, Force.Echelon echelon, Optional<DraftPath> near) {
        DraftArmies draftArmies = new DraftArmies(draft);
        String name = "New " + Names.words(echelon);
        DraftTree force = DraftTree.of(
                "id", unique(name, draftArmies.ids(draftArmies.forces())), "name", name, "echelon", Names.id(echelon));
        Optional<DraftPath> above = Stream.concat(
                        near.stream().flatMap(member -> draftArmies.chain(DraftArmies.forceOf(member)).stream()),
                        draftArmies.forces().stream())
                .filter(other -> draftArmies.rank(other) < echelon.ordinal())
                .findFirst();
        return draft.adding(
                DraftArmies.FORCES,
                above.map(parent -> force.with("under", draftArmies.id(parent)))
                        .orElseGet(() ->
                                force.with("side", near.map(draftArmies::side).orElse(""))));
    }

    static BattleDraft addUnit(BattleDraft draft, DraftPath force, Arm arm) {
        DraftArmies draftArmies = new DraftArmies(draft);
        String id = unique(
                arm.isBrigade() ? "Brigade" : arm == Arm.ARTILLERY ? "Guns" : Names.capitalised(Names.id(arm)),
                draftArmies.ids(draftArmies.units()));
        return draft.adding(force.at("units"), armed(DraftTree.of("id", id, "name", id), arm));
    }

    /** A brigade keeps its size in the other arm. Any other change starts from the new arm's usual figures. */
    static BattleDraft rearm(BattleDraft draft, DraftPath unit, Arm arm) {
        boolean alike = arm.isBrigade() && new DraftArmies(draft).arm(unit).isBrigade();
        return draft.changing(unit, old -> alike ? old.with("arm", Names.id(arm)) : armed(old, arm));
    }

    /** An id that was made from the old name is made again from the new. */
    static BattleDraft rename(BattleDraft draft, DraftPath member, String name) {
        DraftArmies draftArmies = new DraftArmies(draft);
        List<String> taken = draftArmies.ids(draftArmies.peers(member));
        boolean follows = draftArmies.id(member).equals(unique(draft.text(member.at("name")), taken))
                || draft.text(member.at("name")).isEmpty();
        BattleDraft named = draft.with(member.at("name"), name);
        return follows && !Names.fold(name).isEmpty() ? identify(named, member, unique(name, taken)) : named;
    }

    static Optional<String> objection(BattleDraft draft, DraftPath member, String id) {
        DraftArmies draftArmies = new DraftArmies(draft);
        if (!id.matches("\\p{L}[\\p{L}\\p{N}_'’-]*")) {
            return Optional.of("an id is one word that starts with a letter");
        }
        return draftArmies.peers(member).stream()
                .filter(other -> DraftArmies.same(draftArmies.id(other), id))
                .findFirst()
                .map(other -> draftArmies.name(other) + " has that id");
    }

    static BattleDraft identify(BattleDraft draft, DraftPath member, String id) {
        return draft.inEveryScenario(BattleDraft.ARMIES, each -> identifyIn(each, member, id));
    }

    private static BattleDraft identifyIn(BattleDraft draft, DraftPath member, String id) {
        DraftArmies draftArmies = new DraftArmies(draft);
        BattleDraft changed = draft.with(member.at("id"), id);
        for (DraftPath mention : DraftArmies.isForce(member) ? mentionsOfForces(draft) : mentionsOfUnits(draft)) {
            List<String> words = draft.get(mention).words();
            List<String> renamed = words.stream()
                    .map(word -> DraftArmies.same(word, draftArmies.id(member)) ? id : word)
                    .toList();
            if (!renamed.equals(words)) {
                changed = changed.with(
                        mention,
                        draft.get(mention) instanceof DraftTree.Text && words.size() == 1
                                ? new DraftTree.Text(id)
                                : DraftTree.ofWords(renamed));
            }
        }
        return changed;
    }

    /** A force goes with all that is in and under it, and with its orders. */
    static BattleDraft remove(BattleDraft draft, DraftPath member) {
        return draft.inEveryScenario(BattleDraft.ARMIES, each -> removeIn(each, member));
    }

    private static BattleDraft removeIn(BattleDraft draft, DraftPath member) {
        DraftArmies draftArmies = new DraftArmies(draft);
        List<String> units = draftArmies.ids(draftArmies.unitsIn(member));
        BattleDraft left = outOfHistory(SetUpEdits.without(draft, units), units);
        if (!DraftArmies.isForce(member)) {
            return left.removing(member);
        }
        List<String> family = draftArmies.ids(draftArmies.family(member));
        Predicate<String> gone = id -> family.stream().anyMatch(other -> DraftArmies.same(id, other));
        for (DraftPath seat : draft.each(SEATS)) {
            left = left.changing(
                    seat.at("forces"), ids -> ids.withItems(all -> all.removeIf(id -> gone.test(id.text()))));
        }
        List<DraftTree> kept = draftArmies.forces().stream()
                .filter(force -> !draftArmies.chain(force).contains(member))
                .map(draft::get)
                .toList();
        for (DraftPath list : BY_FORCE) {
            if (!draft.each(list).isEmpty()) {
                left = left.changing(
                        list, items -> items.withItems(all -> all.removeIf(item -> gone.test(item.text("force")))));
            }
        }
        return left.with(DraftArmies.FORCES, new DraftTree.Items(kept));
    }

    /** The member with which one changes places when it moves up or down among its fellows. */
    static Optional<DraftPath> neighbour(BattleDraft draft, DraftPath member, int step) {
        DraftArmies draftArmies = new DraftArmies(draft);
        List<DraftPath> fellows = draft.each(member.parent()).stream()
                .filter(other -> !DraftArmies.isForce(member)
                        || draftArmies.parent(other).equals(draftArmies.parent(member)))
                .toList();
        return Optional.of(fellows.indexOf(member) + step)
                .filter(place -> place >= 0 && place < fellows.size())
                .map(fellows::get);
    }

    static BattleDraft swap(BattleDraft draft, DraftPath one, DraftPath other) {
        return draft.with(one, draft.get(other)).with(other, draft.get(one));
    }

    static BattleDraft transfer(BattleDraft draft, DraftPath unit, DraftPath force) {
        return draft.removing(unit).adding(force.at("units"), draft.get(unit));
    }

    private static DraftTree armed(DraftTree unit, Arm arm) {
        DraftTree bare = unit.with("arm", Names.id(arm));
        for (String key : KEYS_OF_AN_ARM) {
            bare = bare.with(key, "");
        }
        return switch (arm) {
            case INFANTRY, CAVALRY -> bare.with("men", "1500").with("morale", "C");
            case ARTILLERY -> bare.with("guns", "12");
            case LEADER -> bare.with("ratings", DraftTree.ofWords(List.of("2")));
            case WAGON, TRAIN, HEADQUARTERS -> bare;
        };
    }

    private static List<DraftPath> mentionsOfForces(BattleDraft draft) {
        return Stream.of(
                        draft.each(DraftArmies.FORCES).stream().map(force -> force.at("under")),
                        draft.each(SEATS).stream().map(seat -> seat.at("forces")),
                        BY_FORCE.stream()
                                .flatMap(list -> draft.each(list).stream())
                                .map(item -> item.at("force")))
                .flatMap(Function.identity())
                .toList();
    }

    static String unique(String name, List<String> taken) {
        String word = name.replaceAll("['’]s\\b.*|[^\\p{L}\\p{N}]", "");
        String stem = word.matches("\\p{L}.*") ? word : "U" + word;
        return IntStream.iterate(1, next -> next + 1)
                .mapToObj(count -> count == 1 ? stem : stem + count)
                .filter(id -> taken.stream().noneMatch(other -> DraftArmies.same(id, other)))
                .findFirst()
                .orElseThrow();
    }

    private static List<DraftPath> mentionsOfUnits(BattleDraft draft) {
        return Stream.concat(
                        SetUpEdits.mentions(draft).stream(),
                        draft.each(HISTORY.at("orders")).stream().map(order -> order.at("brigades")))
                .toList();
    }

    /** An order whose last brigade has gone goes too, since one that names none is for them all. */
    private static BattleDraft outOfHistory(BattleDraft draft, List<String> units) {
        BattleDraft left = draft;
        List<DraftPath> orders = new ArrayList<>(draft.each(HISTORY.at("orders")));
        Collections.reverse(orders);
        for (DraftPath order : orders) {
            List<String> named = draft.get(order.at("brigades")).words();
            List<String> kept = named.stream()
                    .filter(id -> units.stream().noneMatch(gone -> DraftArmies.same(id, gone)))
                    .toList();
            if (!kept.equals(named)) {
                left = kept.isEmpty() ? left.removing(order) : left.with(order.at("brigades"), DraftTree.ofWords(kept));
            }
        }
        return left;
    }
}
