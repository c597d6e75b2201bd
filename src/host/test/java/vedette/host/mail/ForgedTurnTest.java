package vedette.host.mail;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.command.Command;
import vedette.api.session.Game;
import vedette.api.session.MailGame;
import vedette.api.session.Post;
import vedette.api.session.Rejection;
import vedette.api.session.TurnFile;
import vedette.engine.referee.RuleChoice;
import vedette.host.json.JsonWriter;
import vedette.host.mail.keys.Identity;
import vedette.host.save.Letter;
import vedette.host.save.Parcel;
import vedette.host.session.Desk;
import vedette.host.session.Home;

/** Files that are well signed, but hold what no honest Vedette writes. */
class ForgedTurnTest {
    @TempDir
    private Path folder;

    private Home blue;
    private Home grey;
    private Path greyGame;
    private TurnFile.Cover cover;
    private Parcel honest;

    @BeforeEach
    void playATurn() throws IOException, Rejected {
        blue = new Home(Desk.rules(1), folder.resolve("blue"));
        grey = new Home(Desk.rules(1), folder.resolve("grey"));
        Post post = new PostOffice(blue);
        try (Game game =
                post.start(new Desk(folder).choices(Optional.empty()), MailGame.Kind.DIRECT, Optional.empty())) {
            greyGame = new PostOffice(grey)
                    .receive(written(post.send(game, "grey", "").bytes()))
                    .game()
                    .orElseThrow();
            Desk.play(game, "blue", "note attack");
            Desk.play(game, "blue", "roll");
            TurnFile turn = post.send(game, "grey", "");
            cover = turn.cover();
            honest = Envelope.read(written(turn.bytes())).open(grey.keys());
        }
    }

    @Test
    void theHonestTurnPasses() throws IOException {
        assertThat(new PostOffice(grey).receive(signed(honest)).rejection()).isEmpty();
        assertThat(grey.audit(greyGame).dice()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"note retreat;roll", "note attack", "cheat", "crash", "undo", "fly", "done;done"})
    void commandsThatDoNotLeadToTheClaimedOutcomeFailTheAudit(String commands) throws IOException {
        assertThat(rejection(signed(saying(commands, honest.rules()))).reason())
                .isEqualTo(Rejection.Reason.FAILED_AUDIT);
    }

    @Test
    void anotherOutcomeUnderOtherRevisionsNamesThem() throws IOException {
        SortedMap<String, Integer> revisions = new TreeMap<>(honest.rules().revisions());
        revisions.put("diary", 2);
        Rejection rejection = rejection(
                signed(saying("roll", new RuleChoice(revisions, honest.rules().settings()))));
        assertThat(rejection.reason()).isEqualTo(Rejection.Reason.OTHER_RULES);
        assertThat(rejection.message()).contains("diary");
    }

    @Test
    void theSameTurnSignedByAnotherIsRefused() throws IOException {
        Path file =
                written(Envelope.write(cover, JsonWriter.compact(honest.json()), Identity.fresh(), Optional.empty()));
        assertThat(rejection(file).reason()).isEqualTo(Rejection.Reason.OTHER_KEY);
    }

    @Test
    void tooDeepANestIsUnreadable() throws IOException {
        byte[] nest = ("{\"a\":" + "[".repeat(65) + "]".repeat(65) + "}").getBytes(StandardCharsets.UTF_8);
        Rejection rejection = rejection(signed(nest));
        assertThat(rejection.reason()).isEqualTo(Rejection.Reason.UNREADABLE);
        assertThat(rejection.message()).contains("64 levels");
    }

    @Tag("soak")
    @Test
    void aFileThatUnpacksToTooMuchIsUnreadable() throws IOException {
        assertThat(rejection(signed(new byte[(256 << 20) + 1])).message()).contains("256 MB");
    }

    private Parcel saying(String commands, RuleChoice rules) {
        Letter real = honest.last();
        List<Command> other =
                Arrays.stream(commands.split(";")).map(Command::parse).toList();
        return new Parcel(
                "",
                Optional.empty(),
                rules,
                List.of(new Letter(real.previous(), real.answers(), "", other, real.outcome(), real.news())));
    }

    private Rejection rejection(Path file) throws IOException {
        byte[] before = Files.readAllBytes(greyGame);
        Rejection rejection = new PostOffice(grey).receive(file).rejection().orElseThrow();
        assertThat(greyGame).hasBinaryContent(before);
        return rejection;
    }

    private Path signed(Parcel parcel) throws IOException {
        return signed(JsonWriter.compact(parcel.json()));
    }

    private Path signed(byte[] parcel) throws IOException {
        return written(Envelope.write(cover, parcel, blue.keys().own(), Optional.empty()));
    }

    private Path written(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("turn"), bytes);
    }
}
