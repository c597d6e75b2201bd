package vedette.options.staff;

import vedette.api.BadInput;
import vedette.api.scenario.Seat;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** A command that a seat may give at any time. Unless it says otherwise, it is for a headquarters. */
public interface Aside extends Verb {
    int LONGEST_TEXT = 1000;

    @Override
    default boolean needsNoTurn() {
        return true;
    }

    @Override
    default boolean serves(Seat seat) {
        return seat.offMap();
    }

    /** The rest of a command, as a player's own words. */
    static String text(Words words) {
        String text = words.rest("some words");
        if (text.length() > LONGEST_TEXT) {
            throw new BadInput(
                    "A text may run to " + LONGEST_TEXT + " characters; this one has " + text.length() + ".");
        }
        return text;
    }
}
