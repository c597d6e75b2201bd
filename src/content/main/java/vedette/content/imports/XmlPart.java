package vedette.content.imports;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import vedette.content.formats.FileProblems;
import vedette.content.formats.Numerals;

/**
 * An element of another program's file. One from Tiled's JSON is in the words of its XML. A layer's data, and any
 * properties, belong straight to their owner.
 */
final class XmlPart {
    /** What one file may hold, so that a large one cannot fill the memory. */
    static final class Allowance {
        private static final int MOST_LEVELS = 64;
        private static final int MOST_PARTS = 400_000;

        private final FileProblems problems;
        private int parts;

        Allowance(FileProblems problems) {
            this.problems = problems;
        }

        void reach(int line, int level) {
            if (level > MOST_LEVELS) {
                throw problems.fatal(line, "this is nested deeper than the limit of " + MOST_LEVELS + " levels");
            }
        }

        private void spend(int line) {
            if (++parts > MOST_PARTS) {
                throw problems.fatal(line, "the file has more elements and attributes than the limit of 400,000");
            }
        }
    }

    private static final int FURTHEST_PIXEL = 1_000_000_000;

    private final String name;
    private final int line;
    private final Allowance allowance;
    private final Map<String, String> attributes = new HashMap<>();
    private final List<XmlPart> children = new ArrayList<>();
    private final StringBuilder data = new StringBuilder(0);

    XmlPart(String name, int line, Allowance allowance) {
        this.name = name;
        this.line = line;
        this.allowance = allowance;
        allowance.spend(line);
    }

    XmlPart addChild(String childName, int childLine) {
        XmlPart child = new XmlPart(childName, childLine, allowance);
        children.add(child);
        return child;
    }

    /** Takes from a template whatever it does not say itself. */
    XmlPart inheriting(XmlPart template) {
        template.attributes.forEach(attributes::putIfAbsent);
        if (children.stream().allMatch(child -> child.name.equals("property"))) {
            children.addAll(template.children);
        }
        return this;
    }

    void set(String key, String value) {
        allowance.spend(line);
        attributes.put(key.toLowerCase(Locale.ROOT), value.strip());
    }

    /** JSON calls every layer a layer, and tells its kind by its type. */
    String name() {
        String type = name.equals("layer") ? text("type") : "";
        return type.isEmpty() || type.equals("tilelayer") ? name : type;
    }

    int line() {
        return line;
    }

    /** The tiles of a layer or chunk: numbers between commas, or Base64. */
    StringBuilder data() {
        return data;
    }

    List<XmlPart> children() {
        return children;
    }

    List<XmlPart> children(String childName) {
        return children.stream().filter(child -> child.name().equals(childName)).toList();
    }

    /** Empty where there is no such attribute. */
    String text(String key) {
        return attributes.getOrDefault(key, "");
    }

    /** An attribute that picks among Tiled's own words, in lower case. */
    String word(String key) {
        return text(key).toLowerCase(Locale.ROOT);
    }

    /** Tiled 1.9 alone writes "class" for what is "type" before and after it. */
    String className() {
        return text("class").isEmpty() ? text("type") : text("class");
    }

    boolean isOn(String key) {
        return word(key).matches("1|true");
    }

    boolean isHidden() {
        return word("visible").matches("0|false");
    }

    Optional<XmlPart> property(String wanted) {
        return children("property").stream()
                .filter(property -> property.text("name").equalsIgnoreCase(wanted))
                .filter(property -> !property.text("value").isEmpty())
                .findFirst();
    }

    /** A number that must be given; nothing, and a problem, if it is missing or wrong. */
    Optional<Integer> whole(String key, int least, int most) {
        Optional<Integer> value = Numerals.whole(text(key)).filter(number -> number >= least && number <= most);
        if (value.isEmpty()) {
            reject("the " + name() + "'s " + key
                    + (text(key).isEmpty()
                            ? " is missing"
                            : " must be a whole number from " + least + " to " + most + ", not "
                                    + FileProblems.quoted(text(key))));
        }
        return value;
    }

    /** A length or position in pixels; 0 where none is given. */
    double pixels(String key) {
        try {
            double value = text(key).isEmpty() ? 0 : Double.parseDouble(text(key));
            if (Math.abs(value) <= FURTHEST_PIXEL) {
                return value;
            }
        } catch (NumberFormatException notANumber) {
            // It is reported below, like one that is too large.
        }
        reject("the " + name() + "'s " + key + " must be a number of pixels, not " + FileProblems.quoted(text(key)));
        return 0;
    }

    void reject(String cause) {
        allowance.problems.add(line, cause);
    }
}
