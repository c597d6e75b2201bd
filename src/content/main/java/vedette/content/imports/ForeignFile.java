package vedette.content.imports;

import java.nio.file.Path;
import java.util.Optional;
import vedette.content.formats.TextFile;

/**
 * A file to import, read once.
 *
 * @param text none for a workbook or a module
 */
record ForeignFile(Path path, Optional<TextFile> text) {

    static ForeignFile read(Path path) {
        boolean binary = ForeignZip.isOne(path) || CellSheet.isOldWorkbook(path);
        return new ForeignFile(path, binary ? Optional.empty() : Optional.of(TextFile.read(path)));
    }
}
