package vedette.host.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vedette.api.command.Command;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Plan;
import vedette.engine.referee.Referee;
import vedette.host.mail.letter.Correspondence;
import vedette.host.review.replay.WithoutPrompt;

/**
 * A player's plan: first the orders that are in the post, and then those that he has yet to send.
 *
 * @param posted the plan with only the orders that are in the post
 * @param given the commands that he has yet to send, as he gave them
 */
record WorkingPlan(Plan posted, List<Command> given, Plan whole) {

    /** Works a saved plan out again. If news has come meanwhile, it is kept as far as it still holds. */
    static WorkingPlan of(GameSetup battle, Timeline known, Correspondence mail) {
        String seat = mail.binding().seat();
        Referee referee = battle.referee();
        if (!battle.missing().isEmpty() || mail.objection().isPresent()) {
            Plan none = referee.plan(WithoutPrompt.of(known, seat), seat);
            return new WorkingPlan(none, List.of(), none);
        }
        Plan plan = referee.plan(known, seat);
        for (Command order : mail.posted()) {
            plan = plan.ifItHolds(Entry.asGiven(order)).orElse(plan);
        }
        Plan posted = plan;
        List<Command> given = new ArrayList<>();
        boolean broken = false;
        for (Command command : mail.own()) {
            boolean aside = referee.needsNoTurn(command);
            Optional<Plan> longer = broken && !aside ? Optional.empty() : plan.ifItHolds(command);
            broken |= longer.isEmpty() && !aside;
            if (longer.isPresent()) {
                plan = longer.get();
                given.add(command);
            }
        }
        return new WorkingPlan(posted, List.copyOf(given), plan);
    }

    List<Command> unsent() {
        return whole.orders().subList(posted.orders().size(), whole.orders().size());
    }
}
