package vedette.content.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/** Renames files, waiting for a virus scanner or a sync program that holds one for a moment, as on Windows they can. */
public final class Renames {
    private static final long FIRST_PAUSE_MILLIS = 10;
    private static final long LONGEST_PAUSE_MILLIS = 1_500;

    interface Attempt {
        void run() throws IOException;
    }

    private Renames() {}

    public static void move(Path from, Path to, CopyOption... options) throws IOException {
        FileNames.check(to);
        retry(() -> Files.move(from, to, options), to, millis -> LockSupport.parkNanos(millis * 1_000_000));
    }

    static void retry(Attempt attempt, Path to, LongConsumer pause) throws IOException {
        for (long millis = FIRST_PAUSE_MILLIS; ; millis *= 2) {
            try {
                attempt.run();
                return;
            } catch (FileSystemException failure) {
                // Java has a class for each other cause that it knows, and none for a sharing violation.
                boolean mayPass =
                        failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class;
                if (!mayPass || millis > LONGEST_PAUSE_MILLIS) {
                    throw failure instanceof AccessDeniedException ? explained(failure, to) : failure;
                }
                pause.accept(millis);
            }
        }
    }

    /** Windows says that access is denied to a file that is merely open. */
    private static FileSystemException explained(FileSystemException denied, Path to) {
        if (!Files.isWritable(Files.exists(to) ? to : to.toAbsolutePath().resolveSibling("."))) {
            return denied;
        }
        FileSystemException held = new FileSystemException(
                to.toString(),
                null,
                "another program has it open, such as a viewer, a virus scanner or a sync program");
        held.initCause(denied);
        return held;
    }
}
