package vedette.host.review.desk;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.army.UnitProfile;
import vedette.api.command.Form;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Side;

/**
 * How the desk speaks of an account. One that a new rule keeps is checked like the rest, under its own id.
 *
 * @param keeper what its subjects are
 * @param rule the rule that keeps it, where one does; otherwise empty
 * @param unit what one posted point is worth, in the units that are spoken of
 */
record AccountWords(String id, String title, Form.Subject keeper, String one, String many, Fraction unit, String rule) {
    static final AccountWords CASUALTIES =
            new AccountWords("casualties", "Losses", Form.Subject.UNIT, "casualty", "casualties", Fraction.ONE, "");
    static final AccountWords STRAGGLERS = new AccountWords(
            "stragglers", "Stragglers", Form.Subject.UNIT, "straggler", "stragglers", Fraction.ONE, "");
    private static final AccountWords REST = new AccountWords(
            "rest", "Rest", Form.Subject.FORCE, "hour of rest", "hours of rest", Fraction.HALF, "fatigue");
    private static final AccountWords FATIGUE =
            new AccountWords("fatigue", "Fatigue", Form.Subject.FORCE, "F", "Fs", Fraction.ONE, "fatigue");

    static final List<AccountWords> KNOWN = List.of(
            CASUALTIES,
            STRAGGLERS,
            REST,
            FATIGUE,
            new AccountWords(
                    "markers",
                    "Marker pools",
                    Form.Subject.SIDE,
                    "marker in the pool",
                    "markers in the pool",
                    Fraction.ONE,
                    "concealment"),
            new AccountWords(
                    "markers-aside",
                    "Markers set aside",
                    Form.Subject.SIDE,
                    "marker set aside",
                    "markers set aside",
                    Fraction.ONE,
                    "concealment"),
            new AccountWords(
                    "gun-ammunition",
                    "Gun ammunition",
                    Form.Subject.SIDE,
                    "round of gun ammunition",
                    "rounds of gun ammunition",
                    Fraction.ONE,
                    "gun-supply"),
            new AccountWords("vp", "Victory points", Form.Subject.SIDE, "VP", "VP", Fraction.ONE, "victory"));

    static AccountWords of(String id) {
        return KNOWN.stream()
                .filter(account -> account.id().equals(id))
                .findFirst()
                .orElseGet(
                        () -> new AccountWords(id, Names.capitalised(id), Form.Subject.UNIT, id, id, Fraction.ONE, ""));
    }

    /** An account with those that explain it: an F is made by the rest that was missed. */
    static List<String> withKin(String id) {
        return Stream.of(List.of(CASUALTIES.id(), STRAGGLERS.id()), List.of(REST.id(), FATIGUE.id()))
                .filter(kin -> kin.contains(id))
                .findFirst()
                .orElse(List.of(id));
    }

    /** "2 casualties". */
    String amount(Fraction posted) {
        Fraction spoken = posted.times(unit);
        boolean single = !spoken.isZero() && !spoken.max(spoken.times(-1)).exceeds(Fraction.ONE);
        return spoken + " " + (single ? one : many);
    }

    /** "+2 casualties", or nothing. */
    String change(Fraction posted) {
        return posted.isZero() ? "" : (posted.exceeds(Fraction.ZERO) ? "+" : "") + amount(posted);
    }

    /** A subject's name, or its id if the scenario does not know it. */
    String name(Scenario scenario, String subject) {
        Stream<String> names = switch (keeper) {
            case UNIT ->
                scenario.armies().units().stream()
                        .filter(listed -> listed.id().equals(subject))
                        .map(UnitProfile::name);
            case FORCE -> scenario.armies().force(subject).stream().map(Force::name);
            case OBJECTIVE -> Stream.empty();
            case SIDE ->
                scenario.sides().stream()
                        .filter(side -> side.id().equals(subject))
                        .map(Side::name);
        };
        return names.findFirst().orElse(subject);
    }
}
