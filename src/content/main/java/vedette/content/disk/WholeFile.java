package vedette.content.disk;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole under another name and then renames it, so that nobody ever finds half of one. */
public final class WholeFile {
    /** Contents that may be too large to hold in memory. It leaves the stream open. */
    @FunctionalInterface
    public interface Filling {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /** Makes a new file, or throws {@link FileAlreadyExistsException}. */
    public static void create(Path file, byte[] bytes) throws IOException {
        create(file, bytes, draftBeside(file));
    }

    /** The same, but only its owner can read it, from its first byte on, where the file system has such a notion. */
    public static void createPrivate(Path file, byte[] bytes) throws IOException {
        create(file, bytes, Files.createTempFile(file.toAbsolutePath().resolveSibling("."), ".vedette-", ".tmp"));
    }

    private static void create(Path file, byte[] bytes, Path draft) throws IOException {
        try {
            write(draft, out -> out.write(bytes));
            claim(file, draft);
        } finally {
            Folders.discard(draft);
        }
        forceFolder(file);
    }

    /** Makes a file, in place of any that has its name. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        replace(file, out -> out.write(bytes));
    }

    /** The same, in a folder that may have to be made first. */
    public static void store(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        replace(file, bytes);
    }

    public static void replace(Path file, Filling contents) throws IOException {
        FileNames.check(file);
        if (Files.exists(file) && !Folders.isFile(file)) {
            throw new FileSystemException(file.toString(), null, "it is a folder or a device, not a file");
        }
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path draft = draftBeside(target);
        try {
            write(draft, contents);
            Renames.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Folders.discard(draft);
        }
        forceFolder(target);
    }

    private static Path draftBeside(Path file) throws IOException {
        long name = ThreadLocalRandom.current().nextLong();
        return Files.createFile(file.resolveSibling(".vedette-" + Long.toHexString(name) + ".tmp"));
    }

    private static void write(Path draft, Filling contents) throws IOException {
        try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
            contents.writeTo(out);
        }
        try (AsynchronousFileChannel disk = forcing(draft)) {
            disk.force(true);
        }
    }

    /** On macOS only a channel's force reaches the disk. Of the channels, only this kind survives an interrupt. */
    static AsynchronousFileChannel forcing(Path file) throws IOException {
        return AsynchronousFileChannel.open(file, StandardOpenOption.WRITE);
    }

    /** A link, unlike a rename, fails if the name was taken a moment ago. Some file systems have no links. */
    private static void claim(Path file, Path draft) throws IOException {
        FileNames.check(file);
        try {
            Files.createLink(file, draft);
        } catch (FileSystemException | UnsupportedOperationException noLink) {
            Renames.move(draft, file);
        }
    }

    private static void forceFolder(Path file) {
        try (FileChannel folder = FileChannel.open(file.toAbsolutePath().resolveSibling("."))) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder, and journals the new name by itself.
        }
    }
}
