package vedette.host.save;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import vedette.host.disk.OpenFile;
import vedette.host.disk.Storage;
import vedette.host.disk.Trouble;
import vedette.host.disk.WholeFile;
import vedette.host.mail.keys.Identity;
import vedette.host.mail.keys.Keyring;
import vedette.host.mail.keys.Seal;

/** Adds commits to a save, whose lock it holds. A commit is on disk, whole, before the header admits it. */
public final class SaveWriter implements AutoCloseable {
    /** A locked save, and what it held when it was locked. */
    public record Opened(SaveWriter writer, Journal journal) {}

    private final Path file;
    private final Storage storage;
    private final Optional<Seal> seal;
    private Mark committed;
    private int spare;
    private SnapshotPace pace;
    private boolean spareInDoubt;

    SaveWriter(Storage storage, Journal journal) {
        this.storage = storage;
        file = journal.file();
        committed = journal.chain().after(Mark.START);
        spare = journal.header().spare();
        spareInDoubt = !journal.header().bothWhole();
        pace = SnapshotPace.START.after(journal.contents().lines());
        seal = journal.contents().seal();
    }

    /** Makes a save of one commit, under a name that must be free. */
    public static void create(Path file, List<SaveRecord> records) throws IOException {
        WholeFile.create(file, Chain.of(Chain.ROOT, records).asFile());
    }

    /** The records that begin a save by mail, with the binding before them and any seal that it calls for. */
    public static List<SaveRecord> bound(Binding binding, Identity holder, List<SaveRecord> records) {
        List<SaveRecord> kept = binding.seal(holder)
                .map(seal -> List.of(Chain.of(Chain.ROOT, records).sealed(seal)))
                .orElse(records);
        return Stream.concat(Stream.of(new SaveRecord.Bound(binding)), kept.stream())
                .toList();
    }

    /** Locks a save and reads it. Nothing in it changes before the first commit. */
    public static Opened open(Path file, Keyring keys) {
        return open(file, journal -> journal.heldBy(keys));
    }

    private static Opened open(Path file, UnaryOperator<Journal> unsealing) {
        try {
            Storage storage = OpenFile.toWrite(file);
            try {
                Journal journal = unsealing.apply(Journal.read(file, storage));
                return new Opened(new SaveWriter(storage, journal), journal);
            } catch (IOException | RuntimeException e) {
                storage.close();
                throw e;
            }
        } catch (IOException e) {
            throw Trouble.reading(file, e);
        }
    }

    public boolean wantsSnapshot() {
        return pace.isDue();
    }

    /**
     * Adds records, all or none.
     *
     * @throws UncheckedIOException if they could not be saved; the file then holds the game as it was
     */
    public void commit(List<SaveRecord> records) {
        Chain plain = Chain.of(seal.isPresent() ? Chain.ROOT : committed.head(), records);
        Chain chain = seal.map(key -> Chain.of(committed.head(), List.of(plain.sealed(key))))
                .orElse(plain);
        Mark next = chain.after(committed);
        try {
            if (next.length() > Journal.LARGEST) {
                throw new IOException("a save holds at most " + (Journal.LARGEST >> 20) + " MB");
            }
            dropUncommitted();
            storage.write(committed.length(), chain.bytes());
            storage.force();
            spareInDoubt = true;
            storage.write(Header.position(spare), Header.slot(next));
            storage.force();
        } catch (IOException failure) {
            throw failed(failure);
        }
        committed = next;
        spare = 1 - spare;
        spareInDoubt = false;
        pace = pace.after(plain.lines());
    }

    /** Writes the game to another file, in place of any that is not in use, and returns the writer of the copy. */
    public SaveWriter copyTo(Path target) {
        try {
            byte[] bytes = storage.read(committed.length());
            Chain chain = Chain.read(bytes, Header.SIZE, bytes.length);
            if (!chain.after(Mark.START).equals(committed)) {
                throw new IOException("another program has changed " + file);
            }
            if (Files.exists(target)) {
                // Taking the lock, and giving it back, shows that no game is being played there.
                OpenFile.toWrite(target).close();
            }
            WholeFile.replace(target, chain.asFile());
        } catch (IOException e) {
            throw Trouble.writing(target, e);
        }
        return open(target, copy -> seal.map(copy::unsealed).orElse(copy)).writer();
    }

    /** Whether a path leads to the file that is being written. */
    public boolean isAt(Path path) {
        return storage.isAt(path);
    }

    @Override
    public void close() {
        try {
            storage.close();
        } catch (IOException e) {
            // Every commit has been forced to the disk, so there is nothing left to lose.
        }
    }

    /** Takes away what a torn or failed write left: first any slot that points to it, then its bytes. */
    private void dropUncommitted() throws IOException {
        if (storage.size() < committed.length()) {
            throw new IOException("another program has cut the file short");
        }
        if (spareInDoubt) {
            storage.write(Header.position(spare), Header.slot(committed));
            storage.force();
            spareInDoubt = false;
        }
        if (storage.size() > committed.length()) {
            storage.truncate(committed.length());
        }
    }

    private UncheckedIOException failed(IOException failure) {
        try {
            dropUncommitted();
        } catch (IOException again) {
            failure.addSuppressed(again);
        }
        return new UncheckedIOException(
                file + ": the save failed, so nothing was played: " + Trouble.cause(failure), failure);
    }
}
