package vedette.content.maps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.MapBuilder;

/** Reads a map file's heading, and hands its other statements to the readers of grids and features. */
final class MapReader {
    private static final int LARGEST = 500;
    private static final int MOST_STATEMENTS = 50_000;
    private static final int LONGEST_NAME = 500;
    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,9}) ?(?:[x×,; ]|by) ?(\\d{1,9})[,; ]*");
    private static final List<String> ONCE = Stream.of(
                    List.of("id", "title", "size", "levels", "terrain", "relief"), GridStatements.KEYWORDS)
            .flatMap(List::stream)
            .toList();

    private final String source;
    private final MapFaults faults;
    private final Map<String, MapStatement> single = new HashMap<>();
    private final List<MapStatement> repeated = new ArrayList<>();

    MapReader(String source) {
        this.source = source;
        faults = new MapFaults(source);
    }

    BattleMap read(String text) {
        int count = 0;
        for (MapStatement statement : MapStatement.firstIn(text, MOST_STATEMENTS + 1)) {
            faults.limit(statement.line(), ++count, MOST_STATEMENTS, "statements, such as places and roads");
            faults.limit(statement.line(), statement.name().length(), LONGEST_NAME, "characters in a name");
            if (!ONCE.contains(statement.keyword())) {
                repeated.add(statement);
                continue;
            }
            MapStatement earlier = single.putIfAbsent(statement.keyword(), statement);
            if (earlier != null) {
                faults.add(
                        statement.line(),
                        "\"" + statement.keyword() + "\" is already given on line " + earlier.line() + ".");
            }
        }
        Grid grid = grid();
        String id = oneLine("id").orElse(source.replaceAll("^.*[/\\\\]|\\.[^./\\\\]*$", ""));
        MapBuilder builder =
                new MapBuilder(id.toLowerCase(Locale.ROOT), oneLine("title").orElse(id), grid);
        HexLabelReader labels = new HexLabelReader(grid, faults);
        FeatureReader features = new FeatureReader(builder, labels, faults);
        KindStatements.read(take(KindStatements.KEYWORDS), builder, faults);
        GridReader grids = new GridReader(builder, grid, faults);
        given("levels").ifPresent(grids::levels);
        given("terrain").ifPresent(grids::terrain);
        given("relief").ifPresent(grids::relief);
        builder.pictures(PictureStatements.read(take(PictureStatements.KEYWORDS), labels, faults));
        features.read(repeated);
        if (faults.any()) {
            throw faults.report();
        }
        return builder.build();
    }

    /** Nothing else can be checked without a size, so a fault here ends the reading. */
    private Grid grid() {
        MapStatement size = single.get("size");
        if (size == null) {
            faults.add(1, "the map has no size. Add a line such as \"size: 30 x 20\" (columns, then rows).");
            throw faults.report();
        }
        Matcher figures = SIZE.matcher(size.text());
        if (!figures.matches()) {
            faults.add(size.line(), MapFaults.quoted(size.text()) + " is not a size. Write columns x rows: 30 x 20.");
            throw faults.report();
        }
        int columns = Integer.parseInt(figures.group(1));
        int rows = Integer.parseInt(figures.group(2));
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > LARGEST) {
            faults.add(size.line(), "a map has from 1 x 1 to 500 x 500 hexes, not " + columns + " x " + rows + ".");
            throw faults.report();
        }
        return SheetStatements.read(
                take(SheetStatements.KEYWORDS), new GridStatements(this::given, faults).read(columns, rows), faults);
    }

    private Optional<String> oneLine(String keyword) {
        given(keyword).stream()
                .flatMap(statement -> statement.body().stream().skip(1))
                .forEach(extra -> faults.add(extra.line(), MapFaults.quoted(extra.text()) + " has no colon."));
        given(keyword)
                .ifPresent(statement -> faults.limit(
                        statement.line(), statement.text().length(), LONGEST_NAME, "characters in its " + keyword));
        return given(keyword).map(MapStatement::text).filter(text -> !text.isEmpty());
    }

    private Optional<MapStatement> given(String keyword) {
        return Optional.ofNullable(single.get(keyword));
    }

    /** Takes out the statements that one reader knows. */
    private List<MapStatement> take(List<String> keywords) {
        List<MapStatement> taken = repeated.stream()
                .filter(statement -> keywords.contains(statement.keyword()))
                .toList();
        repeated.removeIf(statement -> keywords.contains(statement.keyword()));
        return taken;
    }
}
