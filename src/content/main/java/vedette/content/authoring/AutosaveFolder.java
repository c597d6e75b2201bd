package vedette.content.authoring;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;

/** An open battle's own folder, which is locked while it is in use. One that is found unlocked was left by a crash. */
final class AutosaveFolder implements AutoCloseable {
    /** Closing any channel to a file drops this process's lock on it, so we never open one that we hold. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;

    private AutosaveFolder(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static AutosaveFolder createIn(Path parent) {
        try {
            return claim(Files.createTempDirectory(Files.createDirectories(parent), "bench-"))
                    .orElseThrow(() -> new IOException("it cannot be locked"));
        } catch (IOException e) {
            throw IoMessages.writing(parent, e);
        }
    }

    /** Empty if it is in use, or gone. */
    static Optional<AutosaveFolder> claim(Path folder) {
        Path key = folder.toAbsolutePath().normalize();
        if (!HELD.add(key)) {
            return Optional.empty();
        }
        try {
            FileChannel lock =
                    FileChannel.open(key.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() != null) {
                return Optional.of(new AutosaveFolder(key, lock));
            }
            lock.close();
        } catch (IOException gone) {
            // Another window has just cleared it away.
        }
        HELD.remove(key);
        return Optional.empty();
    }

    Path folder() {
        return folder;
    }

    /** A folder inside, which is made if need be. */
    Path subfolder(String name) {
        try {
            return Files.createDirectories(folder.resolve(name));
        } catch (IOException e) {
            throw IoMessages.writing(folder, e);
        }
    }

    void clear(String name) {
        Folders.discard(folder.resolve(name));
    }

    /** Unlocks the folder, and leaves it as it is. */
    void release() {
        try {
            lock.close();
        } catch (IOException e) {
            // The lock goes with the process in any case.
        }
        HELD.remove(folder);
    }

    @Override
    public void close() {
        release();
        Folders.discard(folder);
    }
}
