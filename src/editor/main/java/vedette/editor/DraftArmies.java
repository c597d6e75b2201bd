package vedette.editor;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.army.Force;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;

/** The forces and units of a draft, read as far as they can be, right or wrong. */
record DraftArmies(BattleDraft draft) {
    static final DraftPath FORCES = BattleDraft.ARMIES.at("forces");
    static final List<String> ECHELONS = EditorLayouts.ids(Force.Echelon.values());

    /** Whether two ids are one to the readers. */
    static boolean same(String one, String other) {
        return Names.fold(one).equals(Names.fold(other));
    }

    static boolean isForce(DraftPath member) {
        return member.parent().equals(FORCES);
    }

    /** A unit's force, or a force itself. */
    static DraftPath forceOf(DraftPath member) {
        return member.first(FORCES.steps().size() + 1);
    }

    static List<String> sides(BattleDraft draft) {
        return new DraftArmies(draft).ids(draft.each(BattleDraft.SCENARIO.at("sides")));
    }

    static List<String> seats(BattleDraft draft) {
        return new DraftArmies(draft).ids(draft.each(BattleDraft.SCENARIO.at("seats")));
    }

    List<DraftPath> forces() {
        return draft.each(FORCES);
    }

    List<DraftPath> units() {
        return forces().stream().flatMap(force -> ownUnits(force).stream()).toList();
    }

    List<DraftPath> ownUnits(DraftPath force) {
        return draft.each(force.at("units"));
    }

    /** A unit itself, or all in and under a force. */
    List<DraftPath> unitsIn(DraftPath member) {
        return isForce(member)
                ? family(member).stream()
                        .flatMap(force -> ownUnits(force).stream())
                        .toList()
                : List.of(member);
    }

    /** A force and all those under it. */
    List<DraftPath> family(DraftPath head) {
        return forces().stream().filter(force -> chain(force).contains(head)).toList();
    }

    /** The force above. One that is not of a higher echelon does not count, so there is no circle. */
    Optional<DraftPath> parent(DraftPath force) {
        return superiors(force).stream()
                .filter(other -> same(id(other), draft.text(force.at("under"))))
                .findFirst();
    }

    List<DraftPath> superiors(DraftPath force) {
        int rank = rank(force);
        return forces().stream().filter(other -> rank(other) < rank).toList();
    }

    /** A force, and those above it in turn. */
    List<DraftPath> chain(DraftPath force) {
        return Stream.concat(Stream.of(force), parent(force).stream().flatMap(above -> chain(above).stream()))
                .toList();
    }

    /** 0 for an army. */
    int rank(DraftPath force) {
        return Names.constant(Force.Echelon.class, draft.text(force.at("echelon")))
                .orElse(Force.Echelon.DIVISION)
                .ordinal();
    }

    String side(DraftPath member) {
        return chain(forceOf(member)).stream()
                .map(force -> draft.text(force.at("side")))
                .filter(side -> !side.isEmpty())
                .findFirst()
                .orElse("");
    }

    String id(DraftPath member) {
        return draft.text(member.at("id"));
    }

    List<String> ids(List<DraftPath> members) {
        return members.stream().map(this::id).filter(id -> !id.isEmpty()).toList();
    }

    String name(DraftPath member) {
        return draft.text(member.at("name")).isEmpty() ? id(member) : draft.text(member.at("name"));
    }

    Arm arm(DraftPath unit) {
        return Names.constant(Arm.class, draft.text(unit.at("arm"))).orElse(Arm.INFANTRY);
    }

    /** Strength points, or gun points. */
    int strength(DraftPath unit) {
        int given = number(unit, "strength");
        return Math.max(
                1,
                given > 0
                        ? given
                        : arm(unit) == Arm.ARTILLERY
                                ? (number(unit, "guns") + 1) / 3
                                : (number(unit, "men") + 50) / 100);
    }

    /** A leader's own, or else those of his post. */
    int stars(DraftPath leader) {
        int given = number(leader, "stars");
        return given >= 1 && given <= 4 ? given : 4 - rank(forceOf(leader));
    }

    int fireLevel(DraftPath unit) {
        Set<String> own = draft.get(unit.at("fire-levels")).entries().keySet();
        return own.isEmpty()
                ? FireLevel.of(strength(unit))
                : own.stream()
                        .filter(letters -> number(unit.at("fire-levels"), letters) <= strength(unit))
                        .flatMap(letters -> FireLevel.parse(letters).stream())
                        .max(Integer::compare)
                        .orElse(FireLevel.C);
    }

    /** The others of a member's kind, among whom its id must be unique. */
    List<DraftPath> peers(DraftPath member) {
        return (isForce(member) ? forces() : units())
                .stream().filter(other -> !other.equals(member)).toList();
    }

    boolean exists(DraftPath member) {
        return draft.each(member.parent()).contains(member);
    }

    private int number(DraftPath unit, String key) {
        String figures = draft.text(unit.at(key)).replaceAll("[,\\h]", "");
        return figures.matches("\\d{1,6}") ? Integer.parseInt(figures) : 0;
    }
}
