package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Plays whole games by mail between separate homes, and gives the size of every file after a seat's first. */
final class MailGames {
    private MailGames() {}

    static List<Long> direct(Path folder, Object scenario, String... options) throws IOException {
        Penfriend union = new Penfriend(folder, "union");
        Penfriend confederate = new Penfriend(folder, "confederate");
        union.start(scenario, options);
        List<Long> sizes = new ArrayList<>();
        Optional<String> next = Penfriend.next(confederate.receive(union.send(confederate)));
        while (next.isPresent()) {
            Penfriend mover = next.get().equals(union.seat) ? union : confederate;
            Penfriend other = next.get().equals(union.seat) ? confederate : union;
            mover.auto();
            Path file = mover.send(other);
            sizes.add(Files.size(file));
            next = Penfriend.next(other.receive(file));
        }
        assertThat(truth(confederate)).isEqualTo(truth(union));
        assertThat(truth(union).path("over").asBoolean()).isTrue();
        for (Penfriend player : List.of(union, confederate)) {
            assertThat(player.terminal
                            .json("verify", player.game)
                            .path("entries")
                            .asInt())
                    .isPositive();
        }
        return sizes;
    }

    static List<Long> umpired(Path folder, Object scenario, String... options) throws IOException {
        Penfriend umpire = new Penfriend(folder, "umpire");
        JsonNode started = umpire.start(scenario, options);
        Map<String, Penfriend> players = new TreeMap<>();
        for (String seat : Terminal.texts(started.path("mail").path("correspondents"))) {
            players.put(seat, new Penfriend(folder, seat));
        }
        Optional<String> next = Penfriend.next(started);
        replies(umpire, players);
        List<Long> sizes = new ArrayList<>();
        while (next.isPresent()) {
            Penfriend mover = Objects.requireNonNull(players.get(next.get()));
            assertThat(Penfriend.next(mover.auto())).contains("umpire");
            Path plan = mover.send(umpire);
            sizes.add(Files.size(plan));
            next = Penfriend.next(umpire.receive(plan));
            sizes.addAll(replies(umpire, players));
        }
        assertThat(umpire.terminal.json("verify", umpire.game).path("entries").asInt())
                .isPositive();
        JsonNode truth = truth(umpire);
        for (Penfriend player : players.values()) {
            assertThat(player.view())
                    .isEqualTo(umpire.terminal
                            .json("view", umpire.game, "--seat", player.seat)
                            .<ObjectNode>deepCopy()
                            .set("unread", player.view().path("unread")));
            assertThat(player.view().path("over").asBoolean()).isTrue();
            assertThat(truth(player).path("counters")).isEqualTo(truth.path("counters"));
            assertThat(player.terminal.json("replay", player.game, "--seat", "umpire"))
                    .isEqualTo(umpire.terminal.json("replay", umpire.game, "--seat", "umpire"));
        }
        return sizes;
    }

    private static List<Long> replies(Penfriend umpire, Map<String, Penfriend> players) {
        List<Long> sizes = new ArrayList<>();
        for (JsonNode reply :
                umpire.terminal.json("mail", "replies", umpire.game, "--out", umpire.terminal.file("out"))) {
            Objects.requireNonNull(players.get(reply.path("to").asText()))
                    .receive(Path.of(reply.path("file").asText()));
            sizes.add(reply.path("bytes").asLong());
        }
        return sizes;
    }

    private static JsonNode truth(Penfriend party) {
        return party.terminal.json("view", party.game, "--seat", "umpire");
    }
}
