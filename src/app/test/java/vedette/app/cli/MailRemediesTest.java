package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.host.keys.GameKey;

/** Each accident of the manual's table, and what puts it right. */
class MailRemediesTest {
    @TempDir
    private Path folder;

    private Path battle;
    private MailParty union;
    private MailParty confederate;
    private MailParty umpire;

    @BeforeEach
    void layOut() throws IOException {
        battle = HiddenBattle.writtenIn(folder);
        union = new MailParty(folder, "union");
        confederate = new MailParty(folder, "confederate");
        umpire = new MailParty(folder, "umpire");
    }

    /** Up to the Confederate's first move. */
    private void beginDirect() {
        confederate.start(battle, "--with", Omens.ID);
        union.receive(confederate.send(union));
        union.turn(confederate, "done");
        confederate.turn(union, "done");
        confederate.receive(union.send(confederate));
    }

    private void beginUmpired(String... options) {
        umpire.start(
                battle,
                Stream.concat(Stream.of("--with", Omens.ID), Stream.of(options)).toArray(String[]::new));
        for (MailParty player : List.of(union, confederate)) {
            player.receive(umpire.send(player));
            player.turn(umpire, "done");
        }
        confederate.receive(umpire.send(confederate));
    }

    @Test
    void aSecondPlanFromABackupIsAnsweredWithACopyAndTheFirstStands() throws IOException {
        beginDirect();
        byte[] backup = confederate.backup();
        confederate.turn(union, "face Archer W", "done");
        confederate.goBackTo(backup);
        confederate.play("face Davis W", "done");

        assertThat(union.learnsFrom(confederate.send(union), 1, "forked")).contains("fresh copy");
        JsonNode restored = confederate.receive(union.send(confederate));
        assertThat(Terminal.texts(restored.path("remarks"))).containsExactly("restored");
        assertThat(confederate.view().path("dispatches").toString())
                .contains("Archer")
                .doesNotContain("Davis");
        MailGames.playOut(List.of(union, confederate));
        MailGames.assertSameEnd(List.of(union, confederate));
    }

    @Test
    void aSaveThatLearnsThatItIsStaleOffersNoMoveUntilItsCopyComes() throws IOException {
        beginDirect();
        byte[] backup = confederate.backup();
        confederate.turn(union, "face Archer W");
        confederate.goBackTo(backup);
        confederate.learnsFrom(union.send(confederate), 1, "forked");

        assertThat(confederate.view().path("actions")).isEmpty();
        assertThat(confederate.terminal.error(1, "do", confederate.game, "--seat", "confederate", "done"))
                .contains("older than the game");
        assertThat(Terminal.texts(union.receive(confederate.send(union)).path("remarks")))
                .containsExactly("copy-due");
        assertThat(MailParty.next(confederate.receive(union.send(confederate)))).contains("confederate");
    }

    @Test
    void theCodeAloneBringsASeatBackEvenAsAPlanForItIsInThePost() throws IOException {
        beginDirect();
        confederate.play("done", "done");
        Path neverArrives = confederate.send(union);
        MailParty moved = new MailParty(folder, "new computer", "union");
        moved.terminal.error(2, "mail", "restore", moved.game, "--out", folder + "/f");
        confederate.rejects(moved.restore("--code", GameKey.fresh().code()), 1, "other-game");

        confederate.terminal.json(
                "mail", "receive", moved.restore("--code", union.code()).toString());
        Files.delete(confederate.send(moved));
        assertThat(MailParty.next(moved.receive(confederate.send(moved)))).contains("union");
        union.receive(neverArrives);
        assertThat(moved.view().path("dispatches")).isEqualTo(union.view().path("dispatches"));
        MailGames.playOut(List.of(moved, confederate));
        MailGames.assertSameEnd(List.of(moved, confederate));
    }

    @Test
    @Tag("soak")
    void aCopyTakesThePlaceOfAnInvitationThatASubstituteTookByMistake() throws IOException {
        confederate.start(battle);
        Path invitation = confederate.send(union);
        union.receive(invitation);
        union.turn(confederate, HiddenBattle.BLUFF, "done");
        MailParty substitute = new MailParty(folder, "substitute", "union");
        confederate.receive(substitute.restore("--code", union.code()));
        substitute.receive(invitation);

        substitute.receive(confederate.send(substitute));
        assertThat(substitute.code()).isEqualTo(union.code());
        assertThat(substitute.view().path("counters").findValuesAsText("hex")).contains("0704");
    }

    @Test
    void anUmpireCatchesUpByThePlayersSignedPlansWithTheSameDice() throws IOException {
        beginUmpired();
        byte[] backup = umpire.backup();
        confederate.turn(umpire, "move Davis 0405", "done", "done");
        union.receive(umpire.send(union));
        union.turn(umpire, "face Gamble E", "done", "done");
        JsonNode truth = umpire.view();
        umpire.goBackTo(backup);

        Path request = umpire.restore();
        for (MailParty player : List.of(union, confederate)) {
            assertThat(umpire.mail().path("condition").asText()).isEqualTo("stale");
            player.receive(request);
            umpire.receive(player.send(umpire));
        }
        assertThat(umpire.view()).isEqualTo(truth);
        assertThat(umpire.owedTo()).containsExactly("confederate");
    }

    @Test
    void anUmpireReseatsASubstituteAndAllAreTold() throws IOException {
        beginUmpired();
        MailParty substitute = new MailParty(folder, "substitute", "confederate");
        confederate.terminal.error(1, "mail", "reseat", confederate.game, "--seat", "umpire");
        umpire.terminal.json("mail", "reseat", umpire.game, "--seat", "confederate");
        Path invitation = umpire.send(substitute);
        assertThat(substitute.terminal.text("mail", "show", invitation.toString(), "--decode"))
                .doesNotContain("Omen");

        confederate.play("done");
        assertThat(umpire.rejects(confederate.send(umpire), 1, "other-key")).contains("To tell its sender");
        substitute.receive(invitation);
        assertThat(substitute.view().path("counters")).isEmpty();
        umpire.receive(substitute.send(umpire));
        assertThat(MailParty.next(substitute.receive(umpire.send(substitute)))).contains("confederate");
        assertThat(Omens.in(substitute.view().toString()))
                .isEqualTo(Omens.in(confederate.view().toString()));
        assertThat(union.receive(umpire.send(union)).path("dispatches").toString())
                .contains("offered anew");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @Tag("soak")
    void anUmpireGetsBackAStandInsMoveWhetherOrNotItsSeatHasHeardOfIt(boolean heard) throws IOException {
        // With a seed, the computer thinks the same again.
        beginUmpired("--seed", "7");
        byte[] backup = umpire.backup();
        umpire.terminal.json("mail", "stand-in", umpire.game, "--seat", "confederate");
        union.receive(umpire.send(union));
        union.turn(umpire, "face Gamble E", "done", "done");
        umpire.terminal.json("mail", "stand-in", umpire.game, "--seat", "confederate");
        union.receive(umpire.send(union));
        union.turn(umpire, "standing all hold");
        if (heard) {
            confederate.receive(umpire.send(confederate));
        }
        JsonNode truth = umpire.view();

        umpire.goBackTo(backup);
        catchUp(umpire, umpire.restore(), confederate);
        assertThat(umpire.view().path("clock")).isEqualTo(truth.path("clock"));
        assertThat(umpire.view().path("counters")).isEqualTo(truth.path("counters"));
    }

    @Test
    @Tag("soak")
    void aSubstitutesCopyBringsBackThePlansOfTheSeatsEarlierPlayer() throws IOException {
        beginUmpired();
        confederate.turn(umpire, "move Davis 0405", "done", "done");
        umpire.terminal.json("mail", "reseat", umpire.game, "--seat", "confederate");
        MailParty substitute = new MailParty(folder, "substitute", "confederate");
        substitute.receive(umpire.send(substitute));
        umpire.receive(substitute.send(umpire));
        substitute.receive(umpire.send(substitute));
        union.receive(umpire.send(union));
        union.turn(umpire, "face Gamble E", "done", "done");

        MailParty moved = new MailParty(folder, "new computer", "umpire");
        catchUp(moved, moved.restore("--code", umpire.code()), substitute);
        assertThat(moved.view().path("clock")).isEqualTo(umpire.view().path("clock"));
        assertThat(moved.view().path("counters")).isEqualTo(umpire.view().path("counters"));
    }

    private void catchUp(MailParty behind, Path request, MailParty other) {
        for (MailParty player : List.of(union, other)) {
            player.receive(request);
            behind.receive(player.send(behind));
        }
    }

    @Test
    @Tag("soak")
    void aPlayerProvesHisSeatToARestoredSaveThatHasGivenItToARival() throws IOException {
        MailParty rival = new MailParty(folder, "rival", "union");
        confederate.start(battle);
        Path invitation = confederate.send(union);
        byte[] backup = confederate.backup();
        rival.receive(invitation);
        union.receive(invitation);
        union.turn(confederate, "done");
        confederate.turn(union, "done");
        confederate.goBackTo(backup);
        confederate.receive(rival.send(confederate));

        Terminal.Run refused = confederate.terminal.run(
                "mail", "receive", union.send(confederate).toString(), confederate.game, "--json");
        union.learnsFrom(Path.of(refused.json().path("reply").asText()), 1, "forked");
        confederate.receive(union.send(confederate));
        MailGames.playOut(List.of(union, confederate));
        MailGames.assertSameEnd(List.of(union, confederate));
        confederate.rejects(rival.send(confederate), 1, "other-key");
    }

    @Test
    @Tag("soak")
    void theLoserOfARaceMayTakeAnotherSeat() throws IOException {
        MailParty late = new MailParty(folder, "late", "union");
        umpire.start(battle);
        Path invitation = umpire.send(union);
        union.receive(invitation);
        late.receive(invitation);
        umpire.receive(union.send(umpire));
        Terminal.Run refused =
                umpire.terminal.run("mail", "receive", late.send(umpire).toString(), umpire.game, "--json");
        late.learnsFrom(Path.of(refused.json().path("reply").asText()), 1, "other-seat");

        late.receive(umpire.send(confederate));
        assertThat(umpire.receive(late.send(umpire)).path("from").asText()).isEqualTo("confederate");
    }

    @Test
    void nobodyCanReseatInADirectGame() {
        beginDirect();
        assertThat(confederate.terminal.error(1, "mail", "reseat", confederate.game, "--seat", "union"))
                .contains("only an umpire");
    }

    @Test
    void theComputerMakesOneMoveForAPlayerWhoIsAway() {
        beginUmpired();
        umpire.terminal.error(1, "mail", "stand-in", umpire.game, "--seat", "union");
        assertThat(MailParty.next(umpire.terminal.json("mail", "stand-in", umpire.game, "--seat", "confederate")))
                .contains("union");
        assertThat(union.receive(umpire.send(union)).path("dispatches").toString())
                .contains("The computer makes this move for Confederate");
        assertThat(umpire.terminal.json("players", umpire.game).path("computer"))
                .isEmpty();
    }

    @Test
    void aPlanThatIsSentBackCanBeChanged() {
        beginUmpired();
        confederate.play("face Archer W", "face Davis W");
        umpire.terminal.json(
                "mail", "return", confederate.send(umpire).toString(), umpire.game, "--note", "Backwards?");
        assertThat(umpire.view().path("dispatches").toString()).doesNotContain("Davis");

        JsonNode back = confederate.receive(umpire.send(confederate));
        assertThat(back.path("note").asText()).isEqualTo("Backwards?");
        assertThat(Terminal.texts(back.path("remarks"))).containsExactly("plan-returned");
        assertThat(Terminal.texts(confederate.turn(umpire, "undo", "done").path("orders")))
                .containsExactly("face Archer W", "done");
    }

    @Test
    void aRuleThatIsCorrectedInMidPostStrandsNothingAndAccusesNobody() throws IOException {
        beginDirect();
        confederate.turn(union, "done");
        Path underTheOldRule = union.send(confederate);
        confederate.install(2);
        assertThat(Terminal.texts(confederate.receive(underTheOldRule).path("remarks")))
                .containsExactly("unaudited");

        Path underTheNew = confederate.send(union, "--note", "Upgraded");
        assertThat(union.rejects(underTheNew, 1, "other-rules")).contains("later revision of omens", "Upgrade");
        Files.delete(underTheNew);
        union.install(2);
        MailGames.playOut(List.of(union, confederate));
        MailGames.assertSameEnd(List.of(union, confederate));
        JsonNode audit = union.terminal.json("verify", union.game);
        assertThat(audit.path("unaudited").asInt())
                .isPositive()
                .isLessThan(audit.path("checked").asInt());

        union.install(1);
        assertThat(union.terminal.error(2, "mail", "send", union.game, "--to", "confederate", "--out", folder + "/f"))
                .contains("later revision of omens");
    }

    @Test
    void aFileGoesToTheSaveThatSentTheLastAndOtherwiseThePlayerIsAsked() throws IOException {
        beginDirect();
        String backup = Files.copy(Path.of(union.game), folder.resolve("backup.vedette"))
                .toString();
        union.terminal.json("players", backup);
        confederate.play("face Archer W");
        Path file = confederate.send(union);
        assertThat(union.terminal
                        .json("mail", "show", file.toString())
                        .path("game")
                        .asText())
                .isEqualTo(union.game);

        String other =
                Files.move(Path.of(union.game), folder.resolve("other.vedette")).toString();
        union.terminal.json("players", other);
        assertThat(union.terminal.error(1, "mail", "receive", file.toString())).contains(backup, other);
    }

    @Test
    void aDamagedSaveIsMadeWholeAndSetAside() throws IOException {
        beginDirect();
        JsonNode before = confederate.view().path("counters");
        byte[] save = confederate.backup();
        confederate.goBackTo(Arrays.copyOf(save, 1000));
        union.receive(confederate.restore());
        confederate.receive(union.send(confederate));
        assertThat(confederate.view().path("counters")).isEqualTo(before);
        assertThat(Path.of(confederate.terminal.file("game-set-aside.vedette"))).hasSize(1000);
    }

    @Test
    void namesReachTheListAndTheDraftOfAReminder() throws IOException {
        confederate.start(
                battle, "--name", "Krzyżanowski", "--address", "player@example.org", "--title", "Night march");
        union.receive(confederate.send(union));
        union.terminal.error(2, "mail", "who", union.game, "--address", "no address");
        union.turn(confederate, "done");

        assertThat(union.terminal.text("mail", "list"))
                .containsPattern("Night march.*Waiting for Krzyżanowski since \\d+ \\w+\\.");
        assertThat(Path.of(union.terminal
                        .json("mail", "remind", union.game)
                        .get(0)
                        .path("draft")
                        .asText()))
                .content()
                .contains("<player@example.org>", "Subject: Reminder: Night march");
    }
}
