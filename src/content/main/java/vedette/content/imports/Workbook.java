package vedette.content.imports;

import com.github.miachm.sods.SpreadSheet;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;

/** The visible sheets of an .xlsx or .ods file. A formula gives the value that was last worked out. */
final class Workbook {

    /** The libraries hold a part's strings in memory. */
    private static final int MOST_MEGABYTES_A_PART = 32;

    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)(\\[[^]]*])*[^\"0#\\[]*[dmyh][^0#]*");

    private Workbook() {}

    static List<CellSheet> sheets(Path path) {
        try (ForeignZip zip = new ForeignZip(path)) {
            boolean excel = zip.has("xl/workbook.xml");
            if (!excel && !zip.has("content.xml")) {
                throw new BadInput(path + ": this is a zip file, but not an .xlsx or .ods workbook or a VASSAL module");
            }
            for (String name : zip.names()) {
                zip.unpack(name, MOST_MEGABYTES_A_PART, OutputStream.nullOutputStream());
            }
            return excel ? excel(path) : openDocument(path);
        } catch (BadInput refused) {
            throw refused;
        } catch (IOException | RuntimeException e) {
            throw new BadInput(
                    path + ": the workbook is damaged (" + TextCleaner.cause(String.valueOf(e.getMessage()))
                            + "). Open it, and save it again",
                    e);
        }
    }

    private static List<CellSheet> excel(Path path) throws IOException {
        List<CellSheet> sheets = new ArrayList<>();
        try (ReadableWorkbook book = new ReadableWorkbook(path.toFile(), new ReadingOptions(true, true))) {
            for (Sheet sheet : few(
                    path,
                    book.getSheets()
                            .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                            .toList())) {
                SortedMap<Integer, List<String>> cells = new TreeMap<>();
                try (Stream<Row> rows = sheet.openStream()) {
                    rows.filter(row -> row.stream().anyMatch(cell -> !text(cell).isEmpty()))
                            .limit(CellSheet.MOST_ROWS + 1)
                            .forEach(row -> cells.put(
                                    row.getRowNum(),
                                    row.stream()
                                            .limit(2 * CellSheet.MOST_COLUMNS)
                                            .map(Workbook::text)
                                            .toList()));
                }
                sheets.add(CellSheet.of(path, sheet.getName(), List.of(), cells));
            }
        }
        return sheets;
    }

    /** A date must not pass for the number that Excel keeps it as. */
    private static String text(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) {
            return cell != null && cell.getType() == CellType.FORMULA ? "=" + cell.getFormula() : "";
        }
        if (cell.getValue() instanceof BigDecimal number && isDate(cell)) {
            LocalDateTime moment = LocalDate.of(1899, 12, 30)
                    .atStartOfDay()
                    .plusSeconds(
                            Math.round(number.doubleValue() * Duration.ofDays(1).toSeconds()));
            return text(number.intValue() == 0 ? moment.toLocalTime() : moment.toLocalDate());
        }
        return text(cell.getValue());
    }

    private static boolean isDate(Cell cell) {
        int builtIn = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        return (builtIn >= 14 && builtIn <= 22)
                || DATE_FORMAT
                        .matcher(Objects.requireNonNullElse(cell.getDataFormatString(), ""))
                        .matches();
    }

    private static List<CellSheet> openDocument(Path path) throws IOException {
        List<CellSheet> sheets = new ArrayList<>();
        for (com.github.miachm.sods.Sheet sheet : few(
                path,
                new SpreadSheet(path.toFile())
                        .getSheets().stream().filter(each -> !each.isHidden()).toList())) {
            SortedMap<Integer, List<String>> cells = new TreeMap<>();
            int width = Math.min(sheet.getMaxColumns(), 2 * CellSheet.MOST_COLUMNS);
            // A sheet may be formatted down to its millionth row.
            for (int row = 0; row < Math.min(sheet.getMaxRows(), 2 * CellSheet.MOST_ROWS) && width > 0; row++) {
                cells.put(
                        row + 1,
                        Stream.of(sheet.getRange(row, 0, 1, width).getValues()[0])
                                .map(Workbook::text)
                                .toList());
            }
            sheets.add(CellSheet.of(path, sheet.getName(), List.of(), cells));
        }
        return sheets;
    }

    private static <T> List<T> few(Path path, List<T> sheets) {
        if (sheets.size() > CellSheet.MOST_SHEETS) {
            throw new BadInput(path + ": there are more sheets than the limit of " + CellSheet.MOST_SHEETS);
        }
        return sheets;
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Number number) {
            return BigDecimal.valueOf(number.doubleValue()).stripTrailingZeros().toPlainString();
        }
        return value instanceof Duration time ? LocalTime.MIDNIGHT.plus(time).toString() : Objects.toString(value, "");
    }
}
