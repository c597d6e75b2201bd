package vedette.content.packs;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.content.formats.TextFile;
import vedette.content.json.JsonFields;
import vedette.content.json.JsonObject;
import vedette.content.json.JsonReader;
import vedette.content.json.JsonWriter;

/**
 * A pack's first file, which says what it is and lists all the others.
 *
 * @param scenarios their ids
 * @param styles their ids
 * @param texts the names of the text files, those of the scenarios and styles included
 */
public record Manifest(
        String id,
        String title,
        List<String> scenarios,
        List<String> styles,
        List<String> texts,
        List<String> pictures) {
    static final String NAME = "battle.json";

    private static final String FORMAT = "vedette-battle";
    private static final int VERSION = 1;
    private static final int MOST_SCENARIOS = 50;
    private static final int MOST_FILES = 500;
    private static final int LONGEST_TITLE = 200;
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");
    private static final Pattern SCENARIO_ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} _'’,.&+!()-]{0,99}");
    private static final Pattern FILE_NAME = Pattern.compile("(?!\\.+$)[^/\\\\:\\p{Cc}]{1,200}");

    public Manifest {
        require(ID.matcher(id).matches(), "the battle's id must be up to 64 small letters, digits and hyphens");
        require(
                !title.isBlank() && title.length() <= LONGEST_TITLE,
                "the battle's title must have from 1 to " + LONGEST_TITLE + " characters");
        require(
                !scenarios.isEmpty() && scenarios.size() <= MOST_SCENARIOS,
                "a pack holds from 1 to " + MOST_SCENARIOS + " scenarios");
        List<String> names =
                Stream.of(List.of(NAME), texts, pictures).flatMap(List::stream).toList();
        require(names.size() + styles.size() <= MOST_FILES, "a pack holds at most " + MOST_FILES + " files");
        requireAll(scenarios, SCENARIO_ID, "a scenario's id: use letters, digits, spaces and hyphens");
        requireAll(styles, CounterStyles.ID, "a counter style's id");
        requireAll(names, FILE_NAME, "a file's name in a pack, which has no folders");
    }

    static Manifest read(byte[] json) {
        JsonFields top = JsonReader.object(json);
        require(top.text("format").equals(FORMAT), "it is not a battle pack");
        int version = top.number("version");
        require(version <= VERSION, "format " + version + " needs a newer Vedette; this one reads format " + VERSION);
        require(version == VERSION, "there is no format " + version);
        return new Manifest(
                top.text("id"),
                TextFile.oneLine(top.text("title")),
                top.texts("scenarios"),
                top.texts("styles"),
                top.texts("texts"),
                top.texts("pictures"));
    }

    /** A battle's id, made from a scenario's. */
    static String idFrom(String scenario) {
        String id = Stream.of(scenario.split("[ _-]+"))
                .map(word -> Names.fold(word).replaceAll("[^a-z0-9]", ""))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining("-"));
        return ID.matcher(id).matches() ? id : "battle-" + Integer.toHexString(scenario.hashCode());
    }

    String json() {
        return JsonWriter.indented(new JsonObject()
                        .with("format", FORMAT)
                        .with("version", VERSION)
                        .with("id", id)
                        .with("title", title)
                        .with("scenarios", scenarios)
                        .with("styles", styles)
                        .with("texts", texts)
                        .with("pictures", pictures))
                + "\n";
    }

    Manifest withoutPictures() {
        return new Manifest(id, title, scenarios, styles, texts, List.of());
    }

    private static void requireAll(List<String> names, Pattern form, String what) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            String quoted = "\""
                    + name.substring(0, Math.min(name.length(), LONGEST_TITLE)).replace('\n', ' ') + "\"";
            require(form.matcher(name).matches(), quoted + " cannot be " + what);
            require(seen.add(name.toLowerCase(Locale.ROOT)), "the name " + quoted + " is used twice");
        }
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInput(otherwise);
        }
    }
}
