package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import vedette.host.mail.keys.Digest;

/** One party to a game by mail, with a home of his own, who does everything by the command line. */
final class Penfriend {
    final Terminal terminal;
    final String seat;
    final String game;
    private int files;

    Penfriend(Path parent, String name, String seat) throws IOException {
        terminal = new Terminal(Files.createDirectories(parent.resolve(name)));
        this.seat = seat;
        game = terminal.file("game.vedette");
    }

    Penfriend(Path parent, String seat) throws IOException {
        this(parent, seat, seat);
    }

    JsonNode start(Object scenario, String... options) {
        Stream<String> kind =
                seat.equals("umpire") ? Stream.of("--mail", "umpired") : Stream.of("--mail", "direct", "--seat", seat);
        return terminal.json(Stream.of(Stream.of("new", scenario.toString(), game), kind, Stream.of(options))
                .flatMap(words -> words)
                .toArray(String[]::new));
    }

    JsonNode view() {
        return terminal.json("view", game, "--seat", seat);
    }

    JsonNode play(String... commands) {
        return terminal.json(Stream.concat(Stream.of("do", game, "--seat", seat), Stream.of(commands))
                .toArray(String[]::new));
    }

    JsonNode auto() {
        return terminal.json("auto", game, "--seat", seat);
    }

    Path send(Penfriend to, String... options) {
        String out = terminal.file("file " + ++files);
        terminal.json(Stream.concat(Stream.of("mail", "send", game, "--to", to.seat, "--out", out), Stream.of(options))
                .toArray(String[]::new));
        return Path.of(out);
    }

    JsonNode receive(Path file) {
        return terminal.json("mail", "receive", file.toString(), game);
    }

    /** Receives a file that must be rejected for a reason, and must change nothing; and gives the message. */
    String rejects(Path file, int status, String reason) throws IOException {
        Map<Path, String> before = everything();
        Terminal.Run run = terminal.run("mail", "receive", file.toString(), game, "--json");
        assertThat(run.json().path("reason").asText()).as(run.toString()).isEqualTo(reason);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err().lines()).singleElement().asString().startsWith(file + ": ");
        assertThat(everything()).isEqualTo(before);
        return run.err();
    }

    /** Another computer, with a copy of all that is on this one. */
    Penfriend copy(Path parent, String name) throws IOException {
        Penfriend copy = new Penfriend(parent, name, seat);
        for (Path file : everything().keySet()) {
            Path target = copy.terminal.folder().resolve(terminal.folder().relativize(file));
            Files.createDirectories(target.resolveSibling("."));
            Files.copy(file, target);
        }
        copy.files = files;
        return copy;
    }

    /** The seat that an answer says must act; empty when the game is over. */
    static Optional<String> next(JsonNode answer) {
        return Terminal.texts(answer.path("waitingFor")).stream().findFirst();
    }

    private Map<Path, String> everything() throws IOException {
        Map<Path, String> found = new TreeMap<>();
        try (Stream<Path> all = Files.walk(terminal.folder())) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                found.put(file, Digest.of(Files.readAllBytes(file)));
            }
        }
        return found;
    }
}
