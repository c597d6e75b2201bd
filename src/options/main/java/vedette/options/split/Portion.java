package vedette.options.split;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import vedette.api.Names;
import vedette.api.army.FireLevel;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.engine.rule.Words;

/** So many points of fire level at one hex. */
record Portion(int level, Hex target) {
    private static final Pattern LETTERS = Pattern.compile("(?i)[ABC]{1,4}");

    /** Reads {@code LEVEL HEX}, such as {@code B 2614}. */
    static Portion read(Words words) {
        int level = words.next(
                "a fire level such as B or BC",
                word -> Optional.of(word).filter(LETTERS.asMatchPredicate()).map(Portion::points));
        return new Portion(level, words.hex());
    }

    static String inWords(BattleMap map, List<Portion> portions) {
        return Names.listed(portions.stream()
                .map(portion -> FireLevel.letters(portion.level) + " at " + map.label(portion.target))
                .toList());
    }

    private static int points(String letters) {
        return letters.toUpperCase(Locale.ROOT)
                .chars()
                .map(letter -> letter == 'A' ? FireLevel.A : letter == 'B' ? FireLevel.B : FireLevel.C)
                .sum();
    }
}
