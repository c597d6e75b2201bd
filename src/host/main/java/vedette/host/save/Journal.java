package vedette.host.save;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import vedette.api.BadInput;
import vedette.api.play.Strength;
import vedette.content.disk.IoMessages;
import vedette.content.disk.OpenFile;
import vedette.content.disk.Storage;
import vedette.content.json.JsonFields;
import vedette.engine.referee.RuleChoice;

/** The committed records of a save, with every hash checked. A record is decoded only when it is asked for. */
public final class Journal {
    /** The most that a save may hold. */
    static final int LARGEST = 256 << 20;

    private final Path file;
    private final byte[] start;
    private final SaveHeader header;
    private final RecordChain chain;
    private final GameRecords contents;

    private Journal(Path file, byte[] start, SaveHeader header, RecordChain chain, GameRecords contents) {
        this.start = start;
        this.file = file;
        this.header = header;
        this.chain = chain;
        this.contents = contents;
    }

    /**
     * Reads a save without locking it, even while another program is adding to it.
     *
     * @throws BadInput if it is not a save, or is too large, too new, cut off or damaged
     */
    public static Journal read(Path file) {
        try (Storage storage = OpenFile.toRead(file)) {
            return read(file, storage);
        } catch (IOException e) {
            throw IoMessages.reading(file, e);
        }
    }

    static Journal read(Path file, Storage storage) throws IOException {
        if (storage.size() > LARGEST) {
            throw new BadInput(file + ": the file is too large: a save holds at most " + (LARGEST >> 20) + " MB");
        }
        // The header is read first: a writer advances it only over bytes that are already there.
        byte[] start = storage.read(SaveHeader.SIZE);
        SaveHeader header = header(file, start);
        int length = header.mark().length();
        // A slot that cannot be read may have been the later one, so every whole commit is then kept.
        byte[] bytes = storage.read(header.bothWhole() ? length : LARGEST);
        if (bytes.length < length) {
            throw new BadInput(file + ": the save is cut off: it has " + bytes.length + " of its " + length + " bytes");
        }
        RecordChain chain = RecordChain.read(bytes, SaveHeader.SIZE, bytes.length);
        CommitEnd end = chain.after(CommitEnd.START);
        if (end.length() < length) {
            throw damaged(file, chain.sound(), "the record does not match its hash");
        }
        if (end.length() == length && !end.equals(header.mark())) {
            throw damaged(file, chain.sound() - 1, "the last record is not the one that the header names");
        }
        return new Journal(file, start, header, chain, GameRecords.of(file, chain));
    }

    private static SaveHeader header(Path file, byte[] bytes) {
        String start = new String(bytes, StandardCharsets.ISO_8859_1);
        if (start.isEmpty()) {
            throw new BadInput(file + ": the file is empty, so it holds no game");
        }
        Optional<String> newer = SaveHeader.newerVersion(start);
        if (newer.isPresent()) {
            throw new BadInput(file + ": the save has format " + newer.get() + ", which needs a newer Vedette;"
                    + " this one reads up to format " + SaveHeader.VERSION);
        }
        if (!SaveHeader.isSigned(start)) {
            throw new BadInput(file + ":1: " + foreign(start));
        }
        if (bytes.length < SaveHeader.SIZE) {
            throw new BadInput(file + ": the save is cut off: it ends within its header, at byte " + bytes.length);
        }
        return SaveHeader.read(bytes)
                .orElseThrow(() -> new BadInput(file + ":2: the save is damaged: neither header slot can be read"));
    }

    private static String foreign(String start) {
        return start.replace("\0", "").contains(SaveHeader.OPENER)
                ? "the save is damaged: another program has changed its line ends or its encoding"
                : "the file is not a Vedette save, or its first line is damaged";
    }

    static BadInput damaged(Path file, int place, String cause) {
        return new BadInput(file + ":" + (SaveHeader.LINES + place + 1) + ": the save is damaged: " + cause);
    }

    /** The line of the file on which a record stands. */
    int lineOf(int index) {
        return SaveHeader.LINES + contents.place(index) + 1;
    }

    /** This journal with any seal opened. */
    public Journal unlocked(SaveLock lock) {
        return new Journal(file, start, header, chain, contents.unlocked(file, lock));
    }

    /** What keeps the save from other homes and other eyes, once it has been {@link #unlocked}. */
    public SaveLock lock() {
        return contents.lock();
    }

    /** Empty for a game at one screen. */
    public Optional<SeatBinding> binding() {
        return lock().binding();
    }

    /** The hash of the passphrase that the umpire's desk was given in format 1. */
    public Optional<String> deskLock() {
        return lastRecord(RecordFormat.DESK_LOCK, SaveRecord.DeskLock.class).map(SaveRecord.DeskLock::hash);
    }

    /** Hands over each record of the mail in turn. One that makes no sense to the reader is reported as damage. */
    public void readMail(Consumer<JsonFields> reader) {
        for (int index = 0; index < size(); index++) {
            if (isMail(index) && record(index) instanceof SaveRecord.UnreadMail mail) {
                try {
                    reader.accept(mail.members());
                } catch (BadInput e) {
                    throw damaged(index, e.problems().get(0));
                }
            }
        }
    }

    /** This journal as it would be with other records. */
    Journal holding(SaveLock lock, List<RecordLine> lines) {
        return new Journal(file, start, header, chain, GameRecords.of(lock, lines));
    }

    /** The seats that the computer now plays. */
    public Map<String, Strength> computerSeats() {
        return lastRecord(RecordFormat.COMPUTER, SaveRecord.ComputerSeats.class)
                .map(SaveRecord.ComputerSeats::seats)
                .orElse(Map.of());
    }

    public Path file() {
        return file;
    }

    int size() {
        return contents.lines().size();
    }

    SaveRecord record(int index) {
        return decode(index, Set.of());
    }

    /** The records from one place on. */
    List<SaveRecord> records(int from) {
        return decodeAll(from, size(), Set.of());
    }

    /** Those of a range without their dice and effects, which is much quicker. */
    List<SaveRecord> outlines(int from, int to) {
        return decodeAll(from, to, RecordFormat.BESIDE_THE_LOG);
    }

    /** The rules under which the last entry was made. */
    Optional<RuleChoice> rules() {
        return lastRecord(RecordFormat.RULES, SaveRecord.Rules.class).map(SaveRecord.Rules::choice);
    }

    /** Does some work with a record, and puts its line before any complaint: a codec does not know the line. */
    <T> T placing(int index, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInput e) {
            throw damaged(index, e.problems().get(0));
        }
    }

    boolean isMail(int index) {
        return contents.lines().get(index).isMail();
    }

    /** The index of the last record of a type; -1 if there is none. */
    int last(String type) {
        int index = size() - 1;
        while (index >= 0 && !contents.lines().get(index).isOf(type)) {
            index--;
        }
        return index;
    }

    /** The error for a record that has its hash, but makes no sense. */
    BadInput damaged(int index, String cause) {
        return damaged(file, contents.place(index), cause);
    }

    byte[] headerBytes() {
        return start.clone();
    }

    SaveHeader header() {
        return header;
    }

    GameRecords contents() {
        return contents;
    }

    RecordChain chain() {
        return chain;
    }

    private <R extends SaveRecord> Optional<R> lastRecord(String type, Class<R> kind) {
        return Optional.of(last(type))
                .filter(index -> index >= 0)
                .map(this::record)
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    private List<SaveRecord> decodeAll(int from, int to, Set<String> skipped) {
        IntFunction<SaveRecord> decoding = index -> decode(index, skipped);
        try {
            return IntStream.range(from, to).parallel().mapToObj(decoding).toList();
        } catch (BadInput anyOfThem) {
            // In order, so that it is the first damaged line that is named.
            return IntStream.range(from, to).mapToObj(decoding).toList();
        }
    }

    private SaveRecord decode(int index, Set<String> skipped) {
        return placing(
                index, () -> RecordFormat.read(contents.lines().get(index).json(skipped)));
    }
}
