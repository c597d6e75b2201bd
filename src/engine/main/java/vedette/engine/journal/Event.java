package vedette.engine.journal;

import java.util.List;
import vedette.engine.rule.Posting;

/**
 * What one command or one step did.
 *
 * @param rule the id of the rule that it belongs to
 * @param cause the command's verb, or the step's kind
 */
public record Event(
        String rule,
        String cause,
        List<Roll> rolls,
        List<Effect> effects,
        List<Telling> tellings,
        List<Posting> postings) {}
