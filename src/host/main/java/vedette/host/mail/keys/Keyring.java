package vedette.host.mail.keys;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.host.content.TextFile;
import vedette.host.disk.OpenFile;
import vedette.host.disk.Storage;
import vedette.host.disk.Trouble;
import vedette.host.disk.WholeFile;
import vedette.host.json.JsonObject;
import vedette.host.json.JsonReader;
import vedette.host.json.JsonWriter;
import vedette.host.json.Members;

/** The keys of a home: its own, which make themselves when first needed, and any brought from other computers. */
public final class Keyring {
    private static final String FORMAT = "vedette-keys";
    private static final String ENDING = ".keys";

    private final Path folder;

    public Keyring(Path home) {
        folder = home.resolve("keys");
    }

    /** The keys that new games are bound to. */
    public Identity own() {
        Path file = folder.resolve("own" + ENDING);
        if (!Files.exists(file)) {
            keep(file, Identity.fresh());
        }
        return read(file).get(0);
    }

    /** A damaged file is an error only if the key is in none of the others, since it may be the one that held it. */
    public Optional<Identity> find(String fingerprint) {
        List<BadInput> damaged = new ArrayList<>();
        for (Path file : files()) {
            try {
                for (Identity identity : read(file)) {
                    if (identity.address().fingerprint().equals(fingerprint)) {
                        return Optional.of(identity);
                    }
                }
            } catch (BadInput e) {
                damaged.add(e);
            }
        }
        if (!damaged.isEmpty()) {
            throw damaged.get(0);
        }
        return Optional.empty();
    }

    /** Writes every key to a new file. */
    public void exportTo(Path file) {
        List<Identity> identities =
                files().stream().flatMap(held -> read(held).stream()).toList();
        try {
            write(file, identities.isEmpty() ? List.of(own()) : identities);
        } catch (IOException e) {
            throw Trouble.writing(file, e);
        }
    }

    /** Adds the keys of an exported file, and counts those that were new. */
    public int importFrom(Path file) {
        int added = 0;
        for (Identity identity : read(file)) {
            String fingerprint = identity.address().fingerprint();
            if (find(fingerprint).isEmpty()) {
                keep(folder.resolve(fingerprint + ENDING), identity);
                added++;
            }
        }
        return added;
    }

    /** Whether a file begins as a file of keys does. */
    public static boolean holdsKeys(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (Storage storage = OpenFile.toRead(file)) {
            return new String(storage.read(64), StandardCharsets.ISO_8859_1).contains('"' + FORMAT + '"');
        }
    }

    private List<Path> files() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ENDING))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Trouble.reading(folder, e);
        }
    }

    private void keep(Path file, Identity identity) {
        try {
            Files.createDirectories(folder);
            write(file, List.of(identity));
        } catch (IOException e) {
            // Another program may have made the file a moment ago, and its keys then stand.
            if (!Files.isRegularFile(file)) {
                throw Trouble.writing(file, e);
            }
        }
    }

    private static void write(Path file, List<Identity> identities) throws IOException {
        JsonObject json = new JsonObject().with("format", FORMAT).with("keys", identities, Identity::json);
        WholeFile.createPrivate(file, (JsonWriter.indented(json) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static List<Identity> read(Path file) {
        byte[] text = TextFile.read(file).text().getBytes(StandardCharsets.UTF_8);
        try {
            Members json = JsonReader.object(text);
            List<Identity> identities = json.list("keys", Identity::read);
            if (!json.text("format").equals(FORMAT) || identities.isEmpty()) {
                throw new BadInput("it holds no keys");
            }
            return identities;
        } catch (BadInput e) {
            throw new BadInput(file + ": this is not a file of Vedette keys, or it is damaged: " + e.getMessage(), e);
        }
    }
}
