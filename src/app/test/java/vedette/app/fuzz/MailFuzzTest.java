package vedette.app.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.mail.MailGame;
import vedette.api.mail.Rejection;
import vedette.api.mail.TurnFiles;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Seat;
import vedette.app.cli.SmallBattle;
import vedette.bot.RandomPlayer;
import vedette.content.disk.OutputFiles;
import vedette.content.json.JsonReader;
import vedette.content.json.JsonWriter;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;
import vedette.host.keys.GameKey;
import vedette.host.keys.Identity;
import vedette.host.keys.Sha256;
import vedette.host.mail.MailService;
import vedette.host.mail.file.Envelope;
import vedette.host.mail.file.Rejected;

/** A damaged turn file, however well signed, leaves a game that opens, or is rejected and leaves the save alone. */
@Tag("soak")
class MailFuzzTest {
    private static final Registry REGISTRY = Registry.installed();
    private static final int SLIPS_A_FILE = 40;
    private static final int ROUNDS = 5;

    @TempDir
    private Path folder;

    private record Party(String seat, Home home, TurnFiles post, Path save) {}

    @Test
    void directGames() throws IOException, Rejected {
        play(new Fuzz("direct", 2000), MailGame.Kind.DIRECT, List.of("confederate", "union"));
    }

    @Test
    void umpiredGames() throws IOException, Rejected {
        play(new Fuzz("umpired", 2000), MailGame.Kind.UMPIRED, List.of(Seat.UMPIRE, "confederate", "union"));
    }

    @Test
    void keyFiles() throws IOException {
        Fuzz fuzz = new Fuzz("keys", 2000);
        Path file = folder.resolve("my.keys");
        party("owner").post().exportKeys(file);
        String good = Files.readString(file);
        TurnFiles post = party("heir").post();
        while (fuzz.wantsMore()) {
            String text = fuzz.mutator.jsonOrText(good);
            Files.write(file, text.getBytes(UTF_8));
            fuzz.attempt(text, () -> FileFuzzTest.passes(".*my\\.keys(:\\d+)?: .+", () -> post.importKeys(file)));
        }
        fuzz.finish();
    }

    /** The first seat starts each game, and exchanges files with the others. */
    private void play(Fuzz fuzz, MailGame.Kind kind, List<String> seats) throws IOException, Rejected {
        String battle = SmallBattle.writtenIn(folder).toString();
        for (long game = Fuzz.SEED * 1000; fuzz.wantsMore(); game++) {
            RandomPlayer player = new RandomPlayer(game);
            List<Party> all = seats.stream().map(this::party).toList();
            Party first = all.get(0);
            first.post()
                    .start(
                            new NewGame(battle, List.of(), List.of(), Map.of(), Optional.empty()),
                            kind,
                            Optional.of(first.seat()).filter(any -> kind == MailGame.Kind.DIRECT),
                            first.save())
                    .close();
            for (int round = 0; round < ROUNDS; round++) {
                for (Party other : all.subList(1, all.size())) {
                    if (round == ROUNDS - 2) {
                        try (Game behind = other.home().open(other.save())) {
                            other.post().askForCopy(behind);
                        }
                    }
                    String note = round < ROUNDS - 2 ? "Round " + round : "";
                    deliver(fuzz, player, first, other, note);
                    deliver(fuzz, player, other, first, note);
                }
            }
            for (Party party : all) {
                Files.delete(party.save());
            }
        }
        fuzz.finish();
    }

    private void deliver(Fuzz fuzz, RandomPlayer player, Party from, Party to, String note)
            throws IOException, Rejected {
        Path honest = folder.resolve("honest.vturn");
        try (Game game = from.home().open(from.save())) {
            for (int step = 0; step < 4 && !from.seat().equals(Seat.UMPIRE); step++) {
                SeatSession seat = game.seat(from.seat());
                seat.view().prompt().ifPresent(any -> seat.play(player.choose(seat)));
            }
            from.post().send(game, to.seat(), note, turn -> OutputFiles.write(honest, turn.bytes()));
        }
        Envelope envelope = Envelope.read(honest);
        Optional<Identity> reader = envelope.isOpen() ? Optional.empty() : Optional.of(keys(to));
        Identity writer = keys(from);
        String parcel = new String(JsonWriter.compact(envelope.open(reader).json()), UTF_8);
        byte[] before = bytes(to.save());
        Path file = folder.resolve("fuzzed.vturn");
        for (int slip = 0; slip < SLIPS_A_FILE; slip++) {
            String text;
            if (slip % 10 == 0) {
                text = fuzz.mutator.text(Files.readString(honest));
                Files.write(file, text.getBytes(UTF_8));
            } else if (slip % 10 == 1) {
                text = withCover(fuzz.mutator, Files.readString(honest), writer, file);
            } else {
                text = slip % 10 == 2 ? fuzz.mutator.text(parcel) : signed(fuzz.mutator.json(parcel), writer);
                Files.write(
                        file,
                        Envelope.write(
                                envelope.cover().orElseThrow(),
                                text.getBytes(UTF_8),
                                writer,
                                reader.map(Identity::address),
                                ""));
            }
            fuzz.attempt(text, () -> receives(to, file, before));
            Files.deleteIfExists(to.save());
            if (before.length > 0) {
                Files.write(to.save(), before);
            }
        }
        assertThat(to.post().receive(honest, to.save()).rejection().map(Rejection::reason))
                .isIn(Optional.empty(), Optional.of(Rejection.Reason.DUPLICATE), Optional.of(Rejection.Reason.FORKED));
    }

    private static boolean receives(Party party, Path file, byte[] before) throws IOException {
        Optional<Rejection> rejection = party.post().receive(file, party.save()).rejection();
        if (rejection.isEmpty()) {
            try (Game game = party.home().open(party.save())) {
                assertThat(game.seat(party.seat()).view().seat()).isEqualTo(party.seat());
            }
            return true;
        }
        assertThat(rejection.get().message()).startsWith(file + ": ");
        // A save notes a fork, so as to ask for a fresh copy.
        assertThat(rejection.get().reason() == Rejection.Reason.FORKED || Arrays.equals(bytes(party.save()), before))
                .as("the save is as it was after %s", rejection)
                .isTrue();
        return false;
    }

    /** Signs the sender's letters again, as they now are. */
    private static String signed(String parcel, Identity writer) {
        JsonNode root = Mutator.tree(parcel);
        for (JsonNode letter : root.path("letters")) {
            if (letter instanceof ObjectNode fields && letter.path("signature").isTextual()) {
                FileFuzzTest.passes(
                        ".+",
                        () -> fields.put(
                                "signature",
                                writer.sign(Sha256.of(
                                        JsonWriter.compact(JsonReader.object(Mutator.written(letter.path("body"))
                                                        .getBytes(UTF_8))
                                                .value())))));
            }
        }
        return Mutator.written(root);
    }

    /** Writes the file with a slip in its cover and a good signature, and gives that cover. */
    private static String withCover(Mutator mutator, String honest, Identity writer, Path file) throws IOException {
        String whole = new String(
                Base64.getMimeDecoder().decode(honest.substring(honest.indexOf('\n'))), StandardCharsets.ISO_8859_1);
        String cover = mutator.json(whole.substring(0, whole.indexOf('\n')));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes((cover + whole.substring(whole.indexOf('\n'), whole.length() - 64))
                .getBytes(StandardCharsets.ISO_8859_1));
        bytes.writeBytes(writer.sign(bytes.toByteArray()));
        String data = Base64.getEncoder().encodeToString(bytes.toByteArray());
        Files.writeString(file, "Vedette turn file, format 2, " + data.length() + " characters:\n" + data);
        return cover;
    }

    private static Identity keys(Party party) {
        try (Game game = party.home().open(party.save())) {
            return GameKey.parse(party.post().recoveryCode(game)).identity();
        }
    }

    private static byte[] bytes(Path save) throws IOException {
        return Files.exists(save) ? Files.readAllBytes(save) : new byte[0];
    }

    private Party party(String seat) {
        Home home = new Home(REGISTRY, folder.resolve(seat));
        return new Party(seat, home, new MailService(home), folder.resolve(seat + ".vedette"));
    }
}
