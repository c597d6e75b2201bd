package vedette.api.authoring;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;

/** Turns the files of other programs into Vedette's own: maps, orders of battle and charts. */
public interface Imports {

    /**
     * What came of a request.
     *
     * @param problems each with its place; none if there is a result
     */
    record Attempt(List<ImportChoice> choices, Optional<Imported> result, List<String> problems) {

        public Imported orThrow() {
            return result.orElseThrow(() -> new BadInput(problems));
        }
    }

    /** Converts some files, whose kind is told from what they hold. Nothing is written. */
    Attempt attempt(ImportRequest request);

    /** One file, with every choice left to the guess. */
    default Imported read(Path file) {
        return attempt(ImportRequest.of(List.of(file))).orThrow();
    }

    /** Writes the result whole, in place of any file of that name but a game or a source. A map's picture goes beside it. */
    void save(Imported imported, Path file);

    /** A file that holds what was pasted, until the program ends. */
    Path scratchFile(String pasted);
}
