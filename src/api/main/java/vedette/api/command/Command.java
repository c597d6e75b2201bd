package vedette.api.command;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;

/** What a seat says, in the notation that people type: a verb, then words, with quotes round any that has a space. */
public record Command(String verb, List<String> words) {
    /** Takes back the seat's last command. */
    public static final Command UNDO = of("undo");

    private static final Pattern WORD = Pattern.compile("[\"“]([^\"”]*)[\"”]|([^\\s,]+)");

    public Command {
        verb = verb.toLowerCase(Locale.ROOT);
        words = List.copyOf(words);
    }

    public static Command of(String verb, String... words) {
        return new Command(verb, List.of(words));
    }

    public static Command parse(String text) {
        List<String> words = WORD.matcher(text)
                .results()
                .map(match -> match.group(1) == null ? match.group(2) : match.group(1))
                .toList();
        if (words.isEmpty()) {
            throw new BadInput("The command is empty.");
        }
        return new Command(words.get(0), words.subList(1, words.size()));
    }

    /** This command with more words at its end. */
    public Command and(String... more) {
        return new Command(verb, Stream.concat(words.stream(), Stream.of(more)).toList());
    }

    @Override
    public String toString() {
        return Stream.concat(Stream.of(verb), words.stream())
                .map(word -> word.isEmpty() || word.contains(" ") || word.contains(",") ? '"' + word + '"' : word)
                .collect(Collectors.joining(" "));
    }
}
