package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UmpiredMailTest {
    @TempDir
    private Path folder;

    /** An umpire and two players, who have their invitations. */
    private record Party(MailParty umpire, MailParty union, MailParty confederate) {
        static Party in(Path folder) throws IOException {
            Party party = new Party(
                    new MailParty(folder, "umpire"),
                    new MailParty(folder, "union"),
                    new MailParty(folder, "confederate"));
            party.umpire.start(HiddenBattle.writtenIn(folder), "--seed", "7");
            party.union.receive(party.umpire.send(party.union));
            party.confederate.receive(party.umpire.send(party.confederate));
            party.umpire.receive(party.confederate.send(party.umpire));
            return party;
        }

        void turn(MailParty player, String... commands) {
            player.play(commands);
            umpire.receive(player.send(umpire));
        }

        /** Sends a seat its reply, and gives all that is in it, less the game's id and the paths of this test. */
        String told(MailParty player) {
            Path file = umpire.send(player);
            ObjectNode decoded = (ObjectNode) player.terminal.json("mail", "show", file.toString(), "--decode");
            player.receive(file);
            return decoded.without(List.of("id", "game")).toString().replaceAll("\"(nonce|signature)\":\"[^\"]*\"", "");
        }
    }

    @Test
    void aPlayersDecodedFilesAreTheSameInTwinGames() throws IOException {
        Party idle = Party.in(folder.resolve("idle"));
        Party busy = Party.in(folder.resolve("busy"));
        idle.turn(idle.union(), HiddenBattle.BLUFF, "done");
        busy.turn(busy.union(), "standing Gamble hold", "dummy Buford infantry 0704", "standing all range 2", "done");
        assertThat(busy.told(busy.union())).isNotEqualTo(idle.told(idle.union()));
        for (String[] plan : List.of(new String[] {"done"}, new String[] {"move Davis 0405", "done"})) {
            assertThat(busy.told(busy.confederate()))
                    .isEqualTo(idle.told(idle.confederate()))
                    .contains("effects");
            idle.turn(idle.confederate(), plan);
            busy.turn(busy.confederate(), plan);
        }
        assertThat(busy.told(busy.confederate())).isEqualTo(idle.told(idle.confederate()));
        idle.told(idle.union());
        busy.told(busy.union());
        idle.turn(idle.union(), "done");
        busy.turn(busy.union(), "face Gamble E", "face Gamble NW", "done");
        assertThat(busy.told(busy.confederate()))
                .isEqualTo(idle.told(idle.confederate()))
                .contains("dispatches");
        assertThat(Files.readAllLines(Path.of(busy.confederate().game)))
                .hasSameSizeAs(Files.readAllLines(Path.of(idle.confederate().game)));
    }

    @Test
    void aRewindReachesEveryPlayerAndAPlanThatCrossesItLosesNothing() throws IOException {
        Party party = Party.in(folder);
        JsonNode opening = party.union().view().get("counters");
        party.turn(party.union(), "done");
        party.told(party.confederate());
        party.turn(party.confederate(), "done");
        party.told(party.confederate());
        party.told(party.union());
        party.confederate().play("move Davis 0405", "done");
        Path inThePost = party.confederate().send(party.umpire());

        party.umpire().play("rewind entry 1 because the set-up was wrong");
        assertThat(party.umpire().owedTo()).contains("union", "confederate");
        JsonNode rewound = party.umpire().view().get("counters");
        party.umpire().receive(inThePost);
        assertThat(party.umpire().view().get("counters")).isEqualTo(rewound);

        for (MailParty player : List.of(party.union(), party.confederate())) {
            party.told(player);
            assertThat(player.view().get("dispatches").toString()).contains("the set-up was wrong");
        }
        assertThat(party.union().view().get("counters")).isEqualTo(opening);
        party.turn(party.union(), "done");
        party.umpire().terminal.text("verify", party.umpire().game);
    }

    @Test
    void anInvitationHoldsNothingThatWasDealtAndOneKeyHoldsOneSeat() throws IOException {
        MailParty umpire = new MailParty(folder, "umpire");
        MailParty first = new MailParty(folder, "a");
        umpire.start("blind-valley");
        Path invitation = umpire.send(first);
        assertThat(first.terminal.text("mail", "show", invitation.toString(), "--decode"))
                .contains("letters")
                .doesNotContain("\"effects\"", "\"dispatches\"");
        first.receive(invitation);
        umpire.receive(first.send(umpire));
        assertThat(first.receive(umpire.send(first)).path("dispatches")).isNotEmpty();

        MailParty second = new MailParty(folder, "b");
        Files.copy(
                Path.of(first.terminal.file("home/keys/own.keys")),
                Files.createDirectories(Path.of(second.terminal.file("home/keys")))
                        .resolve("own.keys"));
        second.receive(umpire.send(second));
        assertThat(umpire.rejects(second.send(umpire), 1, "other-key")).contains("keys that hold another");
    }

    @Test
    void aFileThatCouldNotBeWrittenStaysDue() throws IOException {
        MailParty umpire = new MailParty(folder, "umpire");
        String id = umpire.start(HiddenBattle.writtenIn(folder))
                .path("mail")
                .path("id")
                .asText();
        Path out = folder.resolve("out");
        Path obstacle =
                Files.createDirectories(out.resolve("dark-" + id.substring(0, 6) + "-umpire-to-union-001.vturn"));
        umpire.terminal.error(2, "mail", "replies", umpire.game, "--out", out.toString());
        Files.delete(obstacle);
        assertThat(umpire.terminal
                        .json("mail", "replies", umpire.game, "--out", out.toString())
                        .findValuesAsText("to"))
                .containsExactly("union", "confederate");
    }

    @Test
    void receivingPrintsOnlyWhatTheFileBrought() throws IOException {
        Party party = Party.in(folder);
        MailParty waiting = party.confederate();
        party.umpire().play("announce First word");
        assertThat(waiting.receive(party.umpire().send(waiting))
                        .path("dispatches")
                        .toString())
                .contains("First word");
        party.umpire().play("announce Second word");
        assertThat(waiting.terminal.text(
                        "mail", "receive", party.umpire().send(waiting).toString()))
                .contains("Second word")
                .doesNotContain("First word");
    }

    @Test
    void aPlayersHomeHasNeitherTruthNorDice() throws IOException {
        Party party = Party.in(folder);
        MailParty union = party.union();
        party.turn(union, "done");
        assertThat(party.told(union))
                .contains("effects")
                .doesNotContain("\"seats\":[\"umpire\"", "\"seats\":[\"confederate\"", "\"rolls\"");
        union.terminal.error(1, "view", union.game, "--seat", "umpire");
        union.terminal.error(1, "roster", union.game, "--seat", "confederate");
        union.terminal.error(2, "mail", "send", union.game, "--to", "confederate", "--out", union.terminal.file("f"));
        party.umpire().terminal.error(1, "do", party.umpire().game, "--seat", "union", "done");
        assertThat(union.terminal.text("verify", union.game)).contains("the umpire's to audit");
        Path others = party.umpire().send(party.confederate());
        union.rejects(others, 1, "other-seat");
        union.terminal.error(1, "mail", "receive", others.toString(), union.terminal.file("second.vedette"));
        union.terminal.error(1, "mail", "show", others.toString(), "--decode");
    }

    @Test
    void aPlanIsSavedAsItGrowsAndStandsOnceItIsSent() throws IOException {
        Party party = Party.in(folder);
        MailParty union = party.union();
        union.play(HiddenBattle.BLUFF);
        union.play("standing Gamble hold");
        union.play("undo");
        assertThat(MailParty.next(union.view())).contains("union");
        assertThat(MailParty.next(union.play("done"))).contains("umpire");
        Path plan = union.send(party.umpire(), "--note", "A bluff");
        assertThat(union.terminal.error(1, "do", union.game, "--seat", "union", "undo"))
                .contains("has gone to the umpire");

        byte[] before = Files.readAllBytes(Path.of(party.umpire().game));
        JsonNode looked = party.umpire().terminal.json("mail", "show", plan.toString());
        assertThat(Terminal.texts(looked.path("orders"))).containsExactly(HiddenBattle.BLUFF, "done");
        assertThat(looked.path("note").asText()).isEqualTo("A bluff");
        assertThat(Path.of(party.umpire().game)).hasBinaryContent(before);

        union.receive(party.umpire().send(union, "--note", "This crossed yours"));
        assertThat(MailParty.next(union.view())).contains("umpire");
        assertThat(Terminal.texts(party.umpire().receive(plan).path("owedTo")))
                .as("only the seat that is asked")
                .containsExactly("confederate");
        party.umpire().rejects(plan, 1, "duplicate");
        assertThat(MailParty.next(union.receive(party.umpire().send(union)))).contains("confederate");
    }

    @Test
    void anOrderThatEventsOvertakeIsReportedAndTheRestGoOn() throws IOException {
        Party party = Party.in(folder);
        MailParty confederate = party.confederate();
        party.turn(party.union(), HiddenBattle.BLUFF, "done");
        party.told(confederate);
        party.turn(confederate, "done");
        party.told(confederate);
        party.turn(confederate, HiddenBattle.SCOUT, HiddenBattle.CHARGE, "move Davis 0405");
        assertThat(MailParty.next(confederate.view())).contains("umpire");
        assertThat(confederate.view().path("actions")).isEmpty();
        JsonNode reply = confederate.receive(party.umpire().send(confederate));
        assertThat(reply.path("dispatches").toString())
                .contains("was a dummy", "is skipped", "There is no enemy at 0704", "Davis moves to 0405");
        assertThat(MailParty.next(reply)).contains("confederate");
    }

    @Test
    void aPlannedResignationEndsNothingUntilItIsCarriedOut() throws IOException {
        Party party = Party.in(folder);
        MailParty union = party.union();
        assertThat(union.play("resign").path("over").asBoolean()).isFalse();
        union.terminal.error(1, "view", union.game, "--seat", "umpire");
        party.umpire().receive(union.send(party.umpire()));
        for (MailParty player : List.of(union, party.confederate())) {
            assertThat(player.receive(party.umpire().send(player)).path("over").asBoolean())
                    .isTrue();
            assertThat(player.terminal.text("roster", player.game, "--seat", "umpire"))
                    .contains("Gamble", "Archer");
            assertThat(player.terminal
                            .json("verify", party.umpire().game)
                            .path("entries")
                            .asInt())
                    .isEqualTo(2);
        }
    }
}
