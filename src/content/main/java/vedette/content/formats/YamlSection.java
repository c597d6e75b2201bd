package vedette.content.formats;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A group of known keys in a YAML file. Keys match in any case, and one that is unknown is a problem. */
final class YamlSection {
    private final YamlValue whole;
    private final Map<String, YamlValue> fields = new HashMap<>();
    private final Set<String> misspelt = new HashSet<>();

    YamlSection(YamlValue whole, NearestName keys) {
        this.whole = whole;
        for (YamlValue entry : whole.entries()) {
            Optional<String> key = keys.match(entry.key());
            if (key.isPresent()) {
                fields.put(key.get(), new YamlValue(key.get(), entry.node(), entry.problems()));
            } else {
                rejectUnknown(entry, keys);
            }
        }
    }

    /** Looking for a near miss is slow over thousands of keys, so it stops once no more problems will be shown. */
    private void rejectUnknown(YamlValue entry, NearestName keys) {
        String advice = "";
        if (!entry.problems().isFull()) {
            advice = keys.advice(entry.key());
            keys.nearest(entry.key()).ifPresent(misspelt::add);
        }
        entry.reject("there is no key " + FileProblems.quoted(entry.key()) + " here" + advice);
    }

    YamlValue optional(String key) {
        return fields.getOrDefault(key, new YamlValue(key, new YamlNode.Scalar(whole.line(), ""), whole.problems()));
    }

    /** A key that must have a value. One slip gives one message: none is added if its cause is already reported. */
    YamlValue required(String key) {
        YamlValue field = optional(key);
        boolean empty = !field.isGiven()
                || (field.node() instanceof YamlNode.Items list
                        && list.items().stream()
                                .noneMatch(item -> new YamlValue(key, item, field.problems()).isGiven()));
        if (empty && whole.node() instanceof YamlNode.Pairs && !misspelt.contains(key)) {
            if (fields.containsKey(key)) {
                field.reject(key + " has no value");
            } else {
                field.problems().missing(field.line(), key);
            }
        }
        return field;
    }

    /** Whether the author wrote the key, or tried to. */
    boolean mentions(String key) {
        return optional(key).isGiven() || misspelt.contains(key);
    }

    void reject(String cause) {
        whole.reject(cause);
    }
}
