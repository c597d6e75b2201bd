package vedette.brigade.aid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Question;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.api.sheet.AidRow;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Ruling;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** One of the umpire's commands in a game of sheets, with the form that a screen shows for it. */
public record Aid(String heading, String label, Command command) {
    private static final String DICE = "dice";
    private static final Pattern BETWEEN_DICE = Pattern.compile("[\\s,]+");

    public Aid(String heading, String label, String verb) {
        this(heading, label, Command.of(verb));
    }

    /** Adds only the form, for a command that there is already. It is left out while a question has no answers. */
    public void offer(Installer book, Function<Situation, List<Question>> form) {
        book.add(Engine.DISPLAYS, display -> {
            if (display.seat().equals(Seat.UMPIRE)) {
                List<Question> questions = form.apply(display.known());
                if (questions.stream()
                        .noneMatch(question ->
                                question.isText() && question.keyword().isEmpty())) {
                    display.record(new AidRow(Offer.of(Offer.Kind.STANDING, label, command)
                            .under(heading)
                            .asking(questions)));
                }
            }
        });
    }

    public void install(Installer book, Ruling ruling, Function<Situation, List<Question>> form) {
        book.ruling(command.verb(), ruling);
        offer(book, form);
    }

    /** The same for one that rolls. It may end {@code dice 3 5}: a player's own, in place of its first rolls. */
    public void installRolling(Installer book, Ruling ruling, Function<Situation, List<Question>> form) {
        install(
                book,
                (truth, words) -> ruling.read(truth, words)
                        .map(intent -> words.take(DICE) ? thrown(intent, faces(words)) : intent),
                truth -> Stream.concat(
                                form.apply(truth).stream(), Stream.of(Question.text("The player's own dice", DICE)))
                        .toList());
    }

    /** The number after a keyword, if the keyword is next. */
    public static int number(Words words, String keyword, int least, int most, int otherwise) {
        return words.take(keyword) ? words.number(least, most) : otherwise;
    }

    /** A number that may have a sign. */
    public static int signed(Words words) {
        return words.next(
                "a number, such as 2 or -1",
                word -> Optional.of(word.replace('−', '-'))
                        .filter(digits -> digits.matches("[-+]?\\d{1,3}"))
                        .map(Integer::parseInt));
    }

    /** Those of some words that come next, in any order. */
    public static Set<String> ticks(Words words, List<String> possible) {
        Set<String> ticked = new TreeSet<>();
        Stream.generate(() -> possible.stream().filter(words::take).findFirst())
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .forEach(ticked::add);
        return ticked;
    }

    /** Reads a unit that must be in play, and of the right arm. {@code wanted} follows "is not". */
    public static Verdict<Unit> unit(Words words, Predicate<Arm> arms, String wanted) {
        Unit unit = words.unit();
        if (unit.decoy() || !arms.test(unit.arm())) {
            return Verdict.refuse("sheets-only", unit.name() + " is not " + wanted + ".");
        }
        return unit.isInPlay()
                ? Verdict.allow(unit)
                : Verdict.refuse(
                        "sheets-only", unit.name() + (unit.isGone() ? " has left the battle." : " has yet to arrive."));
    }

    private static List<Integer> faces(Words words) {
        List<Integer> faces = new ArrayList<>();
        do {
            faces.addAll(words.next(
                    "each die by itself, such as 3 5",
                    word -> Optional.of(BETWEEN_DICE.splitAsStream(word).toList())
                            .filter(each -> !each.isEmpty() && each.stream().allMatch(face -> face.matches("[1-9]|10")))
                            .map(each -> each.stream().map(Integer::valueOf).toList())));
        } while (words.hasMore());
        return faces;
    }

    private static Intent thrown(Intent intent, List<Integer> faces) {
        String shown = faces.stream().map(String::valueOf).collect(Collectors.joining(", "));
        return new Intent(() -> intent.preview().get().reason(new Reason("The player's dice", shown)), play -> {
            play.tell(Audience.UMPIRE, News.report("sheets-only", "The player throws " + shown + "."));
            play.withDice(faces, intent.deed());
        });
    }
}
