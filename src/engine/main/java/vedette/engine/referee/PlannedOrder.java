package vedette.engine.referee;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Ledger;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;

/**
 * A command that was planned by mail, with the moment that it was meant for: {@code planned TIME PROMPT COMMAND...}. It
 * is always journalled, if only as skipped, so that an audit can re-run it.
 */
record PlannedOrder(String time, String prompt, Command command) {
    static final String VERB = Entry.PLANNED;

    private static final String ANY = Entry.ANY_MOMENT;

    static PlannedOrder planned(InstalledRules book, SeatSituation sitting, Command command) {
        if (book.needsNoTurn(command)) {
            return new PlannedOrder(ANY, ANY, command);
        }
        return new PlannedOrder(
                sitting.clock().toString(), book.kindOf(sitting.decision()).id(), command);
    }

    /** A command for whatever the seat is asked now. If it is asked nothing, the order will be skipped. */
    static PlannedOrder forNow(InstalledRules book, String seat, Ledger known, Command command) {
        return SeatSituation.toGive(book, known, seat, command)
                .map(sitting -> planned(book, sitting, command))
                .orElse(new PlannedOrder(ANY, ANY, command));
    }

    static PlannedOrder read(Command wrapped) {
        List<String> words = wrapped.words();
        if (!wrapped.verb().equals(VERB) || words.size() < 3) {
            throw new BadInput("\"" + wrapped + "\" is not a planned order: expected planned TIME PROMPT COMMAND.");
        }
        return new PlannedOrder(words.get(0), words.get(1), new Command(words.get(2), words.subList(3, words.size())));
    }

    Command wrapped() {
        return Command.of(VERB, time, prompt, command.verb())
                .and(command.words().toArray(String[]::new));
    }

    /** As much of the order as can be carried out, or else a report of why none can. */
    Intent attempt(InstalledRules book, String seat, Ledger known) {
        Optional<SeatSituation> sitting = SeatSituation.toGive(book, known, seat, command)
                .filter(now -> planned(book, now, command).equals(this));
        if (sitting.isEmpty()) {
            return reporting(
                    seat,
                    command,
                    "is skipped",
                    new Refusal(UmpireCommands.RULE, "The game did not come to the point that it was planned for."),
                    play -> {});
        }
        return attempt(book, sitting.get(), command);
    }

    /** As much of a command as a seat that is asked can carry out. */
    static Intent attempt(InstalledRules book, SeatSituation sitting, Command command) {
        String seat = sitting.seat().id();
        Verdict<Intent> whole = sitting.readLeniently(command);
        if (whole.allowed().isPresent()) {
            return whole.allowed().get();
        }
        Refusal why = whole.refusal().orElseThrow();
        for (Command lesser : book.lesserForms(sitting, command)) {
            Optional<Intent> part = sitting.readLeniently(lesser).allowed();
            if (part.isPresent()) {
                return reporting(
                        seat,
                        command,
                        "cannot be carried out as planned",
                        why,
                        part.get().deed());
            }
        }
        return reporting(seat, command, "is skipped", why, play -> {});
    }

    private static Intent reporting(String seat, Command command, String fate, Refusal why, Consumer<Play> instead) {
        String text = "Your order \"" + command + "\" " + fate + ".";
        return new Intent(() -> Preview.of(text), play -> {
            play.tell(Audience.seat(seat), News.report(why.rule(), text).because(why.reason()));
            instead.accept(play);
        });
    }
}
