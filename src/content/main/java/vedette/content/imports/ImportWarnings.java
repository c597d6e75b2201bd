package vedette.content.imports;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;

/** What an import guessed or left out. Each cause is told once, with the lines that it concerns. */
final class ImportWarnings {
    private static final int MOST_SHOWN = 50;
    private static final int MOST_LINES_SHOWN = 12;

    private final String source;
    private final Map<String, SortedSet<Integer>> lines = new LinkedHashMap<>();

    private final Map<String, ImportWarnings> parts = new LinkedHashMap<>();

    private final Map<String, String> sheetNames = new HashMap<>();
    private final boolean commandLine;

    ImportWarnings(String source, boolean commandLine) {
        this.source = source;
        this.commandLine = commandLine;
    }

    /** The part of a message that names a flag. The window has a control for each, and leaves it out. */
    String flag(String advice) {
        return commandLine ? advice : "";
    }

    /** Those of another file or sheet in the same import. */
    ImportWarnings of(String other) {
        return other.equals(source)
                ? this
                : parts.computeIfAbsent(other, name -> new ImportWarnings(name, commandLine));
    }

    ImportWarnings of(CellSheet sheet) {
        if (!sheet.name().isEmpty()) {
            sheetNames.put(sheet.source(), sheet.name());
        }
        return of(sheet.source());
    }

    /** The window's title names the file, so there a place is only a line, or a sheet and its row. */
    String worded(BadInput.Problem problem) {
        Optional<String> sheet = Optional.ofNullable(sheetNames.get(problem.source()));
        if (commandLine || (sheet.isEmpty() && !problem.source().equals(source))) {
            return problem.toString();
        }
        String row = problem.line() == 0 ? "" : (sheet.isPresent() ? ", row " : "line ") + problem.line();
        String place = sheet.orElse("") + row;
        return place.isEmpty() ? problem.cause() : place + ": " + problem.cause();
    }

    void add(int line, String cause) {
        lines.computeIfAbsent(cause, unused -> new TreeSet<>()).add(line);
    }

    /** A warning about the file as a whole. */
    void add(String cause) {
        lines.putIfAbsent(cause, new TreeSet<>());
    }

    /** Those about the whole file come first, and the rest in the order of their lines. */
    List<String> list() {
        return located().map(this::worded).toList();
    }

    private Stream<BadInput.Problem> located() {
        Stream<BadInput.Problem> shown = lines.entrySet().stream()
                .sorted(Comparator.comparingInt(entry ->
                        entry.getValue().isEmpty() ? 0 : entry.getValue().first()))
                .limit(MOST_SHOWN)
                .map(entry -> located(entry.getKey(), List.copyOf(entry.getValue())));
        int more = lines.size() - MOST_SHOWN;
        return Stream.of(
                        shown,
                        more > 0
                                ? Stream.of(new BadInput.Problem(source, 0, "and " + more + " more"))
                                : Stream.<BadInput.Problem>empty(),
                        parts.values().stream().flatMap(ImportWarnings::located))
                .flatMap(each -> each);
    }

    /** The first few of some things, in a sentence. */
    static String some(List<?> things, int most) {
        Stream<String> rest = things.size() > most ? Stream.of(things.size() - most + " more") : Stream.empty();
        return Names.listed(Stream.concat(things.stream().limit(most).map(String::valueOf), rest)
                .toList());
    }

    private BadInput.Problem located(String cause, List<Integer> at) {
        if (at.isEmpty()) {
            return new BadInput.Problem(source, 0, cause);
        }
        List<Integer> others = at.subList(1, at.size());
        String also = " (also on " + (others.size() == 1 ? "line " : "lines ") + some(others, MOST_LINES_SHOWN) + ")";
        return new BadInput.Problem(source, at.get(0), cause + (others.isEmpty() ? "" : also));
    }
}
