package vedette.host.sheets;

import java.io.IOException;
import java.nio.file.Path;
import vedette.api.BadInput;
import vedette.host.disk.Trouble;
import vedette.host.disk.WholeFile;
import vedette.host.save.Journal;

/** Writes a sheet or a picture, whole, and never over a game. */
public final class Export {
    private Export() {}

    public static void write(Path file, byte[] bytes) {
        try {
            if (Journal.isSave(file)) {
                throw new BadInput(file + ": this is a saved game, and will not be overwritten");
            }
            WholeFile.replace(file, bytes);
        } catch (IOException e) {
            throw Trouble.writing(file, e);
        }
    }
}
