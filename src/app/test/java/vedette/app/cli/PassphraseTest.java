package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Passphrases at one screen. */
class PassphraseTest {
    private static final String UNIONS = "--passphrase=Krzyżanowski's brigade";

    @TempDir
    private Path folder;

    private Terminal here;
    private String game;

    @BeforeEach
    void start() {
        here = new Terminal(folder);
        game = here.file("game.vedette");
    }

    @Test
    void nothingShowsAGuardedSeatWithoutItAndTheOtherSeatPlaysOn() throws IOException {
        guardUnion();
        assertThat(Files.readString(Path.of(game))).doesNotContain("Gamble").doesNotContainPattern("\\b0704\\b");
        for (String seat : List.of("union", "umpire")) {
            for (String command : List.of("view", "roster", "replay", "auto")) {
                assertThat(here.error(1, command, game, "--seat", seat)).contains("passphrase of union");
            }
        }
        here.error(1, "players", game, "--computer", "union");
        here.error(1, "passphrase", game, "--seat", "umpire", "--set=a way round");
        here.error(1, "passphrase", game, "--seat", "union", "--remove");
        here.error(1, "view", game, "--seat", "union", "--passphrase=a guess");

        assertThat(here.text("view", game, "--seat", "confederate")).contains("Union now has a passphrase");
        here.text("do", game, "--seat", "confederate", "resign");
        here.error(1, "view", game, "--seat", "union");
        assertThat(here.text("view", game, "--seat", "union", UNIONS)).contains("0704");
    }

    @Test
    void itAloneOpensTheGameOnAnotherComputerAndCannotBeEditedAway() throws IOException {
        guardUnion();
        Terminal elsewhere = new Terminal(Files.createDirectory(folder.resolve("elsewhere")));
        assertThat(elsewhere.error(1, "view", game, "--seat", "confederate")).contains("one of its passphrases");
        elsewhere.text("do", game, "--seat", "confederate", UNIONS, "done");
        elsewhere.text("verify", game);

        Path edited = Files.write(
                folder.resolve("edited.vedette"),
                EditedSave.changed(
                        Files.readAllBytes(Path.of(game)), line -> line.replace("\"union\":", "\"other\":")));
        here.run("recover", edited.toString());
        here.error(2, "view", here.file("edited-recovered.vedette"), "--seat", "union");

        here.text("passphrase", game, "--seat", "union", "--remove", UNIONS);
        assertThat(new Terminal(folder.resolve("third")).text("view", game, "--seat", "union"))
                .contains("0704");
    }

    @Test
    void aDesksPassphraseOfFormatOneNowGuardsTheUmpiresSeat() throws IOException {
        Files.copy(
                Path.of(System.getProperty("vedette.root"), "src/app/test/corpus/format-1/desk-passphrase.vedette"),
                Path.of(game));
        here.error(1, "view", game, "--seat", "umpire");
        here.text("do", game, "--seat", "union", "done");
        assertThat(Files.readString(Path.of(game))).doesNotContain("Gamble");
        assertThat(new Terminal(folder.resolve("elsewhere"))
                        .text("view", game, "--seat", "umpire", "--passphrase=seminary ridge"))
                .contains("Gamble", "Archer");
    }

    private void guardUnion() throws IOException {
        here.text("new", HiddenBattle.writtenIn(folder).toString(), game);
        here.text("do", game, "--seat", "union", HiddenBattle.BLUFF, "done");
        here.error(2, "passphrase", game, "--seat", "union", "--set=short");
        here.text("passphrase", game, "--seat", "union", UNIONS.replace("--passphrase", "--set"));
    }
}
