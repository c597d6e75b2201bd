package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DirectMailTest {
    @TempDir
    private Path folder;

    private Path battle;
    private Path invitation;
    private MailParty union;
    private MailParty confederate;

    @BeforeEach
    void start() throws IOException {
        battle = HiddenBattle.writtenIn(folder);
        union = new MailParty(folder, "union");
        confederate = new MailParty(folder, "confederate");
        confederate.start(battle);
        invitation = confederate.send(union);
        union.receive(invitation);
        union.play(HiddenBattle.BLUFF, "done");
        confederate.receive(union.send(confederate));
        confederate.turn(union, "done");
        confederate.receive(union.send(confederate));
    }

    @Test
    void noCommandOpensASeatThatIsNotHeld() {
        String out = union.terminal.file("out.png");
        for (String seat : List.of("confederate", "UMPIRE")) {
            for (List<String> command : List.of(
                    List.of("view"),
                    List.of("roster"),
                    List.of("auto"),
                    List.of("do", "done"),
                    List.of("render", "--out", out))) {
                List<String> words = new ArrayList<>(command);
                words.addAll(1, List.of(union.game, "--seat", seat));
                assertThat(union.terminal.error(1, words.toArray(String[]::new)))
                        .contains("holds the seat union");
            }
        }
        union.terminal.error(1, "review", union.game);
        assertThat(union.terminal.json("auto", union.game).path("commands").asInt())
                .isZero();
        assertThat(Terminal.texts(union.view().path("seatsHeld"))).containsExactly("union");
        assertThat(union.terminal.json("verify", union.game).path("entries").isNull())
                .isTrue();
        assertThat(union.terminal.error(1, "view", confederate.game, "--seat", "confederate"))
                .contains("holds no seat");
    }

    @Test
    void neitherTheSaveNorTheFileCanBeReadInAnEditor() throws IOException {
        confederate.play("face Archer W");
        Path file = confederate.send(union);
        confederate.terminal.error(
                1, "mail", "receive", invitation.toString(), confederate.terminal.file("second.vedette"));
        union.terminal.error(1, "mail", "show", file.toString(), "--decode");
        union.receive(file);
        String decoded = new String(
                Base64.getMimeDecoder().decode(Files.readString(file).split("\n", 2)[1]), StandardCharsets.ISO_8859_1);
        for (String text :
                List.of(decoded, Files.readString(Path.of(union.game)), Files.readString(Path.of(confederate.game)))) {
            assertThat(text).doesNotContain("Archer", "secret", "effects");
        }
    }

    @Test
    void aRecoveredCopyIsStillSealed() throws IOException {
        confederate.play("face Archer W");
        byte[] bytes = Files.readAllBytes(Path.of(confederate.game));
        Files.write(Path.of(confederate.game), Arrays.copyOf(bytes, bytes.length - 10));
        union.terminal.error(1, "recover", confederate.game);
        assertThat(Path.of(confederate.terminal.file("game-recovered.vedette"))).doesNotExist();
        String copy = confederate
                .terminal
                .json("recover", confederate.game)
                .path("file")
                .asText();
        confederate.terminal.error(1, "view", copy, "--seat", "union");
        assertThat(confederate
                        .terminal
                        .json("view", copy, "--seat", "confederate")
                        .path("canUndo")
                        .asBoolean())
                .isFalse();
    }

    @Test
    void aResignationIsAPlanAndOpensNothingUntilTheOpponentHasCarriedItOut() {
        assertThat(confederate.play("face Archer W", "resign").path("over").asBoolean())
                .isFalse();
        Path resignation = confederate.send(union);
        confederate.terminal.error(1, "roster", confederate.game, "--seat", "union");
        assertThat(Terminal.texts(union.receive(resignation).path("owedTo"))).containsExactly("confederate");
        assertThat(Terminal.texts(confederate.receive(union.send(confederate)).path("seatsHeld")))
                .contains("union", "umpire");
    }

    @Test
    void undoStopsAtASentFile() {
        confederate.play("face Archer W");
        confederate.terminal.error(2, "mail", "send", confederate.game, "--to", "union", "--out", folder + "/no/file");
        assertThat(confederate.view().path("canUndo").asBoolean()).isTrue();
        Path sent = confederate.send(union);
        assertThat(confederate.terminal.error(1, "do", confederate.game, "--seat", "confederate", "undo"))
                .contains("undo");
        assertThat(MailParty.next(union.receive(sent))).contains("confederate");
        assertThat(union.owedTo())
                .as("he has nothing to decide, so his reply is ready")
                .containsExactly("confederate");
        confederate.receive(union.send(confederate));
        confederate.play("face Davis W");
        confederate.play("undo");
        assertThat(MailParty.next(confederate.turn(union, "done", "volley"))).contains("union");
    }

    @Test
    void aPlanShowsNothingUntilTheReplyAndIsCarriedOutAlikeHoweverOftenItIsReceived() throws IOException {
        assertThat(confederate
                        .play(HiddenBattle.SCOUT, HiddenBattle.CHARGE)
                        .path("dispatches")
                        .findValuesAsText("text"))
                .isNotEmpty()
                .allMatch(line -> line.startsWith("Planned"));
        Path plan = confederate.send(union);
        MailParty copy = union.copy(folder, "copy");
        assertThat(copy.receive(plan).path("dispatches"))
                .isNotEmpty()
                .isEqualTo(union.receive(plan).path("dispatches"));
        assertThat(confederate
                        .receive(union.send(confederate))
                        .path("dispatches")
                        .toString())
                .contains("was a dummy", "Your order");
    }

    @Test
    void bothSetUpAtOnceAndTheInvitationHoldsNothingOfIt() throws IOException {
        MailParty host = new MailParty(folder, "host", "union");
        MailParty guest = new MailParty(folder, "guest", "confederate");
        host.start(battle);
        host.play(HiddenBattle.BLUFF, "done");
        guest.receive(host.send(guest));
        guest.turn(host, "done");
        assertThat(host.owedTo()).containsExactly("confederate");
        assertThat(guest.view().toString()).doesNotContainPattern("\\b0704\\b");
        assertThat(MailParty.next(guest.receive(host.send(guest)))).contains("confederate");
        assertThat(guest.view().path("counters").findValuesAsText("hex")).contains("0704");
    }

    @Test
    void aSeedAndStraySeatsAreRefused() {
        String game = union.terminal.file("second.vedette");
        assertThat(union.terminal.error(2, "new", battle.toString(), game, "--mail", "direct", "--seed", "1"))
                .contains("seed");
        union.terminal.error(2, "new", battle.toString(), game, "--mail", "direct", "--seat", "umpire");
        union.terminal.error(2, "new", battle.toString(), game, "--mail", "pigeon");
        union.terminal.error(2, "new", battle.toString(), game, "--seat", "union");
        assertThat(Path.of(game)).doesNotExist();
        assertThat(union.terminal.text("new", battle.toString(), game, "--mail", "direct", "--with", "time-cards"))
                .contains("holds the seat union", "alternating-turns needs fewer files");
    }

    @Test
    void theListSaysWhoseMoveItIsAndANoteTravels() {
        assertThat(confederate.terminal.text("mail", "list")).contains(confederate.game, "Your move.");
        confederate.play("done", "volley");
        assertThat(confederate.terminal.text("mail", "list")).contains("Waiting for union. A file is due to union.");
        Path file = confederate.send(union, "--note", "Your move,\nGeneral");
        assertThat(confederate.terminal.text("mail", "list")).doesNotContain("due");
        assertThat(union.terminal.text("mail", "receive", file.toString())).contains("> Your move,", "> General");
        assertThat(union.terminal.json("mail", "list").get(0).path("yourMove").asBoolean())
                .isTrue();
    }

    @Test
    void keysMoveToANewComputer() throws IOException {
        MailParty moved = new MailParty(folder, "new computer", "confederate");
        Files.copy(Path.of(confederate.game), Path.of(moved.game));
        String keys = confederate.terminal.file("my.keys");
        confederate.terminal.text("keys", "export", keys);
        confederate.terminal.error(2, "keys", "export", keys);
        confederate.terminal.error(2, "mail", "send", confederate.game, "--to", "union", "--out", keys);
        moved.terminal.error(2, "keys", "import", battle.toString());
        assertThat(moved.terminal.json("keys", "import", keys).path("added").asInt())
                .isOne();
        assertThat(moved.terminal.json("keys", "import", keys).path("added").asInt())
                .isZero();
        moved.play("done", "volley");
        assertThat(MailParty.next(union.receive(moved.send(union)))).contains("union");
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        for (String file : List.of(keys, confederate.terminal.file("home/keys/own.keys"))) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(Path.of(file))))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    @Tag("soak")
    void theGeneralPlansASeatOfADirectGame() {
        for (int file = 0; file < 4; file++) {
            MailParty mover = file % 2 == 0 ? confederate : union;
            MailParty other = file % 2 == 0 ? union : confederate;
            mover.terminal.json("auto", mover.game, "--seat", mover.seat, "--player", "bot");
            other.receive(mover.send(other));
        }
        assertThat(union.terminal.json("verify", union.game).get("passed").asBoolean())
                .isTrue();
        assertThat(union.view().get("dispatches").findValuesAsText("kind")).contains("fire");
    }
}
