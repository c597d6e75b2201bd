package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save whose hashes hold, but whose rules no Vedette would have chosen. */
class EditedRulesTest {
    @TempDir
    private Path folder;

    @Test
    void aSettingThatItsRuleDoesNotAllowIsNamed() throws IOException {
        assertThat(complaint("(\"time-cards.budget\":\")\\d+", "$1many"))
                .contains("game-recovered.vedette", "the setting time-cards.budget cannot be used");
    }

    @Test
    void theLackOfABaseRuleIsToldPlainly() throws IOException {
        assertThat(complaint("\"fire\":\\d+,", "")).contains("lacks a rule that it needs");
    }

    private String complaint(String pattern, String instead) throws IOException {
        Terminal terminal = new Terminal(folder);
        Path game = folder.resolve("game.vedette");
        terminal.text("new", SmallBattle.writtenIn(folder).toString(), game.toString(), "--seed", "1");
        Files.write(game, EditedSave.changed(Files.readAllBytes(game), line -> line.replaceFirst(pattern, instead)));
        terminal.run("recover", game.toString());
        return terminal.error(2, "view", terminal.file("game-recovered.vedette"), "--seat", "union");
    }
}
