package vedette.host.mail.transport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.content.disk.IoMessages;
import vedette.content.disk.WholeFile;
import vedette.content.json.JsonObject;
import vedette.content.json.JsonReader;
import vedette.content.json.JsonWriter;

/** The shared folder that a game's files go through, as its home remembers it. */
record SharedFolderChoice(Path folder) {
    static Optional<SharedFolderChoice> read(Path file) {
        try {
            return Optional.of(new SharedFolderChoice(
                    Path.of(JsonReader.object(Files.readAllBytes(file)).text("folder"))));
        } catch (NoSuchFileException | BadInput | InvalidPathException e) {
            // The game then shows that it has no folder, and choosing one again sends its last file again.
            return Optional.empty();
        } catch (IOException e) {
            throw IoMessages.reading(file, e);
        }
    }

    void write(Path file) {
        try {
            WholeFile.store(file, JsonWriter.compact(new JsonObject().with("folder", folder.toString())));
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
    }
}
