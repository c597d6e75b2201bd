package vedette.api.view;

import java.util.Optional;
import vedette.api.Names;
import vedette.api.army.MoraleState;

/**
 * A small mark on a counter or a roster.
 *
 * @param kind a stable id. A screen may draw one specially ({@code concealed}); any other is a pill with the text
 * @param meaning the mark in words
 */
public record Badge(String kind, String text, String meaning) {
    public static final String MORALE = "morale";

    /** The marker of a morale state; the normal one has none. */
    public static Optional<Badge> of(MoraleState state) {
        return state == MoraleState.NORMAL
                ? Optional.empty()
                : Optional.of(new Badge(MORALE, state.mark(), Names.capitalised(Names.words(state))));
    }
}
