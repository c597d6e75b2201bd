package vedette.host.mail;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import vedette.api.Names;
import vedette.api.mail.ReceiveResult;
import vedette.api.mail.Rejection;
import vedette.api.mail.TurnFiles;
import vedette.content.disk.FileNames;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;
import vedette.content.disk.WholeFile;
import vedette.host.keys.Seal;

/** The turn files of one game that wait in a home: for an earlier file, for later rules, or for an open window. */
final class KeptFiles {
    private static final String POINTER = ".path";

    private final Path folder;

    KeptFiles(Path home, String game) {
        folder = home.resolve("mail").resolve("kept").resolve(FileNames.usable(Names.fold(game)));
    }

    void keep(Path file, String id) {
        Path copy = folder.resolve(id + TurnFiles.ENDING);
        try {
            if (!Files.exists(copy)) {
                Files.createDirectories(folder);
                WholeFile.create(copy, Files.readAllBytes(file));
            }
        } catch (IOException e) {
            throw IoMessages.writing(copy, e);
        }
    }

    /** Offers each file until none is taken, since one may open the way for another. */
    List<ReceiveResult> offer(Function<Path, ReceiveResult> receive) {
        List<ReceiveResult> taken = new ArrayList<>();
        for (int before = -1; before < taken.size(); ) {
            before = taken.size();
            for (Path file : files(TurnFiles.ENDING)) {
                ReceiveResult arrival = receive.apply(file);
                if (arrival.accepted()) {
                    taken.add(arrival);
                }
                if (arrival.rejection()
                        .map(Rejection::reason)
                        .filter(KeptFiles::mayPass)
                        .isEmpty()) {
                    discard(file);
                }
            }
        }
        return taken;
    }

    /** Leaves word of a file for a window, and gives the place of that word, which goes when the window has read it. */
    Path point(Path file) {
        Path pointer = folder.resolve(Seal.freshSecret() + POINTER);
        try {
            Files.createDirectories(folder);
            WholeFile.create(pointer, file.toAbsolutePath().toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw IoMessages.writing(pointer, e);
        }
        return pointer;
    }

    List<Path> takePointers() {
        List<Path> files = new ArrayList<>();
        for (Path pointer : files(POINTER)) {
            try {
                files.add(Path.of(Files.readString(pointer)));
            } catch (IOException | InvalidPathException withdrawn) {
                // Its writer has given up waiting, and opens a window of its own.
            }
            discard(pointer);
        }
        return files;
    }

    /** Deletes a file, and says whether it was still there. */
    static boolean discard(Path file) {
        return file.toFile().delete();
    }

    private static boolean mayPass(Rejection.Reason reason) {
        return reason == Rejection.Reason.EARLY || reason == Rejection.Reason.OTHER_RULES;
    }

    private List<Path> files(String ending) {
        try {
            return Folders.filesEnding(folder, ending);
        } catch (IOException e) {
            throw IoMessages.reading(folder, e);
        }
    }
}
