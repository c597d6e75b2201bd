package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.util.WaitForAsyncUtils;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.play.Bots;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Seat;
import vedette.bot.PlayerKind;
import vedette.engine.referee.Registry;
import vedette.host.game.HostedGame;
import vedette.host.home.Home;
import vedette.ui.PlayerServices;

/** With every word scrambled, the bot chooses and the screens behave as before: nothing reads a sentence. */
class ScrambledWordsTest {

    private static final List<String> STATES = List.of("disabled", "in-force", "differs", "corps", "selected");

    @TempDir
    Path folder;

    @Test
    @Tag("soak")
    void theBotChoosesAndTheScreenShowsTheSame() throws TimeoutException {
        compare("gettysburg-mcpherson", "orders", 110);
    }

    @Tag("soak")
    @ParameterizedTest
    @CsvSource({"gettysburg-staff, time-cards, 70", "blind-valley, spotting, 130"})
    void andInTheStaffAndBlindGames(String scenario, String rule, int commands) throws TimeoutException {
        compare(scenario, rule, commands);
    }

    private void compare(String scenario, String rule, int commands) throws TimeoutException {
        Path file = folder.resolve("game.vedette");
        String seat;
        try (HostedGame game = new Home(Registry.installed(), folder)
                .start(new NewGame(scenario, List.of(rule), List.of(), Map.of(), Optional.of(2L)), file)) {
            seat = game.inOneCommit(() -> playBothWays(game, commands));
        }

        Set<String> plain = screen(file, services -> services);

        assertThat(plain).as("what %s is shown", seat).hasSizeGreaterThan(60);
        assertThat(screen(file, Scrambler::around)).containsExactlyElementsOf(plain);
    }

    /** In a staff game it stops at a headquarters, whose screen has the most to read. */
    private static String playBothWays(Game game, int commands) {
        Map<String, vedette.bot.Player> plain = new HashMap<>();
        Map<String, vedette.bot.Player> puzzled = new HashMap<>();
        boolean staff = game.scenario().seats().stream().anyMatch(Seat::offMap);
        for (int given = 0; ; given++) {
            String seat = game.waitingFor().get(0);
            if (given >= commands && game.scenario().seat(seat).offMap() == staff) {
                return seat;
            }
            SeatSession session = game.seat(seat);
            Command command = plain.computeIfAbsent(seat, any -> PlayerKind.EASY.create(1))
                    .choose(session);
            SeatSession scrambled = Scrambler.around(SeatSession.class, session);
            assertThat(scrambled.view().prompt().orElseThrow().title())
                    .isNotEqualTo(session.view().prompt().orElseThrow().title());
            assertThat(puzzled.computeIfAbsent(seat, any -> PlayerKind.EASY.create(1))
                            .choose(scrambled))
                    .isEqualTo(command);
            assertThat(session.play(command)).isEmpty();
        }
    }

    /** Every kind of node on the seat's screen, with its state and with the command that it gives. */
    private Set<String> screen(Path file, UnaryOperator<PlayerServices> wrap) throws TimeoutException {
        try (Player player = new Player(folder, Optional.of(file), Bots.NONE, wrap)) {
            player.click("#lift");
            player.see("#prompt");
            WaitForAsyncUtils.waitForFxEvents();
            return Player.onFx(() -> nodes(player.stage().getScene().getRoot())
                    .map(ScrambledWordsTest::describe)
                    .collect(Collectors.toCollection(TreeSet::new)));
        }
    }

    /** The map is painted in the background, and a list has as many cells as its wording leaves room for. */
    private static Stream<Node> nodes(Node node) {
        if (node instanceof ListView<?> || node.getClass().getSimpleName().equals("MapView")) {
            return Stream.empty();
        }
        Stream<Node> pages =
                node instanceof TabPane tabs ? tabs.getTabs().stream().map(Tab::getContent) : Stream.empty();
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return Stream.concat(Stream.of(node), Stream.concat(pages, children).flatMap(ScrambledWordsTest::nodes));
    }

    private static String describe(Node node) {
        return node.getClass().getSimpleName() + " " + node.getId() + " " + node.getStyleClass()
                + node.getPseudoClassStates().stream()
                        .map(Object::toString)
                        .filter(STATES::contains)
                        .sorted()
                        .toList()
                + (node.getUserData() instanceof Offer offer ? offer.command() : "");
    }
}
