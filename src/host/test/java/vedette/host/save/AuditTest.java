package vedette.host.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.api.BadInput;
import vedette.api.play.Game;
import vedette.api.view.SeatView;
import vedette.engine.referee.Registry;
import vedette.host.game.TestHome;
import vedette.host.home.Home;

/** Journals that were changed by someone who knows the format, and who mended the hashes. */
class AuditTest {
    private TestHome desk;

    @BeforeEach
    void layOut(@TempDir Path folder) {
        desk = new TestHome(folder);
    }

    @Test
    void anHonestGamePasses() throws Exception {
        byte[] honest = desk.saved("note a", "undo", "roll", "done");
        forge("", "");
        assertThat(Files.size(desk.file())).isEqualTo(honest.length);
        assertThat(audit(1)).isEqualTo(new Audit.Report(4, 1, 0, List.of(), Audit.Extent.WHOLE));
    }

    @Test
    void aChangedDieFailsEvenUnderRulesThatCannotBeRun() throws Exception {
        desk.saved("roll");
        forge("(?<=\"result\":)\\d", "7");
        assertThat(audit(2).faults())
                .containsExactly(desk.file() + ":7: a die is not the one that the game's secret gives");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "value":"a"              | "value":"b"              | :7: the rules give the command another outcome
            "hexes":\\["0102"        | "hexes":["0101"          | :7: the rules give the command another outcome
            "verb":"roll"            | "verb":"cheat"           | :8: the rules refuse the command
            "verb":"roll"            | "verb":"dance"           | :8: the rules cannot play the command again
            "seat":"blue","verb":"n  | "seat":"grey","verb":"n  | :7: the rules refuse the command
            (roll","undoable":)false | $1true                   | :8: the rules give the command another outcome
            strength: 8              | strength: 9              | :6: the rules give the command another outcome
            """)
    void aChangedEntryFails(String from, String to, String fault) throws Exception {
        desk.saved("note a", "roll");
        forge(from, to);
        assertThat(audit(1).faults()).first().asString().contains(fault);
    }

    @Test
    void wordingIsNeverComparedAndOnlyWhatALaterRevisionPlaysOtherwiseIsUnaudited() throws Exception {
        desk.saved("note a", "roll");
        forge("Noted a", "Jotted a down");
        assertThat(audit(1)).isEqualTo(new Audit.Report(3, 1, 0, List.of(), Audit.Extent.WHOLE));
        forge("\"value\":\"a\"", "\"value\":\"b\"");
        assertThat(audit(2)).isEqualTo(new Audit.Report(3, 1, 1, List.of(), Audit.Extent.WHOLE));
    }

    @Test
    void aChangedSnapshotFailsAndOpeningTrustsItWithoutReadingEarlierEffects() throws Exception {
        desk.saved("note a", "fill", "fill", "fill", "fill");
        forge("(\"type\":\"snapshot\".*\"value\":)\"a\"", "$1\"b\"");
        assertThat(audit(1).faults()).singleElement().asString().contains("the snapshot is not the state");
        forge("\"value\":\"a\"", "\"value\":1.5");
        assertThat(TestHome.log(desk.home().read(desk.file()), "blue")).hasSize(5);
        assertThatThrownBy(() -> audit(1)).hasMessageContaining(":7: the save is damaged");
    }

    @Test
    void aSnapshotThatMiscountsALogFailsAndIsDamageOnceTheLogIsRead() throws Exception {
        desk.saved("note a", "fill", "fill", "fill", "fill");
        forge("(\"blue\":\\{\"length\":)", "$11");
        assertThat(audit(1).faults()).singleElement().asString().contains("the snapshot is not the state");
        Game game = desk.home().read(desk.file());
        assertThatThrownBy(() -> TestHome.log(game, "blue")).hasMessageContaining("does not count the dispatches");
    }

    @Test
    void aSnapshotOfFormatOneGivesTheSameViewsWithoutCountingTheLogs() throws Exception {
        desk.saved("note a", "fill", "fill", "fill", "fill", "note b");
        List<SeatView> views = TestHome.views(desk.home().read(desk.file()));
        forge(",\"logs\":.*\\]\\}\\}", "");
        assertThat(Files.readString(desk.file())).contains("snapshot").doesNotContain("logs");
        assertThat(TestHome.views(desk.home().read(desk.file()))).isEqualTo(views);
        assertThat(audit(1).faults()).isEmpty();
    }

    @Test
    void aRewordedRuleLeavesEveryEntryAudited() throws Exception {
        desk.saved("note a", "roll");
        try (Game game = new Home(TestHome.rules(2), desk.folder()).open(desk.file())) {
            TestHome.play(game, "blue", "note b");
            TestHome.play(game, "blue", "note c");
            assertThat(TestHome.log(game, "blue")).startsWith("Noted a").endsWith("Wrote b", "Wrote c");
        }
        assertThat(Files.readString(desk.file())).containsOnlyOnce("\"diary\":2");
        assertThat(audit(2)).isEqualTo(new Audit.Report(5, 1, 0, List.of(), Audit.Extent.WHOLE));
        assertThat(audit(1)).isEqualTo(new Audit.Report(5, 1, 0, List.of(), Audit.Extent.WHOLE));
        assertThat(Audit.of(desk.file(), new Registry(List.of())).unaudited()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "type":"undo"         | "type":"redo"          | :8: the save is damaged: the record's type is unknown
            "undoable":true       | "undoable":false       | :8: the save is damaged: it undoes what could not be undone
            "undoable":true       | "undoable":"yes"       | :7: the save is damaged: "undoable" holds the wrong kind
            "verb":"note"         | "verb" "note"          | :7: the save is damaged: it is not the JSON
            "hexes":\\["0102"     | "hexes":["x"           | :7: the save is damaged: a dispatch names something
            "secret":"0           | "secret":"x            | :4: the save is damaged: the secret
            size: 4 x 3           | size: 501 x 3          | :4: the save is damaged: map/field.map:1:
            "slice":"clock"       | "slice":"watch"        | the save is damaged: the game has no clock
            """)
    void aRecordThatMakesNoSenseIsDamage(String from, String to, String complaint) throws Exception {
        desk.saved("note a", "undo");
        forge(from, to);
        assertThatThrownBy(() -> desk.home().read(desk.file()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(complaint);
    }

    @Test
    void tooDeepANestIsRefused() throws Exception {
        desk.saved("note a");
        forge("\"value\":\"a\"", "\"value\":" + "[".repeat(100_000) + "]".repeat(100_000));
        assertThatThrownBy(() -> desk.home().read(desk.file())).hasMessageContaining("more than 64 levels");
    }

    private Audit.Report audit(int revision) {
        return Audit.of(desk.file(), TestHome.rules(revision));
    }

    /** Changes every match in the journal, and makes the hashes again as docs/saves.md describes. */
    private void forge(String pattern, String replacement) throws Exception {
        StringBuilder journal = new StringBuilder();
        String hash = "";
        for (String line :
                Files.readString(desk.file()).lines().skip(SaveHeader.LINES).toList()) {
            String rest = line.substring(line.indexOf(',') + 1).replaceAll(pattern, replacement) + "\n";
            hash = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest((hash + rest).getBytes(StandardCharsets.UTF_8)));
            journal.append("{\"hash\":\"").append(hash).append("\",").append(rest);
        }
        byte[] bytes = journal.toString().getBytes(StandardCharsets.UTF_8);
        Files.write(desk.file(), RecordChain.read(bytes, 0, bytes.length).asFile());
    }
}
