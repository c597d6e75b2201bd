package vedette.api.command;

import java.util.List;

/**
 * Something more that an offer asks. The words of its answer go on the end of the command.
 *
 * @param keyword for free text, the word that goes before it; for a tick, the word that it says; otherwise empty
 * @param choices the answers, the usual one first; none for free text
 */
public record Question(String label, String keyword, List<Choice> choices) {
    /** One answer, and the words that say it. There may be none. */
    public record Choice(String label, List<String> words) {
        public Choice {
            words = List.copyOf(words);
        }

        public static Choice of(String label, String... words) {
            return new Choice(label, List.of(words));
        }
    }

    public Question {
        choices = List.copyOf(choices);
    }

    public static Question choice(String label, List<Choice> choices) {
        return new Question(label, "", choices);
    }

    public static Question text(String label, String keyword) {
        return new Question(label, keyword, List.of());
    }

    /** A box to tick, which says one word. */
    public static Question tick(String label, String word) {
        return new Question(label, word, List.of(Choice.of("No"), Choice.of("Yes", word)));
    }

    public boolean isTick() {
        return !keyword.isEmpty() && !choices.isEmpty();
    }

    public boolean isText() {
        return choices.isEmpty();
    }

    /** The words for some free text. */
    public List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(keyword, text.strip().replaceAll("\\s+", " "));
    }
}
