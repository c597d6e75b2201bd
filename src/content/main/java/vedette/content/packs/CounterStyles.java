package vedette.content.packs;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import vedette.api.BadInput;
import vedette.api.view.CounterStyle;
import vedette.content.disk.FileNames;
import vedette.content.disk.IoMessages;
import vedette.content.disk.WholeFile;
import vedette.content.formats.BattleFiles;
import vedette.content.formats.Content;
import vedette.content.formats.TextFile;

/** The player's own counter styles. Those that a battle brings stay when it goes, for the games that wear them. */
final class CounterStyles {
    static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,63}");

    private final Path folder;

    CounterStyles(Path home) {
        folder = home.resolve("counters");
    }

    Path folder() {
        return folder;
    }

    /** A shipped style, or else the player's, or else a grey one. */
    CounterStyle find(String id) {
        try {
            return ID.matcher(id).matches() && !Content.hasStyle(id)
                    ? Content.style(TextFile.read(file(id)))
                    : Content.style(id);
        } catch (BadInput | InvalidPathException absentOrUnreadable) {
            return Content.style(id);
        }
    }

    void keep(String id, String text) {
        try {
            WholeFile.store(file(id), text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw IoMessages.writing(file(id), e);
        }
    }

    private Path file(String id) {
        return folder.resolve(FileNames.usable(id + BattleFiles.STYLE_ENDING));
    }
}
