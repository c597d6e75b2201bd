package vedette.content.imports;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;

/** Gives units and forces the names that counters print, and the one-word ids that commands use. */
final class UnitNamer {
    private static final int LONGEST_ID = 32;
    private static final Pattern REMARK = Pattern.compile(" ?\\([^)]*\\)?");
    private static final Pattern ECHELON = Pattern.compile(
            "(?i)(['’]s?)? (brigade|bde|battalion|battery|division|div|corps)\\.?$|^(brigade|division) (?!of )");
    private static final Pattern NUMBERED = Pattern.compile(
            "(?i)\\d.*|[IVX]+|(first|second|third|fourth|fifth|sixth)\\b.*|.*\\b(artillery|reserve)\\b.*");
    /** Whoever is named after it took over. */
    private static final Pattern FATE = Pattern.compile("(?is)\\((k|m?w|c|w ?[&,] ?c|killed|wounded|captured)\\).*");

    /** The line break before a rank. Any other only wraps a long name. */
    private static final Pattern COMMANDER_LINE = Pattern.compile(
            "(?i)\\n(?=(gen(eral)?|ltg|mg|bg|brig|brigadier|maj(or)?|lt|ltc|lieut|col(onel)?|cpt|capt(ain)?)\\b)");

    private static final Pattern SUFFIX = Pattern.compile("(?i),? (jr|sr|ii|iii)\\.?$");
    private static final Pattern SURNAME = Pattern.compile("(?i)(\\b(von|van|de|du|la|le|st\\.) )?\\S+$");
    private static final Pattern NOT_IN_AN_ID = Pattern.compile("[^\\p{L}\\p{N}'’-]");

    private final Map<String, Integer> taken = new HashMap<>();

    /** A brigade goes by its own name; one that has only a number, by its commander's. */
    static String counterName(ImportedUnit.Post post, Arm arm) {
        String brigade = bare(post.brigade());
        String surname = surname(commanderIn(post.brigade()).orElse(post.commander()));
        boolean proper = !brigade.isEmpty() && !NUMBERED.matcher(brigade).matches();
        if (!surname.isEmpty() && (!proper || arm == Arm.LEADER)) {
            return surname;
        }
        return proper
                ? brigade
                : post.division().isEmpty() && post.corps().isEmpty() && brigade.isEmpty()
                        ? Names.capitalised(Names.words(arm))
                        : (bare(post.division().isEmpty() ? post.corps() : post.division()) + " " + brigade).strip();
    }

    /** "I Corps", "1st Division", "Heth's Division". */
    static String forceName(String typed, Force.Echelon echelon) {
        String name = bare(typed);
        String noun = Names.capitalised(Names.words(echelon));
        if (name.matches("(?i).*\\b(reserve|wing)") || name.isEmpty()) {
            return name.isEmpty() ? noun : name;
        }
        boolean person = !NUMBERED.matcher(name).matches() && !name.matches("(?i)cavalry|infantry");
        return name + (person ? "'s " : " ") + noun;
    }

    /** A name without a remark in brackets, and without the word for its echelon. */
    static String bare(String name) {
        return ECHELON.matcher(REMARK.matcher(COMMANDER_LINE.split(name, 2)[0].replaceAll("[_\\p{C}]", " "))
                        .replaceAll("")
                        .strip())
                .replaceFirst("");
    }

    /**
     * An id that no earlier one folds alike with.
     *
     * @param prefix is put before a name that starts with no letter
     */
    String id(String name, String prefix) {
        String word = NOT_IN_AN_ID.matcher(name).replaceAll("");
        String stem = TextCleaner.shortened(word.matches("\\p{L}.*") ? word : prefix + word, LONGEST_ID);
        String id = stem;
        while (taken.putIfAbsent(Names.fold(id), 1) != null) {
            id = stem + "-" + taken.merge(Names.fold(stem), 1, Integer::sum);
        }
        return id;
    }

    /** Of "J. R. Chambliss Jr.", "Meredith, Solomon", or the first of several commanders. */
    private static String surname(String commanders) {
        String first = REMARK.matcher(FATE.matcher(COMMANDER_LINE.split(commanders, 2)[0].replace('\n', ' '))
                        .replaceFirst(""))
                .replaceAll("")
                .split("[;/]| and ", -1)[0]
                .strip();
        Matcher last = SURNAME.matcher(
                SUFFIX.matcher(first).replaceFirst("").split(",", -1)[0].strip());
        return last.find() ? last.group() : "";
    }

    /** Whoever a formation's own cell names under it, as a web page's does. */
    static Optional<String> commanderIn(String cell) {
        return Stream.of(COMMANDER_LINE.split(cell, 2)).skip(1).findFirst();
    }
}
