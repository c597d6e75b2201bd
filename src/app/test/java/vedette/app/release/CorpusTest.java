package vedette.app.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.app.cli.Terminal;
import vedette.bot.PlayerKind;
import vedette.content.formats.Content;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;
import vedette.host.save.Audit;

/** The files that each format first wrote must open as they did then, and play on. None is ever written again. */
class CorpusTest {
    private static final Path CORPUS = Path.of(System.getProperty("vedette.root"), "src/app/test/corpus/format-1");

    /** How many entries of a save a later revision of a rule plays otherwise. */
    private static final Map<String, Integer> PLAYED_OTHERWISE = Map.of(
            "gettysburg-mcpherson",
            3,
            "chickamauga-jays-mill",
            10,
            "gettysburg-pickett",
            17,
            "gettysburg-day-2",
            17,
            "gettysburg-day-1",
            2,
            "chickamauga",
            4,
            "gettysburg",
            3,
            "gettysburg-staff",
            18,
            "blind-valley",
            26);

    @TempDir
    Path folder;

    static Stream<String> scenarios() throws IOException {
        return index().propertyStream().map(Map.Entry::getKey);
    }

    @Test
    void itHasEveryScenarioOfItsReleaseAndSomeInMidCombat() throws IOException {
        assertThat(scenarios()).containsExactlyInAnyOrderElementsOf(PLAYED_OTHERWISE.keySet());
        assertThat(Content.scenarios().stream().map(Scenario::id)).containsAll(PLAYED_OTHERWISE.keySet());
        assertThat(index().findValuesAsText("prompt")).contains("answer", "defensive-fire");
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void aSaveOpensAsItStoodAndPlaysOn(String scenario) throws IOException {
        JsonNode then = index().get(scenario);
        try (Game game = home().open(copy(scenario + ".vedette"))) {
            SeatSession asked = game.seat(game.waitingFor().get(0));
            SeatView view = asked.view();

            assertThat(view.seat()).isEqualTo(then.get("seat").asText());
            assertThat(view.clock()).hasToString(then.get("clock").asText());
            assertThat(view.prompt().orElseThrow().kind())
                    .isEqualTo(then.get("prompt").asText());
            assertThat(view.counters()).hasSize(then.get("counters").asInt());
            assertThat(view.dispatches()).hasSize(then.get("dispatches").asInt());
            playOn(game);
        }
    }

    /** Every ruling is played again, whatever its revision. Only so many may come out otherwise. */
    @ParameterizedTest
    @MethodSource("scenarios")
    void aSaveStillPassesItsAudit(String scenario) throws IOException {
        Audit.Report report = home().audit(copy(scenario + ".vedette"));
        assertThat(report.faults()).isEmpty();
        assertThat(report.checked()).isPositive().isEqualTo(report.entries() - PLAYED_OTHERWISE.get(scenario));
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void anInvitationSeatsItsReader(String scenario) throws IOException {
        JsonNode received = new Terminal(folder)
                .json(
                        "mail",
                        "receive",
                        copy(scenario + ".vturn").toString(),
                        folder.resolve("mine.vedette").toString());

        assertThat(Terminal.texts(received.get("seatsHeld")))
                .containsExactly(index().get(scenario).get("invited").asText());
    }

    /** The keys were made for these games alone. */
    @ParameterizedTest
    @ValueSource(strings = {"direct", "umpired"})
    void aTurnInTheMiddleOfAGameByMailIsTakenAndAnswered(String kind) throws IOException {
        Terminal reader = new Terminal(folder);
        String game = copy("mail/" + kind + ".vedette").toString();
        reader.text("keys", "import", copy("mail/" + kind + ".keys").toString());

        assertThat(reader.json(
                                "mail",
                                "receive",
                                copy("mail/" + kind + ".vturn").toString(),
                                game)
                        .get("accepted")
                        .asBoolean())
                .isTrue();
        if (kind.equals("direct")) {
            assertThat(reader.json("auto", game).get("commands").asInt()).isPositive();
        }
        assertThat(reader.json("mail", "replies", game, "--out", folder.toString()))
                .isNotEmpty();
    }

    @Test
    void aPackInstallsAndItsBattleIsPlayed() throws IOException {
        new Terminal(folder).text("install", copy("skirmish.battle").toString());

        try (Game game = home().start(NewGame.of("skirmish"))) {
            playOn(game);
        }
    }

    private static void playOn(Game game) {
        Map<String, vedette.bot.Player> players = new HashMap<>();
        int told = game.seat(Seat.UMPIRE).view().dispatches().size();
        for (int command = 0; command < 12 && !game.waitingFor().isEmpty(); command++) {
            String seat = game.waitingFor().get(0);
            SeatSession session = game.seat(seat);
            assertThat(session.play(players.computeIfAbsent(seat, any -> PlayerKind.RANDOM.create(1))
                            .choose(session)))
                    .isEmpty();
        }
        assertThat(game.seat(Seat.UMPIRE).view().dispatches()).hasSizeGreaterThan(told);
    }

    private Home home() {
        return new Home(Registry.installed(), folder.resolve("home"));
    }

    private Path copy(String name) throws IOException {
        return Files.copy(CORPUS.resolve(name), folder.resolve(Path.of(name).getFileName()));
    }

    private static JsonNode index() throws IOException {
        return new ObjectMapper().readTree(CORPUS.resolve("index.json").toFile());
    }
}
