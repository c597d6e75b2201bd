package vedette.brigade.aid;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.command.Question;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** The questions that aids' forms ask. Where a method takes a {@code lead}, those words go before the answer. */
public final class Ask {
    private Ask() {}

    /** A unit in play, by side and then by name. */
    public static Question unit(String label, Situation truth, Predicate<Arm> arms, String... lead) {
        return units(label, truth, unit -> unit.isInPlay() && !unit.decoy() && arms.test(unit.arm()), lead);
    }

    public static Question units(String label, Situation truth, Predicate<Unit> wanted, String... lead) {
        return sorted(
                label,
                truth.units().stream()
                        .filter(wanted)
                        .map(unit -> choice(
                                truth.scenario().side(unit.side()).name() + ": " + unit.name()
                                        + (unit.arm() == Arm.ARTILLERY ? ", guns" : ""),
                                lead,
                                unit.id())));
    }

    /** A corps or a division, of which some unit is wanted. */
    public static Question force(String label, Situation truth, Predicate<Unit> wanted) {
        return sorted(
                label,
                truth.units().stream()
                        .filter(wanted)
                        .flatMap(unit -> truth
                                .scenario()
                                .armies()
                                .chainOfCommand(unit.profile().force())
                                .stream())
                        .filter(force -> force.echelon() != Force.Echelon.ARMY)
                        .distinct()
                        .map(force -> Question.Choice.of(
                                truth.scenario().side(force.side()).name() + ": " + force.name(), force.id())));
    }

    public static Question side(String label, Situation truth, String... lead) {
        return Question.choice(
                label,
                truth.scenario().sides().stream()
                        .map(side -> choice(side.name(), lead, side.id()))
                        .toList());
    }

    public static Question number(String label, int least, int most, String... lead) {
        return among(
                label,
                IntStream.rangeClosed(least, most).mapToObj(Integer::toString).toList(),
                lead);
    }

    public static Question among(String label, List<String> words, String... lead) {
        return Question.choice(
                label, words.stream().map(word -> choice(word, lead, word)).toList());
    }

    public static Question constant(String label, Class<? extends Enum<?>> type) {
        return constant(label, List.of(type.getEnumConstants()));
    }

    public static Question constant(String label, List<? extends Enum<?>> constants, String... lead) {
        return Question.choice(
                label,
                constants.stream()
                        .map(constant -> choice(Names.capitalised(Names.words(constant)), lead, Names.id(constant)))
                        .toList());
    }

    /** The same question, with a first answer that says nothing. */
    public static Question orNone(String none, Question question) {
        return Question.choice(
                question.label(),
                Stream.concat(Stream.of(Question.Choice.of(none)), question.choices().stream())
                        .toList());
    }

    private static Question sorted(String label, Stream<Question.Choice> choices) {
        return Question.choice(
                label,
                choices.sorted(Comparator.comparing(Question.Choice::label)).toList());
    }

    private static Question.Choice choice(String label, String[] lead, String word) {
        return new Question.Choice(
                label, Stream.concat(Stream.of(lead), Stream.of(word)).toList());
    }
}
