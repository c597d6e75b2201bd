package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.api.session.Arrival;
import vedette.api.session.MailGame;
import vedette.api.session.NewGame;
import vedette.api.session.Post;
import vedette.api.session.TurnFile;
import vedette.bot.PlayerKind;
import vedette.engine.referee.Registry;
import vedette.host.mail.PostOffice;
import vedette.host.session.Home;
import vedette.host.session.HostedGame;

/** The whole first day by mail. The games stay open, as in the window, which is much quicker than by commands. */
@Tag("soak")
class TurnFileSizeTest {
    static final int LIMIT = 200_000;

    @TempDir
    private Path folder;

    private final Registry registry = Registry.installed();
    private final Map<String, HostedGame> games = new TreeMap<>();
    private final List<Integer> sizes = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"DIRECT,alternating-turns", "UMPIRED,alternating-turns", "DIRECT,time-cards", "UMPIRED,time-cards"})
    void everyFileAfterTheInvitationIsSmall(MailGame.Kind kind, String sequence) throws IOException {
        NewGame choices = new NewGame("gettysburg-day-1", List.of(sequence), List.of(), Map.of(), Optional.empty());
        String starter = kind == MailGame.Kind.DIRECT ? "union" : "umpire";
        games.put(starter, (HostedGame) post(starter).start(choices, kind, Optional.empty()));
        try {
            while (games.values().stream().anyMatch(game -> !game.waitingFor().isEmpty())) {
                for (String seat : List.copyOf(games.keySet())) {
                    playAndSend(seat, Objects.requireNonNull(games.get(seat)));
                }
            }
        } finally {
            games.values().forEach(HostedGame::close);
        }
        System.out.println(kind + ", " + sequence + ": " + sizes.size() + " files, the largest of "
                + Collections.max(sizes) + " bytes, the median of "
                + sizes.stream().sorted().toList().get(sizes.size() / 2));
        assertThat(sizes).hasSizeGreaterThan(20).allMatch(size -> size < LIMIT);
    }

    private void playAndSend(String seat, HostedGame game) throws IOException {
        Post post = post(seat);
        new Autoplay(game, List.of(seat), PlayerKind.RANDOM, Integer.MAX_VALUE).run();
        for (String to : post.about(game).orElseThrow().owedTo()) {
            TurnFile turn = post.send(game, to, "");
            Path file = Files.write(folder.resolve(turn.name()), turn.bytes());
            HostedGame open = games.get(to);
            Arrival arrival = open == null ? post(to).receive(file) : post(to).receive(file, open);
            assertThat(arrival.rejection()).isEmpty();
            if (open == null) {
                games.put(to, home(to).open(arrival.game().orElseThrow()));
            } else {
                sizes.add(turn.bytes().length);
            }
        }
    }

    private Home home(String seat) {
        return new Home(registry, folder.resolve(seat));
    }

    private Post post(String seat) {
        return new PostOffice(home(seat));
    }
}
