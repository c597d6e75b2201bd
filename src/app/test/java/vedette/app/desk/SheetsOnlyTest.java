package vedette.app.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.Fraction;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Seat;
import vedette.api.sheet.AidRow;
import vedette.api.view.SeatView;
import vedette.app.cli.Terminal;
import vedette.engine.referee.Registry;
import vedette.host.game.HostedGame;
import vedette.host.home.Home;

class SheetsOnlyTest {
    @TempDir
    Path folder;

    private Home home() {
        return new Home(Registry.installed(), folder);
    }

    private static NewGame sheets(String scenario, String... with) {
        return new NewGame(scenario, List.of(with), List.of(), Map.of(), Optional.of(5L)).onSheets();
    }

    private static void give(Game game, String... commands) {
        Stream.of(commands)
                .forEach(command -> assertThat(game.seat(Seat.UMPIRE).play(Command.parse(command)))
                        .as(command)
                        .isEmpty());
    }

    @Test
    void fourPointsAndSixGunsScore() {
        try (Game game = home().start(sheets("gettysburg-mcpherson"))) {
            Fraction ground = game.seat("union").view().score().total("union");
            give(game, "loss Archer 4", "loss Pegram 6");
            assertThat(game.seat("union").view().score().total("union").minus(ground))
                    .isEqualTo(game.scenario().victory().perCasualty().times(4).plus(Fraction.of(2)));
            give(game, "loss Archer -4", "loss Pegram -6");
            assertThat(game.seat("union").view().score().total("union")).isEqualTo(ground);
        }
    }

    @Test
    void aPlayerLearnsNothingOfTheEnemysSheet() {
        try (Game game = home().start(sheets("gettysburg-mcpherson", "orders", "gun-supply"))) {
            SeatView before = game.seat("union").view();
            give(
                    game,
                    "stragglers Archer 3",
                    "marker 1 Davis",
                    "marker 2 dummy confederate",
                    "acted Heth",
                    "recover Archer",
                    "check Davis",
                    "order Heth attack initiative",
                    "correct gun-ammunition confederate 1",
                    "correct morale Archer routed");
            assertThat(game.seat("union").view()).isEqualTo(before);
            assertThat(before.counters()).isEmpty();
        }
    }

    /** Every form is filled in at random, so no answer that a screen offers may be nonsense to its command. */
    @ParameterizedTest
    @ValueSource(strings = {"gettysburg-mcpherson", "chickamauga-jays-mill", "blind-valley", "gettysburg-longstreet"})
    void whateverIsEnteredAddsUpAndCanBeUndone(String scenario) {
        Random random = new Random(1);
        Path file = folder.resolve("book.vedette");
        SeatView first;
        try (HostedGame game = home().start(sheets(scenario, "orders", "gun-supply"), file)) {
            SeatSession umpire = game.seat(Seat.UMPIRE);
            first = umpire.view();
            game.inOneCommit(() -> IntStream.range(0, 150)
                    .filter(any -> !umpire.view().over())
                    .mapToObj(step ->
                            umpire.play(step % 25 == 24 ? Command.of("end-turn") : filledIn(umpire.view(), random)))
                    .toList());
            assertThat(game.desk().orElseThrow().review().discrepancies()).isEmpty();
            assertThat(game.history().entries()).hasSizeGreaterThan(60);
        }
        assertThat(home().audit(file).faults()).isEmpty();
        try (HostedGame game = home().open(file)) {
            SeatSession umpire = game.seat(Seat.UMPIRE);
            assertThat(umpire.play(Collections.nCopies(game.history().entries().size() - 1, Command.UNDO)))
                    .isEmpty();
            assertThat(umpire.view()).isEqualTo(first);
        }
    }

    private static Command filledIn(SeatView view, Random random) {
        List<Offer> forms = view.rows(AidRow.class).stream()
                .map(AidRow::form)
                .filter(form -> !form.command().verb().equals("finish"))
                .toList();
        Offer form = forms.get(random.nextInt(forms.size()));
        return form.command()
                .and(form.questions().stream()
                        .flatMap(question -> question.isText()
                                ? question.words(question.keyword().equals("at") ? "1010" : "").stream()
                                : question
                                        .choices()
                                        .get(random.nextInt(question.choices().size()))
                                        .words()
                                        .stream())
                        .toArray(String[]::new));
    }

    @Test
    void aPlayersDiceMustFit() {
        try (Game game = home().start(sheets("gettysburg-mcpherson"))) {
            SeatSession umpire = game.seat(Seat.UMPIRE);
            SeatView before = umpire.view();
            assertThatThrownBy(() -> umpire.play(Command.parse("check Archer dice 7 1")))
                    .hasMessageContaining("cannot show 7");
            assertThatThrownBy(() -> umpire.play(Command.parse("check Archer dice 1 2 3")))
                    .hasMessageContaining("takes 2 dice");
            assertThatThrownBy(() -> umpire.play(Command.parse("check Archer dice 35")))
                    .hasMessageContaining("each die by itself");
            assertThat(umpire.view()).isEqualTo(before);
        }
    }

    @Test
    void anOrderOfBattleAloneMakesABook() {
        Terminal terminal = new Terminal(folder);
        String armies = Path.of(System.getProperty("vedette.root"), "oob/chickamauga.oob.yaml")
                .toString();
        String game = terminal.file("book.vedette");
        assertThat(terminal.error(2, "new", armies, game, "--sheets-only", "--set", "sheets-only.start=tomorrow"))
                .contains("expected a date and a time");
        assertThat(terminal.error(2, "new", armies, game, "--sheets-only", "--computer", "union=easy"))
                .contains("cannot see the table");
        assertThat(terminal.error(2, "new", armies, game, "--sheets-only", "--mail", "umpired"))
                .contains("not by mail");
        terminal.text("new", armies, game, "--sheets-only", "--set", "sheets-only.start=1863-09-19 7:00");
        assertThat(terminal.text("do", game, "--seat", "umpire", "loss Croxton 3", "end-turn"))
                .contains("19 September 1863, 7:30 am");
        assertThat(terminal.text("review", game)).doesNotContain("WRONG");
    }
}
