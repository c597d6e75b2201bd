package vedette.host.home;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.play.Games;
import vedette.content.disk.Folders;
import vedette.content.disk.WholeFile;
import vedette.content.json.JsonFields;
import vedette.content.json.JsonObject;
import vedette.content.json.JsonReader;
import vedette.content.json.JsonWriter;

/** The list of games lately played in a home. It is a convenience, so no trouble with it ever stops a game. */
final class RecentGames {
    private static final int MOST = 20;

    private final Path list;

    RecentGames(Path home) {

        list = home.resolve("recent.json");
    }

    /** The latest first, less those whose files have gone. */
    List<Games.Recent> all() {
        try {
            return JsonReader.object(Files.readAllBytes(list)).list("games", RecentGames::read).stream()
                    .filter(game -> Folders.isFile(game.file()))
                    .toList();
        } catch (IOException | BadInput | InvalidPathException e) {
            return List.of();
        }
    }

    synchronized void note(Games.Recent game) {
        Games.Recent latest = new Games.Recent(absolute(game.file()), game.title(), game.clock(), game.over());
        store(Stream.concat(Stream.of(latest), without(game.file())).limit(MOST).toList());
    }

    synchronized void forget(Path file) {
        store(without(file).toList());
    }

    private Stream<Games.Recent> without(Path file) {
        return all().stream().filter(game -> !game.file().equals(absolute(file)));
    }

    private void store(List<Games.Recent> games) {
        try {
            if (!games.equals(all())) {
                WholeFile.store(list, JsonWriter.compact(new JsonObject().with("games", games, RecentGames::write)));
            }
        } catch (IOException e) {
            // The game itself is safe in its own file.
        }
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private static JsonObject write(Games.Recent game) {
        return new JsonObject()
                .with("file", game.file().toString())
                .with("title", game.title())
                .with("clock", game.clock())
                .with("over", game.over());
    }

    private static Games.Recent read(JsonFields json) {
        return new Games.Recent(Path.of(json.text("file")), json.text("title"), json.time("clock"), json.flag("over"));
    }
}
