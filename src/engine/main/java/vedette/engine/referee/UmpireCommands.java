package vedette.engine.referee;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Form;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.engine.data.Slice;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Ruling;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** The umpire's commands, which he may give at any prompt: {@code correct}, {@code announce} and the rules' own. */
final class UmpireCommands {
    static final String RULE = "umpire";

    private static final String CORRECT = "correct";
    private static final String ANNOUNCE = "announce";

    private UmpireCommands() {}

    static Verdict<Intent> read(InstalledRules book, Situation truth, Command command) {
        Words words = new Words(truth, Seat.UMPIRE, command);
        if (command.verb().equals(ANNOUNCE)) {
            String text = words.rest("something to announce");
            return Intent.allow(
                    "Tell every player: " + text,
                    play -> RecordingPlay.proclaim(play, News.report(RULE, "The umpire announces: " + text)));
        }
        Ruling ruling = book.rulings().get(command.verb());
        if (!command.verb().equals(CORRECT) && ruling == null) {
            return Verdict.refuse(
                    RULE,
                    "The umpire moves nothing for the players. His commands are "
                            + Names.listed(Stream.concat(
                                            Stream.of(CORRECT, ANNOUNCE, Rewind.VERB), book.rulings().keySet().stream())
                                    .toList())
                            + ".");
        }
        if (truth.get(Ending.SLICE, Slice.ONLY).isPresent()) {
            return Verdict.refuse("victory", "The game is over.");
        }
        if (ruling != null) {
            return ruling.read(truth, words).map(intent -> {
                words.end();
                return intent;
            });
        }
        String kinds = book.forms().stream().map(Form::kind).collect(Collectors.joining(", "));
        Verdict<Correction.Change> verdict =
                words.next("one of " + kinds, book::correction).read(truth, words);
        return verdict.map(change -> {
            if (!truth.hasMap() && !words.hasMore()) {
                return entering(change);
            }
            words.next("\"because\", and a reason", word -> Optional.of(word).filter("because"::equalsIgnoreCase));
            String reason = words.rest("a reason");
            return new Intent(() -> preview(truth, change, reason), play -> {
                play.tell(
                        change.audience(),
                        News.report(RULE, "The umpire corrects: " + change.text() + ".")
                                .because(reason));
                change.deed().accept(play);
            });
        });
    }

    private static Preview preview(Situation truth, Correction.Change change, String reason) {
        List<String> told = change.audience().seats(truth.scenario()).stream()
                .filter(seat -> !seat.equals(Seat.UMPIRE))
                .map(seat -> truth.scenario().seat(seat).name())
                .toList();
        return Preview.of(
                        Names.capitalised(change.text()),
                        new Reason("Reason", reason),
                        new Reason("Told to", told.isEmpty() ? "nobody" : Names.listed(told)))
                .warning(truth.hasMap() ? "It is journalled, and ends every player's undo." : "It is journalled.");
    }

    /** In a game of sheets, setting an entry is the umpire's ordinary work, and needs no reason. */
    private static Intent entering(Correction.Change change) {
        String text = Names.capitalised(change.text());
        return new Intent(() -> Preview.of(text), play -> {
            play.tell(change.audience(), News.report(RULE, text + "."));
            change.deed().accept(play);
        });
    }
}
