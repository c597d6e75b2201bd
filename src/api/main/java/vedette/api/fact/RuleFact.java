package vedette.api.fact;

import java.util.List;
import java.util.function.UnaryOperator;
import vedette.api.army.MoraleState;
import vedette.api.map.Hex;

/**
 * What a rule states. It names pieces by their units' ids. The referee gives each seat its own names for them instead:
 * an enemy's handle, or an empty text for a piece that is not on its map.
 */
public sealed interface RuleFact extends Fact {

    default RuleFact naming(UnaryOperator<String> pieces) {
        return this;
    }

    /**
     * A shot at one hex.
     *
     * @param dice none if it fell on empty ground
     * @param shift in columns to the right
     * @param column the heading of the one that was used
     */
    record Fired(
            List<String> firers,
            String target,
            List<Hex> from,
            Hex at,
            List<Integer> dice,
            int shift,
            String column,
            int loss)
            implements RuleFact {
        @Override
        public RuleFact naming(UnaryOperator<String> pieces) {
            return new Fired(
                    firers.stream().map(pieces).toList(), pieces.apply(target), from, at, dice, shift, column, loss);
        }
    }

    /**
     * A morale check, and the state and the hexes of retreat that came of it.
     *
     * @param dice none for an enemy, who is not told the row either
     */
    record MoraleChecked(String piece, List<Integer> dice, String row, MoraleState morale, int retreat)
            implements RuleFact {
        public MoraleChecked withoutWorking() {
            return new MoraleChecked(piece, List.of(), "", morale, retreat);
        }

        @Override
        public RuleFact naming(UnaryOperator<String> pieces) {
            return new MoraleChecked(pieces.apply(piece), dice, row, morale, retreat);
        }
    }

    /** A retreat. A path of one hex means that there was no way back. */
    record Retreated(String piece, List<Hex> path) implements RuleFact {
        @Override
        public RuleFact naming(UnaryOperator<String> pieces) {
            return new Retreated(pieces.apply(piece), path);
        }
    }

    /** One stage of an attack on a hex. */
    record Attacked(String piece, Hex from, Hex at, Stage stage) implements RuleFact {
        /** How far an attack has come. */
        public enum Stage {
            WILL_FIRE,
            WILL_CLOSE,
            CLOSES,
            WINS,
            THROWN_BACK,
            TAKES
        }

        @Override
        public RuleFact naming(UnaryOperator<String> pieces) {
            return new Attacked(pieces.apply(piece), from, at, stage);
        }
    }

    /** A piece has left the game, by a fate such as {@code destroyed} or {@code dispelled}. */
    record Eliminated(String piece, Hex at, String fate) implements RuleFact {
        @Override
        public RuleFact naming(UnaryOperator<String> pieces) {
            return new Eliminated(pieces.apply(piece), at, fate);
        }
    }

    /** A side has played a card, as itself or as another. */
    record CardPlayed(String side, String card, String as, int cost) implements RuleFact {}

    /** As far as the seat can tell, a side now holds a hex that scores. */
    record ObjectiveTaken(String side, Hex at) implements RuleFact {}

    /**
     * A fact of a rule's own. A screen that does not know it shows the dispatch's text.
     *
     * @param subject the id of a force or a side; or empty
     */
    record Other(String name, String subject, List<String> pieces, List<Integer> numbers) implements RuleFact {
        /** Marks a dispatch that only repeats what a track shows, so that a log may leave it out. */
        public static final Other BOOKKEEPING = new Other("bookkeeping", "", List.of(), List.of());

        public static Other of(String name, String piece, Integer... numbers) {
            return new Other(name, "", List.of(piece), List.of(numbers));
        }

        @Override
        public RuleFact naming(UnaryOperator<String> names) {
            return new Other(name, subject, pieces.stream().map(names).toList(), numbers);
        }
    }
}
