package vedette.options.fatigue;

import java.util.function.UnaryOperator;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.command.Form;
import vedette.api.command.Verdict;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Situation;

/** The umpire's corrections to a division's hours of rest and to its Fs. */
final class RestCorrections {
    private static final int HOURS_IN_A_DAY = 24;
    private static final int MOST_FATIGUE = 9;

    private RestCorrections() {}

    static void install(Installer book) {
        book.correction(Form.number("rest", "Hours of rest", Form.Subject.FORCE), (truth, words) -> {
            Force force = words.force();
            Fraction hours = words.next(
                    "hours from 0 to " + HOURS_IN_A_DAY + ", in halves",
                    word -> Fraction.parse(word)
                            .filter(number -> number.denominator() <= 2
                                    && number.floor() >= 0
                                    && !number.exceeds(Fraction.of(HOURS_IN_A_DAY))));
            return change(
                    truth,
                    force,
                    " has rested " + hours + " h",
                    rest -> new Rest(0, rest.fatigue()).plus(hours.times(2).floor()));
        });
        book.correction(Form.number("fatigue", "Fs", Form.Subject.FORCE), (truth, words) -> {
            Force force = words.force();
            int marks = words.number(0, MOST_FATIGUE);
            return change(
                    truth, force, " has " + Names.counted(marks, "F", "Fs"), rest -> new Rest(rest.strokes(), marks));
        });
    }

    private static Verdict<Correction.Change> change(
            Situation truth, Force force, String text, UnaryOperator<Rest> change) {
        return truth.get(Rest.SLICE, force.id())
                .map(change)
                .map(rest -> Verdict.allow(new Correction.Change(
                        force.name() + text,
                        Audience.side(force.side()),
                        play -> rest.store(play, force, "Corrected by the umpire"))))
                .orElseGet(() -> Verdict.refuse(
                        Fatigue.ID, force.name() + " keeps no count of rest: it has no brigade in play."));
    }
}
