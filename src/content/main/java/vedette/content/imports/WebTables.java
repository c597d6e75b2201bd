package vedette.content.imports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import vedette.api.BadInput;
import vedette.content.formats.Numerals;
import vedette.content.formats.TextFile;

/** The tables of a web page, or of a part of one that was copied. Nothing is fetched. */
final class WebTables {

    /** Stands for a line break, which the parser would turn into a space. */
    private static final String BREAK = "¶";

    private WebTables() {}

    static List<CellSheet> in(TextFile file) {
        Element page = Jsoup.parse(
                file.text().toLowerCase(Locale.ROOT).contains("<table") ? file.text() : "<table>" + file.text());
        page.select("sup.reference, sup:has(a), a.fnanchor, .pagenum, .mw-editsection, [style~=display:\\s*none]")
                .remove();
        page.select("td br, th br, td li, td p").before(BREAK);
        List<CellSheet> sheets = new ArrayList<>();
        SortedMap<String, String> headings = new TreeMap<>();
        for (Element part : page.select("h1, h2, h3, h4, h5, table")) {
            if (!part.nameIs("table")) {
                headings.tailMap(part.normalName()).clear();
                headings.put(part.normalName(), part.text());
            } else if (sheets.size() == CellSheet.MOST_SHEETS) {
                throw new BadInput(
                        file.source() + ": there are more tables than the limit of " + CellSheet.MOST_SHEETS);
            } else {
                List<String> titles = Stream.concat(
                                headings.values().stream(), part.select("> caption").eachText().stream())
                        .toList();
                sheets.add(CellSheet.of(
                        Path.of(file.source()), "table " + (sheets.size() + 1), titles, cells(part, file)));
            }
        }
        return sheets;
    }

    /** A cell that spans rows is repeated in each, unless it is a figure, which must count only once. */
    private static SortedMap<Integer, List<String>> cells(Element table, TextFile file) {
        List<Element> rows = table.select("> * > tr");
        if (rows.size() > CellSheet.MOST_ROWS) {
            throw CellSheet.tooLong(file.source());
        }
        List<SortedMap<Integer, String>> grid = Stream.<SortedMap<Integer, String>>generate(TreeMap::new)
                .limit(rows.size())
                .toList();
        for (int row = 0; row < rows.size(); row++) {
            int column = 0;
            for (Element cell : rows.get(row).select("> td, > th")) {
                while (grid.get(row).containsKey(column)) {
                    column++;
                }
                spread(cell, grid.subList(row, grid.size()), column);
            }
        }
        SortedMap<Integer, List<String>> cells = new TreeMap<>();
        for (SortedMap<Integer, String> row : grid) {
            cells.put(
                    cells.size() + 1,
                    IntStream.rangeClosed(0, row.isEmpty() ? -1 : row.lastKey())
                            .mapToObj(column -> row.getOrDefault(column, ""))
                            .toList());
        }
        return cells;
    }

    /** A merged cell's words stand in each of its rows, but a strength only in the first, or it would count twice. */
    private static void spread(Element cell, List<SortedMap<Integer, String>> rows, int column) {
        String text = cell.text().replaceAll("( ?" + BREAK + " ?)+", "\n").strip();
        int height = Math.min(span(cell, "rowspan"), rows.size());
        int width = Math.min(span(cell, "colspan"), CellSheet.MOST_COLUMNS - column + 1);
        boolean strength =
                height > 1 && text.length() > 1 && CellText.count(text).isPresent();
        for (int down = 0; down < height; down++) {
            for (int across = 0; across < width; across++) {
                rows.get(down).put(column + across, across > 0 || (down > 0 && strength) ? "" : text);
            }
        }
    }

    private static int span(Element cell, String way) {
        return Math.max(1, Numerals.whole(cell.attr(way)).orElse(1));
    }
}
