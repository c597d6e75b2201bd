package vedette.host.keys;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;
import vedette.content.disk.Renames;

/** The keys of a home: its own, which make themselves when first needed, and any brought from other computers. */
public final class Keyring {
    private static final String ENDING = ".keys";

    private final Path folder;
    private final Path own;

    public Keyring(Path home) {
        folder = home.resolve("keys");
        own = folder.resolve("own" + ENDING);
    }

    /** The keys from which those of new games are derived. */
    public Identity own() {
        if (!Files.exists(own)) {
            keep(own, new KeyFile(List.of(Identity.fresh()), List.of()));
        }
        return KeyFile.read(own).homes().stream()
                .findFirst()
                .orElseThrow(() -> new BadInput(own + ": it does not hold this computer's own keys"));
    }

    /** The keys of a home, by their fingerprint. */
    public Optional<Identity> find(String fingerprint) {
        return first(file -> file.homes().stream()
                .filter(home -> home.address().fingerprint().equals(fingerprint)));
    }

    /** A key for one seating in a game, whether it is derived from a home's keys or was kept. */
    public Optional<GameKey> find(String game, int seating, Predicate<GameKey> wanted) {
        return first(file -> Stream.concat(
                        file.homes().stream().map(home -> home.keyFor(game, seating)), file.games().stream())
                .filter(wanted));
    }

    /** A key that was kept, by its id. */
    public Optional<GameKey> kept(String id) {
        return sound().flatMap(file -> file.games().stream())
                .filter(key -> key.id().equals(id))
                .findFirst();
    }

    /** Adds one game's key, and says whether it is new. */
    public boolean keep(GameKey key) {
        boolean fresh = kept(key.id()).isEmpty();
        if (fresh) {
            keepInPlaceOfDamage(folder.resolve(key.id() + ENDING), new KeyFile(List.of(), List.of(key)));
        }
        return fresh;
    }

    /** Writes every key to a new file, this home's own first. */
    public void exportTo(Path file) {
        if (files().isEmpty()) {
            own();
        }
        List<KeyFile> all = files().stream().map(KeyFile::read).toList();
        try {
            new KeyFile(
                            all.stream().flatMap(held -> held.homes().stream()).toList(),
                            all.stream().flatMap(held -> held.games().stream()).toList())
                    .write(file);
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
    }

    /** Adds the keys of an exported file, and counts those that were new. They take the place of damaged ones. */
    public int importFrom(Path file) {
        KeyFile brought = KeyFile.read(file);
        int added = 0;
        for (Identity home : brought.homes()) {
            boolean held = sound().flatMap(keys -> keys.homes().stream())
                    .anyMatch(other -> other.address().equals(home.address()));
            if (!held || isDamaged(own)) {
                keepInPlaceOfDamage(
                        isDamaged(own) ? own : folder.resolve(home.address().fingerprint() + ENDING),
                        new KeyFile(List.of(home), List.of()));
                added++;
            }
        }
        return added + (int) brought.games().stream().filter(this::keep).count();
    }

    /** A damaged file is an error only if the key is in none of the others, since it may be the one that held it. */
    private <K> Optional<K> first(Function<KeyFile, Stream<K>> search) {
        Optional<K> found = sound().flatMap(search).findFirst();
        try {
            return found.or(
                    () -> files().stream().map(KeyFile::read).flatMap(search).findFirst());
        } catch (BadInput e) {
            throw new BadInput(e.getMessage() + "\nA backup replaces it: vedette keys import BACKUP", e);
        }
    }

    private Stream<KeyFile> sound() {
        return files().stream().flatMap(file -> readIfSound(file).stream());
    }

    private static Optional<KeyFile> readIfSound(Path file) {
        try {
            return Optional.of(KeyFile.read(file));
        } catch (BadInput damaged) {
            return Optional.empty();
        }
    }

    private static boolean isDamaged(Path file) {
        return Files.exists(file) && readIfSound(file).isEmpty();
    }

    private List<Path> files() {
        try {
            return Folders.filesEnding(folder, ENDING).stream()
                    .sorted(Comparator.comparing(file -> !file.equals(own)))
                    .toList();
        } catch (IOException e) {
            throw IoMessages.reading(folder, e);
        }
    }

    /** The damaged file is kept under another name, in case the backup was not of it. */
    private void keepInPlaceOfDamage(Path file, KeyFile keys) {
        try {
            if (isDamaged(file)) {
                Renames.move(file, Folders.freeName(file.resolveSibling(file.getFileName() + ".damaged"), ""));
            }
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
        keep(file, keys);
    }

    private void keep(Path file, KeyFile keys) {
        try {
            Files.createDirectories(folder);
            keys.write(file);
        } catch (IOException e) {
            // Another program may have made the file a moment ago, and its keys then stand.
            if (!Folders.isFile(file)) {
                throw IoMessages.writing(file, e);
            }
        }
    }
}
