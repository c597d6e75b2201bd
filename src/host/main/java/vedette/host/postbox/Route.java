package vedette.host.postbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.host.disk.Trouble;
import vedette.host.disk.WholeFile;
import vedette.host.json.JsonObject;
import vedette.host.json.JsonReader;
import vedette.host.json.JsonWriter;
import vedette.host.json.Members;

/**
 * A game's way through a shared folder, as its home remembers it.
 *
 * @param due the seats whose file may not have reached the folder. A seat is listed before its file is made and struck
 *     off once it is written, so that neither a crash nor a full disk between the two loses a turn
 */
record Route(Path folder, List<String> due) {
    static Optional<Route> read(Path file) {
        try {
            Members json = JsonReader.object(Files.readAllBytes(file));
            return Optional.of(new Route(Path.of(json.text("folder")), json.texts("due")));
        } catch (NoSuchFileException | BadInput | InvalidPathException e) {
            // The game then shows that it has no folder, and choosing one again sends its last file again.
            return Optional.empty();
        } catch (IOException e) {
            throw Trouble.reading(file, e);
        }
    }

    Route owing(List<String> seats) {
        return new Route(
                folder, Stream.concat(due.stream(), seats.stream()).distinct().toList());
    }

    Route delivered(String seat) {
        return new Route(
                folder, due.stream().filter(other -> !other.equals(seat)).toList());
    }

    void write(Path file) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            WholeFile.replace(
                    file,
                    JsonWriter.compact(
                            new JsonObject().with("folder", folder.toString()).with("due", due)));
        } catch (IOException e) {
            throw Trouble.writing(file, e);
        }
    }
}
