package vedette.host.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.session.MailGame;
import vedette.host.disk.WholeFile;
import vedette.host.json.JsonReader;
import vedette.host.json.JsonWriter;
import vedette.host.json.Members;
import vedette.host.mail.keys.Digest;
import vedette.host.report.MailJson;

/**
 * How each of a home's games by mail stands, so that listing them opens none. Each game has a file of its own, since
 * several programs may be playing. It is a convenience, so no trouble with it ever stops a game.
 */
final class MailList {
    private static final int NAME_DIGITS = 16;

    private final Path folder;

    MailList(Path home) {
        folder = home.resolve("mail");
    }

    /** The latest first, less those whose saves have gone. */
    List<MailGame> all() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .flatMap(file -> read(file).stream())
                    .filter(game -> Files.isRegularFile(game.file()))
                    .sorted(Comparator.comparingLong(
                                    (MailGame game) -> -game.file().toFile().lastModified())
                            .thenComparing(MailGame::file))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    void note(MailGame game) {
        Path entry = entry(game.file());
        byte[] json = JsonWriter.compact(MailJson.of(game)
                .with("file", game.file().toAbsolutePath().normalize().toString()));
        try {
            if (!Files.exists(entry) || !Arrays.equals(json, Files.readAllBytes(entry))) {
                Files.createDirectories(folder);
                WholeFile.replace(entry, json);
            }
        } catch (IOException e) {
            // The game itself is safe in its own file.
        }
    }

    void forget(Path file) {
        try {
            Files.deleteIfExists(entry(file));
        } catch (IOException e) {
            // The old copy is listed too, which does no harm.
        }
    }

    private Path entry(Path file) {
        return folder.resolve(
                Digest.of(file.toAbsolutePath().normalize().toString()).substring(0, NAME_DIGITS) + ".json");
    }

    private static Optional<MailGame> read(Path entry) {
        try {
            Members json = JsonReader.object(Files.readAllBytes(entry));
            return Names.constant(MailGame.Kind.class, json.text("kind"))
                    .map(kind -> new MailGame(
                            json.text("id"),
                            Path.of(json.text("file")),
                            json.text("title"),
                            kind,
                            json.text("seat"),
                            json.texts("correspondents"),
                            json.texts("owedTo"),
                            json.texts("waitingFor"),
                            json.time("clock"),
                            json.flag("over"),
                            json.flag("live"),
                            json.number("withUmpire")));
        } catch (IOException | BadInput | InvalidPathException e) {
            return Optional.empty();
        }
    }
}
