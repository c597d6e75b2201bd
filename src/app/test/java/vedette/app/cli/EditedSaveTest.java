package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save whose hashes hold, but which holds what no Vedette writes. */
class EditedSaveTest {
    @TempDir
    private Path folder;

    private Terminal terminal;
    private String game;

    @BeforeEach
    void start() throws IOException {
        terminal = new Terminal(folder);
        game = terminal.file("game.vedette");
        terminal.text("new", SmallBattle.writtenIn(folder).toString(), game, "--seed", "1");
    }

    @Test
    void aSettingThatItsRuleDoesNotAllowIsNamed() throws IOException {
        String edited = edited("(\"time-cards.budget\":\")\\d+", "$1many");
        assertThat(terminal.error(2, "view", edited, "--seat", "union"))
                .contains(edited, "the setting time-cards.budget cannot be used");
    }

    @Test
    void theLackOfABaseRuleIsToldPlainly() throws IOException {
        assertThat(terminal.error(2, "view", edited("\"fire\":\\d+,", ""), "--seat", "union"))
                .contains("lacks a rule that it needs");
    }

    @Test
    void anAuditPlacesAnEffectThatCannotBeRead() throws IOException {
        terminal.text("do", game, "--seat", "umpire", "correct strength Archer 9 because of a slip");
        String edited = edited("(\"correct\".*?\"key\":\"Archer\".*?\"profile\":\\{)\"arm\"", "$1\"leg\"");
        assertThat(terminal.error(2, "verify", edited)).containsPattern("vedette:\\d+: the save is damaged: .*\"arm\"");
    }

    @Test
    void everyFaultOfAStoredTableNamesTheSave() throws IOException {
        String edited = edited("(\"table:morale/morale.csv\":\")[^\"]*", "$1Row,One,Two\\\\nA,1,2");
        assertThat(terminal.run("view", edited, "--seat", "union").err().lines())
                .hasSizeGreaterThan(1)
                .allMatch(line -> line.startsWith(edited + ": "));
    }

    private String edited(String pattern, String instead) throws IOException {
        Files.write(
                Path.of(game),
                EditedSave.changed(Files.readAllBytes(Path.of(game)), line -> line.replaceFirst(pattern, instead)));
        terminal.run("recover", game);
        return terminal.file("game-recovered.vedette");
    }
}
