package vedette.content.maps;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vedette.api.Names;

/**
 * One entry of a map file: {@code keyword name: values}, whose values may run on over the lines below.
 *
 * @param keyword folded, so that its case and hyphens do not count
 * @param body what follows the colon, line by line, without blank lines and comments
 */
record MapStatement(int line, String keyword, String name, List<Text> body) {
    private static final Pattern COMMENT = Pattern.compile("^#.*| #( .*)?$");
    private static final String SEPARATORS = " ,;";
    private static final Pattern TWO_WORDS = Pattern.compile("(?i)^(very|sunken) ");
    private static final List<String> FREE_TEXT = List.of("id", "title", "credit", "picture");

    /** Some of a file's text, and the number of its line. */
    record Text(int line, String text) {
        int wordCount() {
            return new StringTokenizer(text, SEPARATORS).countTokens();
        }

        List<Text> words() {
            List<Text> words = new ArrayList<>();
            for (StringTokenizer rest = new StringTokenizer(text, SEPARATORS); rest.hasMoreTokens(); ) {
                words.add(new Text(line, rest.nextToken()));
            }
            return words;
        }
    }

    /** Splits a file into statements. Lines above the first, such as a heading, are passed over. */
    static List<MapStatement> allIn(String file) {
        return firstIn(file, Integer.MAX_VALUE);
    }

    /** No more than so many of them, so that a vast file need not be split to be refused. */
    static List<MapStatement> firstIn(String file, int most) {
        List<MapStatement> statements = new ArrayList<>();
        int number = 0;
        for (Iterator<String> lines = file.lines().iterator(); lines.hasNext() && statements.size() < most; ) {
            number++;
            String spaced = singleSpaced(lines.next());
            String line =
                    spaced.indexOf('#') < 0 ? spaced : COMMENT.matcher(spaced).replaceFirst("");
            if (line.indexOf(':') >= 0) {
                statements.add(opening(number, line));
            } else if (!statements.isEmpty()) {
                statements.get(statements.size() - 1).add(number, line);
            }
        }
        return statements;
    }

    /** The values as one line of text. */
    String text() {
        return body.stream().map(Text::text).collect(Collectors.joining(" "));
    }

    List<Text> words() {
        return body.stream().flatMap(text -> text.words().stream()).toList();
    }

    int wordCount() {
        return body.stream().mapToInt(Text::wordCount).sum();
    }

    /** A byte-order mark and any control character count as a space. A pattern is too slow for a whole map. */
    private static String singleSpaced(String line) {
        StringBuilder spaced = new StringBuilder(line.length());
        boolean gap = true;
        for (int index = 0; index < line.length(); index++) {
            char letter = line.charAt(index);
            boolean space = Character.isISOControl(letter)
                    || Character.isSpaceChar(letter)
                    || letter == '\uFEFF'
                    || letter == '\u180E';
            if (!space || !gap) {
                spaced.append(space ? ' ' : letter);
            }
            gap = space;
        }
        return spaced.toString().strip();
    }

    private static MapStatement opening(int number, String line) {
        // Either a name or a text may hold a colon of its own, but no statement has both.
        boolean free = FREE_TEXT.contains(Names.fold(line.substring(0, line.indexOf(':'))));
        int colon = free ? line.indexOf(':') : line.lastIndexOf(':');
        String[] head =
                TWO_WORDS.matcher(line.substring(0, colon)).replaceFirst("$1-").split(" ", 2);
        MapStatement statement = new MapStatement(
                number, Names.fold(head[0]), head.length > 1 ? head[1].strip() : "", new ArrayList<>());
        statement.add(number, line.substring(colon + 1).strip());
        return statement;
    }

    private void add(int number, String text) {
        if (new StringTokenizer(text, SEPARATORS).hasMoreTokens()) {
            body.add(new Text(number, text));
        }
    }

    /** The values with one space between each, whatever separated them. */
    String phrase() {
        return words().stream().map(Text::text).collect(Collectors.joining(" "));
    }
}
