package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.command.Command;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.play.SheetFormat;
import vedette.api.scenario.Seat;
import vedette.bot.RandomPlayer;
import vedette.client.ViewJson;
import vedette.content.formats.Content;
import vedette.content.json.JsonWriter;
import vedette.host.export.sheets.RosterSheetFile;
import vedette.host.export.text.AvailableCommands;
import vedette.host.export.text.ViewText;
import vedette.host.game.HostedGame;
import vedette.host.home.Home;

/** On a map with the series' labels, no text shows the lattice's own, and whatever is offered can be typed. */
class RenumberedMapTest {
    private static final int COMMANDS_TO_A_READING = 25;

    @TempDir
    Path folder;

    @Test
    @Tag("soak")
    void randomGamesShowOnlyTheMapsLabels() throws IOException {
        play(Mixes.SAMPLER, 1, 2, 150);
    }

    @Test
    @Tag("soak")
    void soDoManyMixesAndTheBlindAndStaffGames() throws IOException {
        play(Mixes.SAMPLER, 10, 30, 2000);
        play(Mixes.SMALL, 50, 6, 2000);
        play(Mixes.BLIND, 60, 4, 1000);
        play(Mixes.usual(Renumbered.scenario("gettysburg-staff", folder), 70), 1500);
    }

    @Test
    void aScenariosFaultsNameTheMapsLabels() throws IOException {
        Path file = Path.of(Renumbered.scenario(Mixes.SAMPLER, folder));
        Files.writeString(
                file,
                Files.readString(file)
                        .replace("[Osborn], hex: 47.27", "[Osborn], hex: 47.30")
                        .replace("[Avery], hex: 51.31", "[Avery], hex: 47.30")
                        .replace("[Gordon], hex: 55.28", "[Gordon], hex: 55.3"));

        assertThatThrownBy(() -> Content.scenario(file.toString()))
                .hasMessageContaining("Avery cannot start in 47.30 with the enemy unit Osborn")
                .hasMessageContaining("\"55.3\" is not a hex; labels keep their zeros, and run from 11.00 to 65.53");
    }

    private void play(String original, long firstSeed, int games, int commands) throws IOException {
        String scenario = Renumbered.scenario(original, folder);
        for (long seed = firstSeed; seed < firstSeed + games; seed++) {
            play(Mixes.draw(scenario, seed, 75), commands);
        }
    }

    private void play(NewGame choices, int commands) {
        RandomPlayer player = new RandomPlayer(choices.seed().orElseThrow());
        try (HostedGame game = new Home(Mixes.REGISTRY, folder).start(choices)) {
            game.inOneCommit(() -> {
                for (int i = 0; i < commands && !game.waitingFor().isEmpty(); i++) {
                    SeatSession seat = game.seat(game.waitingFor().get(0));
                    if (i % COMMANDS_TO_A_READING == 0) {
                        read(seat);
                        tryActions(seat);
                    }
                    Command typed = Command.parse(player.choose(seat).toString());
                    assertThat(seat.play(typed))
                            .as("%s, which was offered", typed)
                            .isEmpty();
                }
                return true;
            });
            game.seatsHeld().forEach(seat -> read(game.seat(seat)));
            assertThat(ViewText.lines(game.seat(Seat.UMPIRE))).anyMatch(line -> line.matches(".*\\d\\d\\.\\d\\d.*"));
        }
    }

    private static void read(SeatSession seat) {
        assertNoOldLabel(
                JsonWriter.indented(ViewJson.of(seat.view(), seat.scenario().map()))
                        .replaceFirst("\"sightLimit\": \\d+", ""));
        assertNoOldLabel(String.join("\n", ViewText.lines(seat)));
        assertNoOldLabel(new String(
                RosterSheetFile.of(seat.scenario(), seat.view(), SheetFormat.CSV, text -> {}), StandardCharsets.UTF_8));
    }

    /** Moves are many and alike, so a spread of them is tried, and each also at a hex where it will be refused. */
    private static void tryActions(SeatSession seat) {
        List<Command> actions = AvailableCommands.of(seat);
        int moves = 0;
        for (Command action : actions) {
            if (!action.equals(Command.UNDO) && (!action.verb().equals("move") || moves++ % 40 == 0)) {
                Verdict<Preview> preview = seat.preview(Command.parse(action.toString()));
                assertThat(preview.allowed())
                        .as("%s, which was offered", action)
                        .isPresent();
                Command astray =
                        Command.parse(action.toString().replaceFirst("\\d\\d\\.\\d\\d(?!.*\\d\\.\\d)", "20.10"));
                assertNoOldLabel(words(preview) + "\n" + words(seat.preview(astray)));
            }
        }
    }

    private static String words(Verdict<Preview> verdict) {
        return verdict.allowed()
                .map(preview -> preview.title() + preview.reasons() + preview.warnings())
                .orElseGet(() -> verdict.refusal().orElseThrow().toString());
    }

    private static void assertNoOldLabel(String text) {
        assertThat(text.lines().filter(Renumbered.OLD_LABEL.asPredicate()).distinct())
                .isEmpty();
    }
}
