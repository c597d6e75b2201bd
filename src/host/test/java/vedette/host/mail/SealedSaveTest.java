package vedette.host.mail;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.session.Game;
import vedette.api.session.MailGame;
import vedette.api.session.Post;
import vedette.api.view.SeatView;
import vedette.host.session.Desk;
import vedette.host.session.Home;

class SealedSaveTest {
    @TempDir
    private Path folder;

    @Test
    void aSealedSaveKeepsItsSnapshotsItsUnsentCommandsAndItsSealWhenMoved() throws IOException {
        Desk desk = new Desk(folder);
        Post post = new PostOffice(desk.home());
        Path moved = folder.resolve("moved.vedette");
        List<SeatView> views;
        try (Game game =
                post.start(desk.choices(Optional.empty()), MailGame.Kind.DIRECT, Optional.empty(), desk.file())) {
            IntStream.range(0, 4).forEach(page -> Desk.play(game, "blue", "fill"));
            game.saveAs(moved);
            Desk.play(game, "blue", "note ambush");
            views = Desk.views(game);
        }
        assertThat(Files.readString(moved)).doesNotContain("ambush", "snapshot");
        assertThat(desk.home().audit(moved).faults()).isEmpty();
        assertThat(post.games()).extracting(MailGame::file).containsExactly(moved);
        try (Game game = desk.home().open(moved)) {
            assertThat(Desk.views(game)).isEqualTo(views);
            assertThat(game.desk()).isEmpty();
            Path file = Files.write(
                    folder.resolve("turn"), post.send(game, "grey", "").bytes());
            Home other = new Home(Desk.rules(1), folder.resolve("other"));
            Path copy = new PostOffice(other).receive(file).game().orElseThrow();
            assertThat(other.audit(copy).entries()).isEqualTo(6);
        }
    }
}
