package vedette.host.home;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import vedette.content.disk.IoMessages;
import vedette.content.disk.WholeFile;
import vedette.host.game.HostedGame;
import vedette.host.keys.Sha256;

/** What a home keeps about a game that it hosts, outside the save. A copy of the game, or a new one in its place, has another. */
public final class HostingRecord {
    private final Home home;
    private final String name;

    public HostingRecord(Home home, HostedGame game) {
        this.home = home;
        try {
            name = Sha256.of(game.file().toRealPath() + " " + game.opening().secret());
        } catch (IOException e) {
            throw IoMessages.reading(game.file(), e);
        }
    }

    /** An Ed25519 signature is the same each time, and only this home can make it. */
    public String secret() {
        return home.keys().own().sign("The tokens of the hosted game " + name);
    }

    public Optional<byte[]> read() {
        try {
            return Files.exists(file()) ? Optional.of(Files.readAllBytes(file())) : Optional.empty();
        } catch (IOException e) {
            throw IoMessages.reading(file(), e);
        }
    }

    public void write(byte[] seats) {
        try {
            WholeFile.store(file(), seats);
        } catch (IOException e) {
            throw new UncheckedIOException(IoMessages.writing(file(), e).getMessage(), e);
        }
    }

    private Path file() {
        return home.home().resolve("hosted").resolve(name + ".json");
    }
}
