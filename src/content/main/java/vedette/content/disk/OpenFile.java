package vedette.content.disk;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file on disk, with any number of readers and one writer. Its bytes go through no channel, since interrupting a
 * thread would close one.
 */
public final class OpenFile implements Storage {
    /** Windows stops readers at a lock, so the locked byte lies far past the end. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /**
     * The files that this process has locked, by identity. On Unix, closing any descriptor of a file drops the
     * process's lock on it, so each has the descriptors of its readers, which stay open until the writer closes.
     */
    private static final Map<Object, List<Closeable>> LOCKED = new HashMap<>();

    private final Path path;
    private final Object identity;
    private final RandomAccessFile file;
    private final boolean writer;

    private boolean closed;

    /** Kept open until the writer closes, since closing it would drop the lock. */
    private @Nullable AsynchronousFileChannel disk;

    private OpenFile(Path path, Object identity, boolean writer) throws IOException {
        path.getFileSystem().provider().checkAccess(path, writer ? AccessMode.WRITE : AccessMode.READ);
        this.path = path;
        this.identity = identity;
        this.writer = writer;
        file = new RandomAccessFile(path.toFile(), writer ? "rw" : "r");
    }

    public static OpenFile toRead(Path path) throws IOException {
        return new OpenFile(path, identity(path), false);
    }

    /** Opens a file that exists, and locks out every other writer until it is closed or the process ends. */
    public static OpenFile toWrite(Path path) throws IOException {
        synchronized (LOCKED) {
            Object identity = identity(path);
            if (LOCKED.containsKey(identity)) {
                throw inUse(path);
            }
            OpenFile opened = new OpenFile(path, identity, true);
            try {
                if (opened.file.getChannel().tryLock(LOCKED_BYTE, 1, false) == null) {
                    throw inUse(path);
                }
                opened.disk = WholeFile.forcing(path);
            } catch (IOException e) {
                opened.file.close();
                throw e;
            }
            LOCKED.put(identity, new ArrayList<>());
            return opened;
        }
    }

    @Override
    public long size() throws IOException {
        return file.length();
    }

    @Override
    public byte[] read(int count) throws IOException {
        byte[] bytes = new byte[(int) Math.min(count, size())];
        file.seek(0);
        for (int filled = 0; filled < bytes.length; ) {
            int more = file.read(bytes, filled, bytes.length - filled);
            if (more < 0) {
                return Arrays.copyOf(bytes, filled);
            }
            filled += more;
        }
        return bytes;
    }

    @Override
    public void write(long position, byte[] bytes) throws IOException {
        file.seek(position);
        file.write(bytes);
    }

    @Override
    public void truncate(long size) throws IOException {
        file.setLength(size);
    }

    @Override
    public void force() throws IOException {
        Objects.requireNonNull(disk, "Only a writer forces").force(true);
        if (!isAt(path)) {
            throw new IOException("the file has been moved, replaced or deleted");
        }
    }

    @Override
    public boolean isAt(Path other) {
        try {
            return identity(other).equals(identity);
        } catch (IOException missing) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (LOCKED) {
            if (closed) {
                return;
            }
            closed = true;
            List<Closeable> descriptors = LOCKED.getOrDefault(identity, new ArrayList<>());
            descriptors.add(file);
            Optional.ofNullable(disk).ifPresent(descriptors::add);
            if (writer || !LOCKED.containsKey(identity)) {
                LOCKED.remove(identity);
                for (Closeable descriptor : descriptors) {
                    descriptor.close();
                }
            }
        }
    }

    private static Object identity(Path path) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (!Folders.isFile(path)) {
            throw new FileSystemException(path.toString(), null, "it is a folder or a device, not a file");
        }
        return attributes.fileKey() == null ? path.toRealPath() : attributes.fileKey();
    }

    /** Whether some program has a file open for writing. */
    public static boolean isLocked(Path path) {
        try {
            toWrite(path).close();
            return false;
        } catch (IOException e) {
            return isInUse(e);
        }
    }

    /** Whether a failure to open a file came of its being locked, and so may pass. */
    public static boolean isInUse(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(InUse.class::isInstance);
    }

    private static IOException inUse(Path path) {
        return new InUse(path);
    }

    private static final class InUse extends FileSystemException {
        private static final long serialVersionUID = 1L;

        InUse(Path path) {
            super(path.toString(), null, "it is in use by another Vedette window or command");
        }
    }
}
