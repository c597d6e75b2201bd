package vedette.api.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;

/** What a seat says, in the notation that people type: a verb, then words, with quotes round any that has a space. */
public record Command(String verb, List<String> words) {
    /** Takes back the seat's last command. */
    public static final Command UNDO = of("undo");

    private static final Pattern WORD = Pattern.compile("[\"“]([^\"”]*)[\"”]|([^\\s,]+)");

    /** After one of these come a player's own words, in which a comma is not just a space. */
    private static final Set<String> BEFORE_PROSE = Set.of("saying", "because", "announce", "journal");

    private static final Pattern PROSE = Pattern.compile("[\"“]([^\"”]*)[\"”]|(\\S+)");

    public Command {
        verb = verb.toLowerCase(Locale.ROOT);
        words = List.copyOf(words);
    }

    public static Command of(String verb, String... words) {
        return new Command(verb, List.of(words));
    }

    public static Command parse(String text) {
        List<String> words = new ArrayList<>();
        for (Matcher match = WORD.matcher(text); match.find(); ) {
            String word = match.group(1) == null ? match.group(2) : match.group(1);
            words.add(word.contains(",") ? word.replaceAll("[\"“”]", "'") : word);
            if (BEFORE_PROSE.contains(word.toLowerCase(Locale.ROOT))) {
                match.usePattern(PROSE);
            }
        }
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
