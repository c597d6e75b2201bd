package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vedette.api.army.Arm;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.sheet.OpSheetRow;
import vedette.api.view.Counter;
import vedette.api.view.SeatView;
import vedette.app.sim.SimOutcome;
import vedette.bot.PlayerKind;
import vedette.content.formats.Content;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.host.game.InMemoryGame;

/** How well the General plays. The long runs print what they measured. */
class StrengthTest {
    private static final String SMALL = "gettysburg-barlow";

    @Test
    @Tag("soak")
    void itBreaksAnIdleEnemyAndKeepsItsLeadersWithTheirTroops() {
        List<Boolean> exposed = new ArrayList<>();
        SimOutcome end = SeededGames.between(Content.scenario(SMALL), PlayerKind.IDLE, PlayerKind.BOT)
                .play(
                        SeededGames.FRESH,
                        game -> exposed.addAll(
                                leadersExposed(game.seat(Seat.UMPIRE).view(), "confederate")));

        assertThat(end.winner()).isEqualTo("confederate");
        assertThat(end.closeCombats()).isPositive();
        assertThat(exposed).isNotEmpty().doesNotContain(true);
    }

    @Test
    void atAHeadquartersItDrawsOpSheets() {
        Scenario staff = Content.scenario("gettysburg-staff");
        Registry registry = Registry.installed();
        InMemoryGame game = new InMemoryGame(
                new Referee(registry, staff, registry.choose(staff, List.of(), List.of(), Map.of())), 1);
        Map<String, vedette.bot.Player> players = new HashMap<>();
        while (game.clock().getHour() < 11) {
            String seat = game.waitingFor().get(0);
            PlayerKind kind = seat.endsWith("-hq") ? PlayerKind.BOT : PlayerKind.IDLE;
            assertThat(game.seat(seat)
                            .play(players.computeIfAbsent(seat, any -> kind.create(1))
                                    .choose(game.seat(seat))))
                    .isEmpty();
        }
        assertThat(game.seat("confederate-hq").view().rows(OpSheetRow.class))
                .anyMatch(sheet -> sheet.forceIds().contains("Heth"));
        assertThat(game.seat("union-hq").view().rows(OpSheetRow.class)).isNotEmpty();
    }

    @ParameterizedTest
    @Tag("soak")
    @MethodSource("battles")
    void itHasTheBetterOfTheColonelInFourPairsOfFive(String id) {
        List<Double> leads = leads(id, PlayerKind.EASY);
        assertThat(leads.stream().filter(lead -> lead > 0).count())
                .isGreaterThanOrEqualTo(Math.round(0.8 * leads.size()));
    }

    @ParameterizedTest
    @Tag("soak")
    @MethodSource("battles")
    void itOutscoresHistoryFromEitherSide(String id) {
        double history = meanNet(id, PlayerKind.HISTORY, PlayerKind.HISTORY);
        assertThat(List.of(
                        meanNet(id, PlayerKind.BOT, PlayerKind.HISTORY) - history,
                        history - meanNet(id, PlayerKind.HISTORY, PlayerKind.BOT)))
                .allMatch(gain -> gain > 0);
    }

    @ParameterizedTest
    @Tag("soak")
    @MethodSource("battles")
    void asTheAttackerItBeatsAnIdleEnemy(String id) {
        assumeThat(id).isNotEqualTo("gettysburg-pickett");
        List<SimOutcome> games = SeededGames.play(id, PlayerKind.IDLE, PlayerKind.BOT, count(id));
        long wins = games.stream()
                .filter(game -> game.winner().equals("confederate"))
                .count();
        System.out.println(id + " against idle: " + wins + " of " + games.size());
        assertThat(wins).isGreaterThanOrEqualTo(Math.round(0.95 * games.size()));
    }

    static Stream<String> battles() {
        return Content.scenarios().stream()
                .filter(battle ->
                        battle.seats().size() == 2 && !battle.history().orders().isEmpty())
                .map(Scenario::id);
    }

    private static int count(String id) {
        return Integer.getInteger("games", Content.scenario(id).timetable().turns() > 50 ? 4 : 20);
    }

    /** For each seed, its net score as the Union less its opponent's as the Union. */
    private static List<Double> leads(String id, PlayerKind opponent) {
        List<SimOutcome> union = SeededGames.play(id, PlayerKind.BOT, opponent, count(id));
        List<SimOutcome> confederate = SeededGames.play(id, opponent, PlayerKind.BOT, count(id));
        List<Double> leads = IntStream.range(0, union.size())
                .mapToObj(game -> SeededGames.net(union.get(game)) - SeededGames.net(confederate.get(game)))
                .toList();
        System.out.println(id + " against " + opponent + ": " + leads);
        return leads;
    }

    private static double meanNet(String id, PlayerKind union, PlayerKind confederate) {
        double net = SeededGames.play(id, union, confederate, count(id)).stream()
                .mapToDouble(SeededGames::net)
                .average()
                .orElseThrow();
        System.out.println(id + ", " + union + " against " + confederate + ": " + net);
        return net;
    }

    /** For each of a side's leaders, whether he is alone within 3 hexes of the enemy. */
    private static List<Boolean> leadersExposed(SeatView truth, String side) {
        List<Counter> troops = SeededGames.pieces(truth).stream()
                .filter(piece -> piece.arm().orElseThrow().fights())
                .toList();
        return SeededGames.pieces(truth).stream()
                .filter(piece -> piece.side().equals(side) && piece.arm().orElseThrow() == Arm.LEADER)
                .map(leader -> troops.stream().noneMatch(troop -> troop.hex().equals(leader.hex()))
                        && troops.stream()
                                .anyMatch(troop -> !troop.side().equals(side)
                                        && troop.hex().distanceTo(leader.hex()) <= 3))
                .toList();
    }
}
