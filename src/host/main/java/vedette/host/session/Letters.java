package vedette.host.session;

import java.util.List;
import java.util.Optional;
import vedette.api.command.Command;
import vedette.api.scenario.Seat;
import vedette.engine.journal.Entry;
import vedette.host.mail.keys.Address;
import vedette.host.plugins.Blame;
import vedette.host.save.Binding;
import vedette.host.save.Correspondence;
import vedette.host.save.Exchange;
import vedette.host.save.Knowledge;
import vedette.host.save.Letter;
import vedette.host.save.SaveRecord;

/** What a home has to tell another seat, and what it makes of that seat's letters. */
final class Letters {
    private Letters() {}

    /** The letter that would go to a seat now. */
    static Letter next(Moment moment, String to, String note, List<Command> commands) {
        Correspondence mail = moment.mail().orElseThrow();
        Exchange exchange = mail.with(to);

        boolean invitation = mail.binding().invites() && exchange.sent().isEmpty();
        String outcome = mail.binding().isDirect() && (invitation || !commands.isEmpty())
                ? Letter.outcomeOf(((TrueMoment) moment).state())
                : "";
        return new Letter(exchange.lastSent(), exchange.lastReceived(), note, commands, outcome, news(moment, to));
    }

    /** Whether a file should go to a seat now: a player's when his move is done, an umpire's when there is news. */
    static boolean isOwed(Moment moment, String to) {
        Correspondence mail = moment.mail().orElseThrow();
        Binding binding = mail.binding();
        Exchange exchange = mail.with(to);
        boolean uninvited = binding.invites() && exchange.sent().isEmpty();
        if (binding.seat().equals(Seat.UMPIRE)) {
            return exchange.unanswered().stream().anyMatch(Letter::hasPlay)
                    || !news(moment, to).isEmpty();
        }
        if (moment instanceof PlanMoment planning) {
            return !planning.due().isEmpty();
        }
        if (exchange.unanswered().stream().anyMatch(Letter::resigns)) {
            return true;
        }
        return !moment.waitingFor().contains(binding.seat())
                && (uninvited || !unsent(moment).isEmpty());
    }

    /**
     * Takes in the next letter from a seat. A direct player's commands are played again, and a plan is carried out.
     *
     * @return false if the letter does not bear that out; the draft must then be dropped
     */
    static boolean take(Draft draft, String from, Address address, Letter letter) {
        Binding binding = draft.moment().mail().orElseThrow().binding();
        if (binding.plans() ? !letter.commands().isEmpty() : !letter.news().isEmpty()) {
            return false;
        }
        try {
            draft.add(new SaveRecord.Received(from, address, letter));
            if (binding.isDirect()) {
                return replays(draft, from, letter);
            }
            if (draft.moment() instanceof TrueMoment truth
                    && !truth.waitingFor().isEmpty()) {
                truth.carryOut(from, letter.commands()).forEach(entry -> draft.add(new SaveRecord.Played(entry)));
            }
            return draft.moment().view(binding.seat()).over()
                    == draft.moment().waitingFor().isEmpty();
        } catch (RuntimeException e) {
            if (Blame.of(e).isPresent()) {
                throw e;
            }
            // The letter is another program's work, and the exception's message may tell a secret.
            return false;
        }
    }

    private static boolean replays(Draft draft, String from, Letter letter) {
        if (!letter.commands().isEmpty() && !draft.moment().waitingFor().contains(from)) {
            return false;
        }
        for (Command command : letter.commands()) {
            Optional<Entry> entry =
                    ((TrueMoment) draft.moment()).rule(from, command).allowed();
            if (entry.isEmpty()) {
                return false;
            }
            draft.add(new SaveRecord.Played(entry.get()));
        }
        return (letter.commands().isEmpty() && letter.outcome().isEmpty())
                || letter.outcome().equals(Letter.outcomeOf(((TrueMoment) draft.moment()).state()));
    }

    static List<Command> unsent(Moment moment) {
        Correspondence mail = moment.mail().orElseThrow();
        if (moment instanceof PlanMoment planning) {
            return planning.unsent();
        }
        return mail.binding().isDirect() ? mail.own() : List.of();
    }

    private static Knowledge.News news(Moment moment, String to) {
        Correspondence mail = moment.mail().orElseThrow();
        return moment instanceof TrueMoment truth && !mail.binding().isDirect()
                ? Knowledge.of(truth.timeline(), to).since(mail.with(to).shared())
                : Knowledge.News.NONE;
    }
}
