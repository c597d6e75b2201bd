package vedette.engine.rule;

import vedette.api.command.Verdict;

/** A command that a rule gives the umpire. He may use it at any prompt, and it is read on the truth. */
@FunctionalInterface
public interface Ruling {
    Verdict<Intent> read(Situation truth, Words words);
}
