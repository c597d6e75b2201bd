package vedette.host.mail.game;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.mail.MailGame;
import vedette.api.mail.Person;
import vedette.content.disk.FileNames;
import vedette.content.disk.Folders;
import vedette.content.disk.WholeFile;
import vedette.content.json.JsonFields;
import vedette.content.json.JsonObject;
import vedette.content.json.JsonReader;
import vedette.content.json.JsonWriter;
import vedette.host.export.text.MailJson;
import vedette.host.keys.Sha256;

/**
 * How each of a home's games by mail stands, so that listing them opens none. Each save has a file of its own, since
 * several programs may be playing. It is a convenience, so no trouble with it ever stops a game.
 */
public final class MailIndex {
    private static final int NAME_DIGITS = 16;

    private final Path folder;

    public MailIndex(Path home) {
        folder = home.resolve("mail");
    }

    /** The latest first, less those whose saves have gone. */
    public List<MailGame> all() {
        try {
            return Folders.filesEnding(folder, ".json").stream()
                    .flatMap(file -> read(file, MailIndex::game).stream())
                    .filter(game -> Folders.isFile(game.file()))
                    .sorted(Comparator.comparingLong(
                                    (MailGame game) -> -game.file().toFile().lastModified())
                            .thenComparing(MailGame::file))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** The saves that a game's next file may go to: the one that sent the last, or else all that there are. */
    public List<Path> savesOf(String id) {
        List<Path> saves = all().stream()
                .filter(game -> game.id().equals(id))
                .map(MailGame::file)
                .toList();
        return sender(id).filter(saves::contains).map(List::of).orElse(saves);
    }

    public void note(MailGame game) {
        write(
                entry(game.file()),
                MailJson.of(game).with("file", absolute(game.file()).toString()).compact());
    }

    /** Remembers which save the game is played in, as against any copy of it that is opened. */
    public void noteSender(String id, Path save) {
        write(senderEntry(id), new JsonObject().with("file", absolute(save).toString()));
    }

    public void move(String id, Path from, Path to) {
        if (sender(id).equals(Optional.of(absolute(from)))) {
            noteSender(id, to);
        }
        try {
            Files.deleteIfExists(entry(from));
        } catch (IOException e) {
            // The old copy is listed too, which does no harm.
        }
    }

    /** The name and the address that this home's player last gave. */
    public Person player() {
        return read(folder.resolve("player"), MailIndex::person).orElse(Person.UNKNOWN);
    }

    public void notePlayer(Person player) {
        write(
                folder.resolve("player"),
                new JsonObject().with("name", player.name()).with("address", player.address()));
    }

    private Optional<Path> sender(String id) {
        return read(senderEntry(id), json -> Path.of(json.text("file")));
    }

    private void write(Path entry, JsonObject json) {
        byte[] bytes = JsonWriter.compact(json);
        try {
            if (!Files.exists(entry) || !Arrays.equals(bytes, Files.readAllBytes(entry))) {
                WholeFile.store(entry, bytes);
            }
        } catch (IOException e) {
            // The game itself is safe in its own file.
        }
    }

    private Path entry(Path file) {
        return folder.resolve(Sha256.of(absolute(file).toString()).substring(0, NAME_DIGITS) + ".json");
    }

    private Path senderEntry(String id) {
        return folder.resolve(FileNames.usable(Names.fold(id) + ".sender"));
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private static <T> Optional<T> read(Path entry, Function<JsonFields, T> reader) {
        try {
            return Optional.of(reader.apply(JsonReader.object(Files.readAllBytes(entry))));
        } catch (IOException | BadInput | InvalidPathException | NoSuchElementException e) {
            return Optional.empty();
        }
    }

    private static MailGame game(JsonFields json) {
        return new MailGame(
                json.text("id"),
                Path.of(json.text("file")),
                json.text("title"),
                Names.constant(MailGame.Kind.class, json.text("kind")).orElseThrow(),
                json.text("seat"),
                json.texts("correspondents"),
                json.texts("owedTo"),
                json.texts("waitingFor"),
                json.time("clock"),
                json.flag("over"),
                json.flag("live"),
                json.number("withUmpire"),
                Names.constant(MailGame.Condition.class, json.textOrEmpty("condition"))
                        .orElse(MailGame.Condition.IN_STEP),
                json.list(
                        "parties",
                        party -> new MailGame.Party(
                                party.text("seat"), person(party), party.flag("seated"), party.date("writtenOn"))));
    }

    private static Person person(JsonFields json) {
        return new Person(json.text("name"), json.text("address"));
    }
}
