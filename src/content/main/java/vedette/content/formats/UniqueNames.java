package vedette.content.formats;

import java.util.HashMap;
import java.util.Map;
import vedette.api.Names;

/** Names that must differ by more than their case and punctuation, since commands ignore both. */
final class UniqueNames {
    private final String what;
    private final Map<String, Integer> firstLines = new HashMap<>();

    UniqueNames(String what) {
        this.what = what;
    }

    /** Takes a name, or else records that it was taken and returns false. */
    boolean claim(String name, YamlValue place) {
        Integer first = firstLines.putIfAbsent(Names.fold(name), place.line());
        if (first != null) {
            place.problems().repeated(place.line(), "the " + what + " " + FileProblems.quoted(name), first);
        }
        return first == null;
    }
}
