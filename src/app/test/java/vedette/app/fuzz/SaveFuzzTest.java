package vedette.app.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.BadInput;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.app.cli.SmallBattle;
import vedette.bot.RandomPlayer;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;
import vedette.host.keys.Sha256;
import vedette.host.save.Audit;

/** A damaged save, even one whose hashes hold, passes its audit and is shown, or is refused by name and left alone. */
@Tag("soak")
class SaveFuzzTest {
    private static final int HEADER_LINES = 3;

    @TempDir
    private Path folder;

    @Test
    void saves() throws IOException {
        Fuzz fuzz = new Fuzz("saves", 1500);
        Home home = new Home(Registry.installed(), folder.resolve("home"));
        Path file = folder.resolve("game.vedette");
        RandomPlayer player = new RandomPlayer(Fuzz.SEED);
        try (Game game = home.start(
                new NewGame(
                        SmallBattle.writtenIn(folder).toString(),
                        List.of(),
                        List.of(),
                        Map.of(),
                        Optional.of(Fuzz.SEED)),
                file)) {
            for (int step = 0; step < 20 && !game.waitingFor().isEmpty(); step++) {
                SeatSession seat = game.seat(game.waitingFor().get(0));
                assertThat(seat.play(player.choose(seat))).isEmpty();
            }
        }
        String good = Files.readString(file);
        while (fuzz.wantsMore()) {
            String text = fuzz.mutator.below(10) == 0 ? fuzz.mutator.text(good) : rehashed(good, fuzz.mutator);
            Files.write(file, text.getBytes(UTF_8));
            fuzz.attempt(text, () -> {
                boolean read = FileFuzzTest.passes(".*game\\.vedette.*: .+", () -> {
                    Audit.Report audit = home.audit(file);
                    if (!audit.passed()) {
                        throw new BadInput(audit.faults());
                    }
                    try (Game game = home.open(file)) {
                        if (audit.unaudited() == 0) {
                            assertThat(game.seatsHeld().stream()
                                            .map(seat -> game.seat(seat).view()))
                                    .isNotEmpty();
                        }
                    }
                });
                assertThat(file).hasBinaryContent(text.getBytes(UTF_8));
                return read;
            });
        }
        fuzz.finish();
    }

    /** The save with a slip in one record, and the hashes and header that go with it. */
    private static String rehashed(String good, Mutator mutator) {
        List<String> lines = good.lines().toList();
        int slip = HEADER_LINES + mutator.below(lines.size() - HEADER_LINES);
        StringBuilder records = new StringBuilder();
        String hash = "";
        for (int line = HEADER_LINES; line < lines.size(); line++) {
            String json = "{" + lines.get(line).substring(lines.get(line).indexOf(',') + 1);
            String rest = (line == slip ? mutator.json(json) : json).substring(1) + "\n";
            hash = Sha256.of(hash + rest);
            records.append("{\"hash\":\"").append(hash).append("\",").append(rest);
        }
        String fields = "{\"length\":" + (good.indexOf("{\"hash\"") + records.length()) + ",\"head\":\"" + hash + "\"";
        CRC32 sum = new CRC32();
        sum.update(fields.getBytes(UTF_8));
        String slot = String.format(Locale.ROOT, "%-127s", fields + ",\"crc\":" + sum.getValue() + "}") + "\n";
        return lines.get(0) + "\n" + slot + slot + records;
    }
}
