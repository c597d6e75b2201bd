package vedette.api;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** How names are compared and spelt, whatever the locale. */
public final class Names {
    private static final Pattern IGNORED = Pattern.compile("[^\\p{L}\\p{N}]");

    private static final char LAST_ASCII = 127;

    private Names() {}

    /** A name without its case, accents, spaces and punctuation: "O'Neal" and "oneal" fold alike. */
    public static String fold(String name) {
        StringBuilder folded = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (letter > LAST_ASCII) {
                return foldAccented(name);
            } else if (Character.isLetterOrDigit(letter)) {
                folded.append(Character.toLowerCase(letter));
            }
        }
        return folded.toString();
    }

    private static String foldAccented(String name) {
        return IGNORED.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** A constant as files and commands spell it: {@code SUNKEN_ROAD} is {@code sunken-road}. */
    public static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A constant as a sentence spells it: {@code sunken road}. */
    public static String words(Enum<?> constant) {
        return id(constant).replace('-', ' ');
    }

    /** The constant that a user meant, in any spelling that folds alike. */
    public static <E extends Enum<E>> Optional<E> constant(Class<E> type, String text) {
        String folded = fold(text);
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> fold(constant.name()).equals(folded))
                .findFirst();
    }

    /** The text with its first letter in upper case. */
    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** Names in a sentence: "Archer, Davis and Pettigrew". */
    public static String listed(List<String> names) {
        int last = names.size() - 1;
        return last < 1
                ? String.join("", names)
                : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }

    /** A count with its noun: "1 hex", "2 hexes". */
    public static String counted(int count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }
}
