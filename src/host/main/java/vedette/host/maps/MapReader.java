package vedette.host.maps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vedette.api.map.BattleMap;
import vedette.api.map.MapBuilder;

/** Reads a map file's heading, and hands its other statements to the readers of grids and features. */
final class MapReader {
    private static final int LARGEST = 500;
    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,9}) ?(?:[x×,; ]|by) ?(\\d{1,9})[,; ]*");
    private static final List<String> HEADING = List.of("id", "title", "size");
    private static final List<String> GRIDS = List.of("levels", "terrain", "relief");

    private final String source;
    private final Faults faults;
    private final Map<String, Statement> single = new HashMap<>();

    MapReader(String source) {
        this.source = source;
        faults = new Faults(source);
    }

    BattleMap read(String text) {
        List<Statement> features = new ArrayList<>();
        for (Statement statement : Statement.allIn(text)) {
            if (!HEADING.contains(statement.keyword()) && !GRIDS.contains(statement.keyword())) {
                features.add(statement);
                continue;
            }
            Statement earlier = single.putIfAbsent(statement.keyword(), statement);
            if (earlier != null) {
                faults.add(
                        statement.line(),
                        "\"" + statement.keyword() + "\" is already given on line " + earlier.line() + ".");
            }
        }
        MapBuilder builder = blankMap();
        BattleMap blank = builder.build();
        GridReader grids = new GridReader(builder, blank, faults);
        given("levels").ifPresent(grids::levels);
        given("terrain").ifPresent(grids::terrain);
        given("relief").ifPresent(grids::relief);
        new FeatureReader(builder, blank, faults).read(features);
        if (faults.any()) {
            throw faults.report();
        }
        return builder.build();
    }

    /** Nothing else can be checked without a size, so a fault here ends the reading. */
    private MapBuilder blankMap() {
        Statement size = single.get("size");
        if (size == null) {
            faults.add(0, "the map has no size. Add a line such as \"size: 30 x 20\" (columns, then rows).");
            throw faults.report();
        }
        Matcher figures = SIZE.matcher(size.text());
        if (!figures.matches()) {
            faults.add(size.line(), Faults.quoted(size.text()) + " is not a size. Write columns x rows: 30 x 20.");
            throw faults.report();
        }
        int columns = Integer.parseInt(figures.group(1));
        int rows = Integer.parseInt(figures.group(2));
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > LARGEST) {
            faults.add(size.line(), "a map has from 1 x 1 to 500 x 500 hexes, not " + columns + " x " + rows + ".");
            throw faults.report();
        }
        String id = oneLine("id").orElse(source.replaceAll("^.*[/\\\\]|\\.[^./\\\\]*$", ""));
        return new MapBuilder(id.toLowerCase(Locale.ROOT), oneLine("title").orElse(id), columns, rows);
    }

    private Optional<String> oneLine(String keyword) {
        given(keyword).stream()
                .flatMap(statement -> statement.body().stream().skip(1))
                .forEach(extra -> faults.add(extra.line(), Faults.quoted(extra.text()) + " has no colon."));
        return given(keyword).map(Statement::text).filter(text -> !text.isEmpty());
    }

    private Optional<Statement> given(String keyword) {
        return Optional.ofNullable(single.get(keyword));
    }
}
