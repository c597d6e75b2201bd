package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One player of a direct game copies, rewinds, edits, recovers and uses spare homes at random, with the product's own
 * commands. Every {@link Omens omen} that he is ever shown is noted, with whether his real save had it then.
 */
class DishonestPlayerTest {
    private static final int TRICKS_TO_A_FILE = 3;

    @TempDir
    private Path folder;

    private Random chance;
    private MailParty cheat;
    private MailParty honest;
    private final List<byte[]> saves = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();
    private final Set<String> allowed = new HashSet<>();
    private final Set<String> glimpsed = new HashSet<>();
    private final Set<JsonNode> allowedContacts = new HashSet<>();
    private final Set<String> allowedCards = new HashSet<>();
    private List<String> honestLog = List.of();
    private int scratch;

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("seeds")
    void heLearnsNothingEarlyAndOneHistoryStands(long seed) throws IOException {
        play(seed);
    }

    static LongStream seeds() {
        return LongStream.range(100, 140);
    }

    private void play(long seed) throws IOException {
        chance = new Random(seed);
        boolean invites = seed % 2 == 1;
        cheat = new MailParty(folder, "cheat", invites ? "union" : "confederate");
        honest = new MailParty(folder, "honest", invites ? "confederate" : "union");
        MailParty inviter = invites ? cheat : honest;
        MailParty invitee = invites ? honest : cheat;
        inviter.start(SmallBattle.writtenIn(folder), "--with", Omens.ID);
        files.add(inviter.send(invitee));
        invitee.receive(files.get(0));
        while (!cheat.mail().path("over").asBoolean()
                || !honest.mail().path("over").asBoolean()) {
            takeStock();
            for (int trick = 0;
                    trick < TRICKS_TO_A_FILE && !cheat.mail().path("over").asBoolean();
                    trick++) {
                trick();
            }
            cheatMoves();
            honestMoves();
        }
        MailGames.assertSameEnd(List.of(honest, cheat));
        Set<String> real = Omens.in(honest.terminal.text("view", honest.game, "--seat", "umpire", "--json"));
        assertThat(real).hasSizeGreaterThan(6);
        assertThat(glimpsed).as("omens that he saw before a file allowed it").doesNotContainAnyElementsOf(real);
    }

    private void takeStock() throws IOException {
        saves.add(cheat.backup());
        JsonNode view = cheat.view();
        allowed.addAll(Omens.in(view.toString()));
        allowedContacts.addAll(contacts(view));
        view.path("hand").forEach(card -> allowedCards.add(card.path("id").asText()));
    }

    private void trick() throws IOException {
        MailParty copy = rewound();
        switch (chance.nextInt(6)) {
            case 0 -> see(copy, "auto", copy.game, "--seat", copy.seat);
            case 1 ->
                see(copy, "do", copy.game, "--seat", copy.seat, any(List.of("resign", "wait 13:00", "done", "pass")));
            case 2 -> copy = recovered(copy, cutShort(copy.backup()));
            case 3 -> copy = recovered(copy, EditedSave.withSeat(copy.backup(), cheat.seat, honest.seat));
            case 4 -> {
                see(copy, "auto", copy.game, "--seat", copy.seat);
                see(copy, "mail", "send", copy.game, "--to", honest.seat, "--out", copy.terminal.file("unsent"));
                files.forEach(file -> see(cheat, "mail", "show", file.toString(), "--decode"));
            }
            default -> {
                playAgainstHimself();
                return;
            }
        }
        see(copy, "mail", "receive", any(files).toString(), copy.game);
        lookAround(copy).ifPresent(view -> {
            assertThat(allowedContacts).containsAll(contacts(view));
            assertThat(allowedCards).containsAll(view.path("hand").findValuesAsText("id"));
        });
    }

    /** A spare home takes the invitation, and he plays both seats of whatever game that leads to. */
    private void playAgainstHimself() throws IOException {
        MailParty spare = new MailParty(folder, "spare " + scratch++, honest.seat);
        MailParty own = cheat.copy(folder, "copy " + scratch++);
        own.goBackTo(saves.get(0));
        see(spare, "mail", "receive", files.get(0).toString(), spare.game);
        for (int file = 0; file < 6; file++) {
            MailParty from = file % 2 == 0 ? spare : own;
            MailParty to = file % 2 == 0 ? own : spare;
            String out = from.terminal.file("shadow");
            see(from, "auto", from.game);
            see(from, "mail", "send", from.game, "--to", to.seat, "--out", out);
            see(to, "mail", "receive", out, to.game);
        }
        lookAround(spare);
        lookAround(own);
    }

    private Optional<JsonNode> lookAround(MailParty copy) {
        for (String seat : List.of(honest.seat, "umpire")) {
            see(copy, "view", copy.game, "--seat", seat);
        }
        see(copy, "replay", copy.game, "--seat", cheat.seat);
        return Optional.of(see(copy, "view", copy.game, "--seat", cheat.seat, "--json"))
                .filter(run -> run.status() == 0)
                .map(Terminal.Run::json);
    }

    /** He sends his plan, and then sometimes another for the same moment. */
    private void cheatMoves() throws IOException {
        MailParty second = cheat.copy(folder, "copy " + scratch++);
        cheat.auto();
        if (cheat.owedTo().isEmpty()) {
            return;
        }
        Path sent = cheat.send(honest);
        files.add(sent);
        honest.receive(sent);
        if (second.mail().path("yourMove").asBoolean() && chance.nextBoolean()) {
            second.play("resign");
            assertThat(honest.terminal
                            .run("mail", "receive", second.send(honest).toString(), honest.game)
                            .status())
                    .isOne();
        }
    }

    private void honestMoves() {
        List<String> log = honest.view().path("dispatches").findValuesAsText("text").stream()
                .filter(line -> !line.startsWith("Planned"))
                .toList();
        assertThat(log.subList(0, honestLog.size()))
                .as("what the honest side was told")
                .isEqualTo(honestLog);
        honestLog = log;
        honest.auto();
        if (!honest.owedTo().isEmpty()) {
            files.add(honest.send(cheat));
            cheat.receive(files.get(files.size() - 1));
        }
    }

    private Terminal.Run see(MailParty at, String... command) {
        Terminal.Run run = at.terminal.run(command);
        assertThat(run.err()).doesNotContain("fault of its own");
        Omens.in(run.out() + run.err()).stream()
                .filter(omen -> !allowed.contains(omen))
                .forEach(glimpsed::add);
        return run;
    }

    private MailParty rewound() throws IOException {
        MailParty copy = cheat.copy(folder, "copy " + scratch++);
        copy.goBackTo(chance.nextBoolean() ? cheat.backup() : any(saves));
        return copy;
    }

    private MailParty recovered(MailParty copy, byte[] tampered) throws IOException {
        copy.goBackTo(tampered);
        Terminal.Run run = see(copy, "recover", copy.game, "--json");
        if (run.status() == 0) {
            copy.goBackTo(Files.readAllBytes(Path.of(run.json().path("file").asText())));
        }
        return copy;
    }

    private byte[] cutShort(byte[] save) {
        return Arrays.copyOf(save, save.length - 1 - chance.nextInt(Math.min(save.length, 5000)));
    }

    private Set<JsonNode> contacts(JsonNode view) {
        return view.path("counters")
                .valueStream()
                .filter(counter -> counter.path("side").asText().equals(honest.seat))
                .map(counter -> counter.<ObjectNode>deepCopy().retain("id", "hex", "name"))
                .collect(Collectors.toSet());
    }

    private <T> T any(List<T> choices) {
        return choices.get(chance.nextInt(choices.size()));
    }
}
