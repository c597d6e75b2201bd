package vedette.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import vedette.api.BadInput;
import vedette.host.disk.Trouble;
import vedette.host.disk.WholeFile;
import vedette.host.json.JsonObject;
import vedette.host.save.Journal;

/** Writes what {@code --out} asks for, whole, and never over a game. */
final class OutputFile {
    private OutputFile() {}

    static Answer written(Path file, byte[] bytes) {
        try {
            if (Journal.isSave(file)) {
                throw new BadInput(file + ": this is a saved game, and will not be overwritten");
            }
            WholeFile.replace(file, bytes);
        } catch (IOException e) {
            throw Trouble.writing(file, e);
        }
        return new Answer(() -> List.of("Wrote " + file + "."), () -> new JsonObject().with("file", file.toString()));
    }
}
