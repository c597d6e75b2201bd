package vedette.content.formats;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The lines of a CSV file, as typed or as a spreadsheet saves it, before anything is known of their meaning. */
public final class Spreadsheet {
    private static final int MOST_LINES = 8000;
    private static final int MOST_COLUMNS = 100;
    private static final int LONGEST_LINE = 100_000;
    private static final int MOST_LINES_IN_A_CELL = 20;
    private static final int SAMPLE = 50;
    private static final CsvFactory CSV = new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES);
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern NO_DATA = Pattern.compile("[\\s,;|\"]*+|\"?sep=.*");
    private static final Pattern COMMENT = Pattern.compile("\\s*+\"?#");

    /** Why a row can have no cells. */
    public static final String BROKEN_QUOTES = "a quotation mark is not closed, or text follows it within its cell";

    /**
     * A row that holds something.
     *
     * @param line where it starts
     * @param cells none if its quotes are broken
     */
    public record Row(int line, String text, List<String> cells) {
        /** The number of cells, up to the last that holds anything. */
        public int width() {
            int width = cells.size();
            while (width > 0 && cells.get(width - 1).isEmpty()) {
                width--;
            }
            return width;
        }

        /** Whether only one cell holds anything, as in a title or a footnote. */
        public boolean isCaption() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count() == 1;
        }

        public boolean isComment() {
            return COMMENT.matcher(text).lookingAt();
        }
    }

    private final List<Row> lines = new ArrayList<>();
    private final FileProblems problems;

    public Spreadsheet(TextFile file, FileProblems problems) {
        this.problems = problems;
        int number = 0;
        for (Iterator<String> typed = file.unfenced().lines().iterator(); typed.hasNext(); ) {
            String line = typed.next();
            number++;
            if (line.length() > LONGEST_LINE) {
                throw problems.fatal(number, "this line is longer than the limit of 100,000 characters");
            }
            boolean closesCell = !lines.isEmpty() && hasOddQuote(line);
            if (!line.isEmpty() && (closesCell || !NO_DATA.matcher(line).matches())) {
                lines.add(new Row(number, line, List.of()));
            }
            if (lines.size() > MOST_LINES) {
                throw problems.fatal(number, "there are more rows than the limit of 5,000");
            }
        }
    }

    /** The separator that splits the most lines; a comma loses a tie, since it may be a decimal comma. */
    public char likeliestSeparator() {
        List<Row> sample =
                lines.stream().filter(line -> !line.isComment()).limit(SAMPLE).toList();
        char best = ',';
        long most = 1;
        for (char separator : SEPARATORS) {
            long split = sample.stream()
                    .filter(line -> line.text().indexOf(separator) >= 0
                            && cells(line.text(), separator).size() > 1)
                    .count();
            if (split >= most) {
                best = separator;
                most = split;
            }
        }
        return best;
    }

    /** The separator with which one of the first lines is a header that the caller knows. */
    public Optional<Character> separatorOf(Predicate<List<String>> isHeader) {
        return lines.stream()
                .limit(SAMPLE)
                .flatMap(line -> SEPARATORS.stream().filter(separator -> isHeader.test(cells(line.text(), separator))))
                .findFirst();
    }

    public List<Row> rows(char separator) {
        List<Row> rows = new ArrayList<>();
        for (int first = 0; first < lines.size(); ) {
            Row row = joined(first, first, separator);
            int last = row.cells().isEmpty() && !row.isComment() ? endOfCell(first) : first;
            Row whole = last == first ? row : joined(first, last, separator);
            if (whole.width() > MOST_COLUMNS && !whole.isComment()) {
                throw problems.fatal(row.line(), "this row has more cells than the limit of " + MOST_COLUMNS);
            }
            if (!NO_DATA.matcher(whole.text()).matches()) {
                rows.add(whole.width() > MOST_COLUMNS ? lines.get(first) : whole);
            }
            first = (whole.cells().isEmpty() ? first : last) + 1;
        }
        return rows;
    }

    /** The line that closes a quoted cell with line breaks in it; the same line, if none does. */
    private int endOfCell(int first) {
        return IntStream.range(first + 1, Math.min(lines.size(), first + MOST_LINES_IN_A_CELL))
                .filter(line -> hasOddQuote(lines.get(line).text()))
                .findFirst()
                .orElse(first);
    }

    private Row joined(int first, int last, char separator) {
        String text = lines.subList(first, last + 1).stream().map(Row::text).collect(Collectors.joining("\n"));
        return new Row(lines.get(first).line(), text, cells(text, separator));
    }

    private static boolean hasOddQuote(String line) {
        return line.chars().filter(character -> character == '"').count() % 2 == 1;
    }

    private static List<String> cells(String line, char separator) {
        List<String> cells = new ArrayList<>();
        try (CsvParser parser = CSV.createParser(line)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    cells.add(parser.getText().strip());
                }
            }
            return cells;
        } catch (IOException e) {
            return List.of();
        }
    }
}
