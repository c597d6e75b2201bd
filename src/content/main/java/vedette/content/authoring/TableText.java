package vedette.content.authoring;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftTree;
import vedette.content.formats.DraftReader;
import vedette.content.formats.TableLine;
import vedette.content.formats.TextFile;

/** A table's cells, to and from CSV. */
final class TableText {
    private TableText() {}

    /** A table that the reader refuses is taken cell by cell, so that one saved half-made opens again. */
    static DraftTree read(TextFile file) {
        try {
            return BattleDraft.cells(DraftReader.table(file));
        } catch (BadInput refused) {
            try (MappingIterator<List<String>> rows = new CsvMapper()
                    .readerForListOf(String.class)
                    .withFeatures(
                            CsvParser.Feature.WRAP_AS_ARRAY,
                            CsvParser.Feature.ALLOW_COMMENTS,
                            CsvParser.Feature.SKIP_EMPTY_LINES)
                    .readValues(file.text())) {
                return new DraftTree.Items(
                        rows.readAll().stream().map(DraftTree::ofWords).toList());
            } catch (IOException notCsv) {
                refused.addSuppressed(notCsv);
                throw refused;
            }
        }
    }

    /** The cells, under the comments of the text that they came from. */
    static String write(String original, DraftTree cells) {
        return Stream.concat(
                        original.lines().filter(line -> line.stripLeading().startsWith("#")),
                        cells.items().stream().map(row -> TableLine.of(row.words())))
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
