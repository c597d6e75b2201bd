package vedette.host.workshop;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import vedette.host.content.DraftReader;
import vedette.host.content.TextFile;

/**
 * One part of a battle as it was read.
 *
 * @param home its file, where saving is to change that file and not a copy
 * @param shipped whether a scenario may name it by its id, as long as it is unchanged
 */
record Original<T>(T value, String text, Bytes bytes, Optional<Path> home, boolean shipped) {
    static <T> Original<T> read(DraftReader.Part part, String reference, Path folder, Function<TextFile, T> reader) {
        Optional<Path> path =
                part.path(reference, folder).map(found -> found.toAbsolutePath().normalize());
        TextFile file = part.find(reference, folder);
        Bytes bytes = path.flatMap(Bytes::in).orElseGet(() -> Bytes.of(file.text()));
        return new Original<>(reader.apply(file), file.text(), bytes, path, path.isEmpty());
    }

    /** A part that is in no file yet. */
    static <T> Original<T> unwritten(T value, String text) {
        return new Original<>(value, text, Bytes.of(text), Optional.empty(), false);
    }

    Original<T> copy() {
        return new Original<>(value, text, bytes, Optional.empty(), shipped);
    }

    /** The file for a text: the very bytes if it is unchanged, and otherwise UTF-8 with the same line ends. */
    Bytes holding(String revised) {
        if (revised.equals(text)) {
            return bytes;
        }
        return Bytes.of(bytes.hasCarriageReturns() ? revised.replace("\n", "\r\n") : revised);
    }
}
