package vedette.engine.rule;

import java.util.function.Consumer;
import vedette.api.command.Verdict;

/** A change that the umpire can make to one rule's part of the truth. */
@FunctionalInterface
public interface Correction {
    /**
     * What is to be changed.
     *
     * @param text the change in words, for the log
     * @param audience the seats concerned, who are told the text and the umpire's reason
     */
    record Change(String text, Audience audience, Consumer<Play> deed) {}

    /** Reads the subject and the value, in which any unit or force may be named. */
    Verdict<Change> read(Situation truth, Words words);
}
