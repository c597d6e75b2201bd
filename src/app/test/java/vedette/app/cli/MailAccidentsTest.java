package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vedette.api.mail.MailGame;
import vedette.host.game.HostedGame;
import vedette.host.home.Home;
import vedette.host.mail.MailService;

/**
 * Files are lost, doubled, late and cut; programs are killed; disks are full; backups are restored; a computer is lost;
 * and a rule is corrected while files are in the post. The players do only what the program tells them to.
 */
class MailAccidentsTest {
    private static final int UNLUCKY_ROUNDS = 14;
    private static final int MOST_ROUNDS = 120;

    private record InPost(String to, Path file) {}

    @TempDir
    private Path folder;

    private final Map<String, MailParty> parties = new TreeMap<>();
    private final Map<String, byte[]> backups = new TreeMap<>();
    private final Map<String, String> lost = new TreeMap<>();
    private final Set<String> upgraded = new TreeSet<>();
    private final List<InPost> post = new ArrayList<>();
    private final List<String> story = new ArrayList<>();
    private Random chance;
    private boolean unlucky = true;
    private boolean computerLost;
    private int made;

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("seeds")
    void theGameEndsAlikeForAll(long seed) throws IOException {
        play(MailGame.Kind.values()[(int) (seed % 2)], seed);
    }

    static LongStream seeds() {
        return LongStream.range(100, 160);
    }

    private void play(MailGame.Kind kind, long seed) throws IOException {
        chance = new Random(seed);
        List<String> seats = kind == MailGame.Kind.DIRECT
                ? List.of("union", "confederate")
                : List.of("umpire", "union", "confederate");
        for (String seat : seats) {
            parties.put(seat, new MailParty(folder, seat));
        }
        parties.get(seats.get(0)).start(SmallBattle.writtenIn(folder), "--with", Omens.ID);
        for (int round = 0; unlucky || !isOver(); round++) {
            assertThat(round).as(() -> String.join("\n", story)).isLessThan(MOST_ROUNDS);
            unlucky = round < UNLUCKY_ROUNDS;
            int before = made;
            for (String seat : seats) {
                sit(seat);
            }
            if (made == before && post.isEmpty() && !isOver()) {
                seats.forEach(this::sendAgain);
            }
        }
        MailGames.assertSameEnd(List.copyOf(parties.values()));
        parties.values().forEach(party -> party.terminal.text("verify", party.game));
    }

    private void sit(String seat) throws IOException {
        if (unlucky && isSeated(seat)) {
            suffer(parties.get(seat));
        }
        List<InPost> arrived = new ArrayList<>(
                post.stream().filter(file -> file.to().equals(seat)).toList());
        Collections.shuffle(arrived, chance);
        for (InPost file : arrived) {
            deliver(file);
        }
        MailParty party = parties.get(seat);
        if (isSeated(seat)) {
            if (!seat.equals("umpire")) {
                party.auto();
            }
            sendDue(party);
        }
    }

    private void suffer(MailParty party) throws IOException {
        String seat = party.seat;
        switch (chance.nextInt(12)) {
            case 0, 1, 2 -> backups.put(seat, party.backup());
            case 3, 4 -> {
                if (backups.containsKey(seat)) {
                    story.add(seat + " restores a backup");
                    party.goBackTo(backups.get(seat));
                    if (chance.nextBoolean()) {
                        toAll(party, party.restore());
                    }
                }
            }
            // What a program that is killed in the middle of a commit leaves behind.
            case 5 -> Files.writeString(Path.of(party.game), "{\"hash\":\"0123", StandardOpenOption.APPEND);
            case 6 -> upgrade(seat);
            case 7 -> loseComputer(party);
            default -> {}
        }
    }

    /** Once in a game, and only when every other save, and every backup of one, knows the seat's keys. */
    private void loseComputer(MailParty party) throws IOException {
        boolean known = parties.values().stream()
                .allMatch(any -> isSeated(any.seat)
                        && any.mail()
                                .path("parties")
                                .valueStream()
                                .allMatch(other -> other.path("seated").asBoolean()));
        if (known && !computerLost) {
            story.add(party.seat + " loses his computer");
            computerLost = true;
            backups.clear();
            lost.put(party.seat, party.code());
            MailParty fresh = new MailParty(folder, "new " + party.seat, party.seat);
            fresh.install(upgraded.contains(party.seat) ? 2 : 1);
            parties.put(party.seat, fresh);
            sendAgain(party.seat);
        }
    }

    private void deliver(InPost file) throws IOException {
        int fate = unlucky ? chance.nextInt(10) : 9;
        if (fate == 0) {
            return;
        }
        if (fate != 1) {
            post.remove(file);
        }
        if (fate == 2) {
            story.add("lost: " + file);
            return;
        }
        Path arrived = file.file();
        if (fate == 3) {
            byte[] whole = Files.readAllBytes(arrived);
            arrived = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, chance.nextInt(whole.length)));
        }
        MailParty reader = parties.get(file.to());
        if (lost.containsKey(file.to()) && !isSeated(file.to()) && isInvitation(reader, arrived)) {
            return;
        }
        Terminal.Run run = reader.terminal.run("mail", "receive", arrived.toString(), reader.game, "--json");
        story.add(
                file.to() + " gets " + arrived.getFileName() + ": " + run.err().strip());
        assertThat(run.out()).as(() -> String.join("\n", story)).isNotEmpty();
        String reason = run.json().path("reason").asText();
        assertThat(reason)
                .as(() -> String.join("\n", story))
                .isNotIn("failed-audit", "altered", "unreadable", "other-key");
        if (reason.equals("other-rules")) {
            upgrade(file.to());
            post.add(file);
        }
    }

    /** One who waits for a fresh copy does not start again from his old invitation. */
    private static boolean isInvitation(MailParty reader, Path file) {
        return reader.terminal
                .run("mail", "show", file.toString(), "--json")
                .json()
                .path("invitation")
                .asBoolean();
    }

    private void sendDue(MailParty party) throws IOException {
        Path out =
                Files.createDirectory(party.terminal.folder().resolve("out " + story.size() + "-" + chance.nextLong()));
        List<String> owed = party.owedTo();
        if (unlucky && !owed.isEmpty() && chance.nextInt(6) == 0) {
            story.add(party.seat + "'s disk is full");
            failToWrite(party, owed.get(0));
            assertThat(party.owedTo()).contains(owed.get(0));
            return;
        }
        for (JsonNode file : party.terminal.json("mail", "replies", party.game, "--out", out.toString())) {
            mail(file.path("to").asText(), Path.of(file.path("file").asText()));
        }
    }

    /** The letter is saved and its file is not, as after a kill between the two. */
    private static void failToWrite(MailParty party, String to) {
        Home home = new Home(party.terminal.rules().get(), Path.of(party.terminal.file("home")));
        try (HostedGame game = home.open(Path.of(party.game))) {
            assertThatThrownBy(() -> new MailService(home).send(game, to, "", file -> {
                        throw new UncheckedIOException(new IOException("No space left on device"));
                    }))
                    .isInstanceOf(UncheckedIOException.class);
        }
    }

    /** Nothing has come for a long while. */
    private void sendAgain(String seat) {
        MailParty party = parties.get(seat);
        if (isSeated(seat)) {
            readersOf(party).forEach(reader -> mail(reader.seat, party.send(reader)));
            if (seat.equals("umpire") && lost.containsKey(seat)) {
                toAll(party, party.restore());
            }
        } else if (lost.containsKey(seat)) {
            toAll(party, party.restore("--code", lost.get(seat)));
        }
    }

    private void toAll(MailParty party, Path request) {
        readersOf(party).forEach(reader -> mail(reader.seat, request));
    }

    private List<MailParty> readersOf(MailParty party) {
        boolean throughUmpire = parties.containsKey("umpire") && !party.seat.equals("umpire");
        return parties.values().stream()
                .filter(other -> throughUmpire ? other.seat.equals("umpire") : !other.seat.equals(party.seat))
                .toList();
    }

    private void mail(String to, Path file) {
        made++;
        post.add(new InPost(to, file));
    }

    private void upgrade(String seat) {
        if (upgraded.add(seat)) {
            story.add(seat + " upgrades");
            parties.get(seat).install(2);
        }
    }

    private boolean isSeated(String seat) {
        return Files.exists(Path.of(parties.get(seat).game));
    }

    private boolean isOver() {
        return post.isEmpty()
                && parties.values().stream()
                        .allMatch(party -> isSeated(party.seat)
                                && party.mail().path("over").asBoolean());
    }
}
