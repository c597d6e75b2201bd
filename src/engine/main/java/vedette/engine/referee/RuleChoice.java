package vedette.engine.referee;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The rules of one game.
 *
 * @param revisions the revision of each rule in force, base chapters included, by id
 * @param settings the value of each of their settings, by {@code rule.key}
 */
public record RuleChoice(SortedMap<String, Integer> revisions, SortedMap<String, String> settings) {
    public RuleChoice {
        revisions = Collections.unmodifiableSortedMap(new TreeMap<>(revisions));
        settings = Collections.unmodifiableSortedMap(new TreeMap<>(settings));
    }
}
