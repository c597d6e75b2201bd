package vedette.content.formats;

import java.util.List;
import java.util.function.Function;

/** The files that a scenario is read with: on disk and among the shipped ones, or in a saved bundle. */
interface ScenarioSources {
    /** The file that a reference means, or else a BadInput. {@code part} is the file's key in a bundle. */
    TextFile find(String part, ShippedFiles folder, String reference);

    /** What a reader makes of one of them. */
    default <T> T read(TextFile file, Function<TextFile, T> reader) {
        return reader.apply(file);
    }

    /** The ids of the tables that a scenario has without naming them. */
    default List<String> standardTables() {
        return ShippedFiles.TABLES.ids();
    }

    /** Whether the scenario may have no units, as the copy that a headquarters is sent has none. */
    default boolean mayBeRedacted() {
        return false;
    }

    /** Whether the files are a pack's, which its player cannot mend. */
    default boolean isPacked() {
        return false;
    }
}
