package vedette.options.blind;

import vedette.api.Names;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Situation;

/** The army that a command truly belongs to. To the engine, each command is a side of its own. */
public enum Allegiance {
    UNION,
    CONFEDERATE;

    static final Slice<Allegiance> SLICE = Slice.lasting("blind-commands.allegiance", Codec.constant(Allegiance.class));

    /** That of a command, which must be known: one's own, or any in the truth or once the game is over. */
    public static Allegiance of(Situation known, String side) {
        return known.get(SLICE, side).orElseThrow();
    }

    public static boolean areFriends(Situation truth, String side, String other) {
        return of(truth, side) == of(truth, other);
    }

    public String title() {
        return Names.capitalised(Names.words(this));
    }
}
