package vedette.api;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How names are compared and spelt, whatever the locale. */
public final class Names {
    /** Accents and vowel points may be left out. The marks of kana and of the Indic scripts make another word. */
    private static final Pattern IGNORED = Pattern.compile("[^\\p{L}\\p{N}\\p{M}]"
            + "|[\\p{IsInherited}&&[^\\x{3099}\\x{309A}]]"
            + "|[\\p{M}&&[\\p{IsCyrillic}\\p{IsHebrew}\\p{IsArabic}]]");

    private static final char LAST_ASCII = 127;

    /** Letters that Unicode does not take apart, as a keyboard without them types them. */
    private static final Map<String, String> TYPED = Map.of(
            "ł", "l", "ø", "o", "đ", "d", "ð", "d", "ħ", "h", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "þ", "th");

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

    /** Looser than {@link #fold}, from which ids are made: "Łukasz" is found by "lukasz". */
    public static String asTyped(String name) {
        return fold(name)
                .codePoints()
                .mapToObj(Character::toString)
                .map(letter -> TYPED.getOrDefault(letter, letter))
                .collect(Collectors.joining());
    }

    private static String foldAccented(String name) {
        return IGNORED.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /**
     * What a word names best: by id or else by name as it is written, then the same in any case, then by either as it
     * folds. More than one means that the word is ambiguous.
     */
    public static <T> List<T> matching(String word, List<T> things, Function<T, String> id, Function<T, String> name) {
        String typed = Normalizer.normalize(word, Normalizer.Form.NFC);
        String folded = fold(word);
        String loose = asTyped(word);
        return Stream.<Predicate<T>>of(
                        thing -> id.apply(thing).equals(typed),
                        thing -> name.apply(thing).equals(typed),
                        thing -> id.apply(thing).equalsIgnoreCase(typed),
                        thing -> name.apply(thing).equalsIgnoreCase(typed),
                        thing -> !folded.isEmpty()
                                && (fold(id.apply(thing)).equals(folded)
                                        || fold(name.apply(thing)).equals(folded)),
                        thing -> !folded.isEmpty()
                                && (asTyped(id.apply(thing)).equals(loose)
                                        || asTyped(name.apply(thing)).equals(loose)))
                .map(test -> things.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /**
     * The one thing that a word names, if it names any.
     *
     * @throws BadInput with the candidates, if it names several equally well
     */
    public static <T> Optional<T> find(String word, List<T> things, Function<T, String> id, Function<T, String> name) {
        List<T> found = matching(word, things, id, name);
        if (found.size() > 1) {
            throw ambiguous(word, found, id, name);
        }
        return found.stream().findFirst();
    }

    /** The refusal of a word that names several things, with what to say for each. */
    public static <T> BadInput ambiguous(String word, List<T> found, Function<T, String> id, Function<T, String> name) {
        return new BadInput("\"" + word + "\" could mean "
                + found.stream()
                        .map(thing -> id.apply(thing) + " (" + name.apply(thing) + ")")
                        .collect(Collectors.joining(" or "))
                + ". Say which.");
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
        return String.format(Locale.US, "%,d %s", count, count == 1 ? one : many);
    }
}
