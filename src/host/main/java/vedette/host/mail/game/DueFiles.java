package vedette.host.mail.game;

import java.util.List;
import vedette.api.command.Command;
import vedette.api.mail.MailGame;
import vedette.host.game.GamePosition;
import vedette.host.game.GameSetup;
import vedette.host.game.PlanPosition;
import vedette.host.game.TruePosition;
import vedette.host.mail.letter.Correspondence;
import vedette.host.mail.letter.Letter;
import vedette.host.mail.letter.LetterChains;
import vedette.host.mail.letter.LettersWithSeat;
import vedette.host.mail.letter.MailRecord;
import vedette.host.mail.letter.PlanOutcome;
import vedette.host.mail.letter.SeatKnowledge;

/** When a file should go to a seat, and what a player may put in it. */
final class DueFiles {
    private DueFiles() {}

    static boolean isOwed(GamePosition position, String to, GameSetup battle) {
        Correspondence mail = position.mail().orElseThrow();
        LettersWithSeat letters = mail.with(to);
        if (mail.condition() == MailGame.Condition.DISPLACED) {
            return false;
        }
        return letters.isCopyDue()
                || (!letters.isStale() && !letters.unwritten().isEmpty())
                || needsLetter(position, to, battle);
    }

    /** Whether there is something to say that no letter has said yet. */
    static boolean needsLetter(GamePosition position, String to, GameSetup battle) {
        Correspondence mail = position.mail().orElseThrow();
        LetterChains chains = mail.with(to).chains();
        if (!mayWrite(mail, to)) {
            return false;
        }
        if (mail.binding().invites() && chains.sent().isEmpty()) {
            return true;
        }
        if (!(position instanceof PlanPosition planning)) {
            return hasNews(position.truth().orElseThrow(), to, battle.isLive());
        }
        String seat = mail.binding().seat();
        boolean unfinished =
                planning.waitingFor().contains(seat) && (mail.binding().plans() || hasTheWord(planning, to));
        boolean awaited = chains.sent().isEmpty()
                || !untold(mail, to).isEmpty()
                || (mail.binding().isDirect()
                        && planning.waitingFor().isEmpty()
                        && chains.unanswered().stream()
                                .anyMatch(letter -> !letter.commands().isEmpty()));
        return !sendable(planning, to, planning.due()).isEmpty() || (awaited && !unfinished);
    }

    /** A save that lacks letters would fork its chain by adding one. */
    static boolean mayWrite(Correspondence mail, String to) {
        return mail.condition() != MailGame.Condition.DISPLACED
                && (!mail.isCatchingUp()
                        || (mail.with(to).chains().sent().isEmpty()
                                && !mail.with(to).isStale()));
    }

    /** Some orders if they may go now, and otherwise none. */
    static List<Command> sendable(PlanPosition position, String to, List<Command> orders) {
        return position.mail().orElseThrow().binding().plans() || hasTheWord(position, to) ? orders : List.of();
    }

    /** The plans that this home has carried out, and not yet reported. */
    static List<PlanOutcome> untold(Correspondence mail, String to) {
        int told = mail.with(to).chains().sent().stream()
                .flatMap(letter -> letter.direct().outcomes().stream())
                .mapToInt(PlanOutcome::number)
                .max()
                .orElse(0);
        return mail.outcomes().stream()
                .filter(done -> done.here() && done.outcome().number() > told)
                .map(MailRecord.CarriedOut::outcome)
                .toList();
    }

    /**
     * Only one plan of a direct game is ever in the post, or two would share a link. So where both seats are asked, the
     * invitee's goes first. And none goes into an invitation, which anyone can open.
     */
    private static boolean hasTheWord(PlanPosition position, String to) {
        Correspondence mail = position.mail().orElseThrow();
        List<String> asked = position.asked();
        boolean inviteeFirst = mail.binding().invites()
                && (asked.contains(to)
                        || mail.with(to).address().isEmpty()
                        || !position.truth().orElseThrow().hasBegun());
        return asked.contains(mail.binding().seat()) && mail.posted().isEmpty() && !inviteeFirst;
    }

    /** An umpire writes to a seat when it is asked something, when another has moved for it, and at the end. In a live game he writes all news at once. */
    private static boolean hasNews(TruePosition truth, String to, boolean live) {
        LettersWithSeat letters = truth.mail().orElseThrow().with(to);
        List<String> waiting = truth.waitingFor();
        if (letters.address().isEmpty()) {
            // A player whose invitation had format 1 may never have had cause to answer it.
            return (waiting.contains(to) || waiting.isEmpty())
                    && letters.chains().sent().stream().allMatch(Letter::isFirstFormat);
        }
        if (!letters.plans().untold().isEmpty()) {
            return true;
        }
        SeatKnowledge told = letters.shared();
        boolean planned = letters.chains().unanswered().stream()
                .anyMatch(letter -> !letter.commands().isEmpty());
        if (live || waiting.isEmpty()) {
            return planned
                    || !SeatKnowledge.of(truth.timeline(), to).since(told).isEmpty();
        }
        if (!waiting.contains(to)) {
            return told.isEmpty() && !planned;
        }
        // One who was asked along with others has his question still, and is not written to as each of them answers.
        boolean withOthers = told.state().waitingFor().size() > 1;
        return planned
                || !told.state().waitingFor().contains(to)
                || !told.state().clock().equals(truth.clock())
                || (!withOthers && !told.log().equals(truth.timeline().log(to)));
    }
}
