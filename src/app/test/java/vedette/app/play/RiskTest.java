package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import vedette.api.army.MoraleState;
import vedette.api.command.Command;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.fact.PieceState;
import vedette.api.map.Hex;
import vedette.api.play.NewGame;
import vedette.api.play.Sandbox;
import vedette.api.scenario.Scenario;
import vedette.api.sheet.ChargeOdds;
import vedette.api.sheet.MoveRisk;
import vedette.bot.PlayerKind;
import vedette.brigade.combat.CloseCombat;
import vedette.client.Threats;
import vedette.content.formats.Content;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** The odds that a preview gives are those of the rules themselves, as played many times over. */
class RiskTest {
    private static final int TRIALS = 300;

    @Test
    void aChargeTakesItsHexAsOftenAsItsPreviewSays() {
        TableGame game = start("alternating-turns");
        Command charge = playUntil(game, command -> command.verb().equals("charge"));
        ChargeOdds odds = preview(game, charge).subject(ChargeOdds.class).orElseThrow();
        Hex target = Hex.parse(charge.words().get(1)).orElseThrow();
        List<PieceState> after = trials(game, charge.words().get(0), charge);

        assertThat(odds.takes())
                .isBetween(0.05, 0.95)
                .isCloseTo(share(after, piece -> piece.hexes().contains(target)), within(0.1));
        assertThat(odds.routs()).isCloseTo(share(after, piece -> piece.morale() == MoraleState.ROUTED), within(0.06));
    }

    @Test
    void aMoveUpToALineCostsWhatItsPreviewSays() {
        Scenario lesson = Content.scenario("first-battle");
        TableGame game = TableGame.start(
                Mixes.REGISTRY,
                lesson,
                new NewGame(lesson.id(), List.of(), List.of("concealment", "observation"), Map.of(), Optional.of(1L)));
        game.play("done", "play directed-move Heth");
        Command move = Command.parse("move Archer 2517");
        Preview preview = preview(game, move);
        MoveRisk risk = preview.subject(MoveRisk.class).orElseThrow();
        Threats threats = Threats.around(lesson.map(), game.seat("confederate").view(), "Archer");
        List<PieceState> after = trials(game, "Archer", move, Command.of("done"));

        assertThat(threats.zones()).hasSize(2).contains(new Hex(25, 17));
        assertThat(preview.reasons()).contains(new Reason("Who can fire on it", "Stone"));
        assertThat(risk.loss())
                .isPositive()
                .isCloseTo(
                        after.stream()
                                .mapToInt(PieceState::casualties)
                                .average()
                                .orElseThrow(),
                        within(0.15));
        assertThat(risk.givesWay())
                .isPositive()
                .isCloseTo(share(after, piece -> !piece.hexes().contains(new Hex(25, 17))), within(0.06));
        assertThat(preview(game, Command.parse("move Archer 2217")).subject(MoveRisk.class))
                .isEmpty();
    }

    @Test
    void aChargeOnAMarkerThatIsOnlyObservedHasOddsToo() {
        Scenario lesson = Content.scenario("first-battle");
        TableGame game = TableGame.start(
                Mixes.REGISTRY, lesson, new NewGame(lesson.id(), List.of(), List.of(), Map.of(), Optional.of(1L)));
        game.play("done", "done");
        Situation known = game.referee.situation(game.state(), "confederate");
        Unit archer = known.unit("Archer");

        assertThat(known.contacts()).anyMatch(contact -> contact.isMarker() && contact.isTroops());
        assertThat(CloseCombat.prospects(
                                Preview.of(""),
                                known,
                                archer.with(archer.position().at(new Hex(25, 17))),
                                new Hex(26, 17))
                        .subject(ChargeOdds.class))
                .hasValueSatisfying(odds -> assertThat(odds.takes()).isBetween(0.1, 0.9));
    }

    private static TableGame start(String sequence) {
        Scenario battle = Content.scenario("gettysburg-round-top");
        return TableGame.start(
                Mixes.REGISTRY,
                battle,
                new NewGame(
                        battle.id(),
                        List.of(sequence),
                        List.of("concealment", "observation"),
                        Map.of(),
                        Optional.of(1L)));
    }

    private static Command playUntil(TableGame game, Predicate<Command> wanted) {
        Map<String, vedette.bot.Player> players = new HashMap<>();
        while (true) {
            Command next = players.computeIfAbsent(game.asked(), any -> PlayerKind.HISTORY.create(1))
                    .choose(game.seat(game.asked()));
            if (wanted.test(next)) {
                return next;
            }
            game.play(game.asked(), next);
        }
    }

    private static Preview preview(TableGame game, Command command) {
        return game.seat(game.asked()).preview(command).allowed().orElseThrow();
    }

    private static List<PieceState> trials(TableGame game, String unit, Command... commands) {
        List<PieceState> ends = new ArrayList<>();
        for (int seed = 0; seed < TRIALS; seed++) {
            Sandbox world =
                    game.seat(game.asked()).imagine(List.of(), seed).allowed().orElseThrow();
            for (Command command : commands) {
                world = world.after(game.asked(), command).allowed().orElseThrow();
            }
            world.pieces().stream().filter(piece -> piece.id().equals(unit)).forEach(ends::add);
        }
        return ends;
    }

    private static double share(List<PieceState> ends, Predicate<PieceState> test) {
        return (double) ends.stream().filter(test).count() / TRIALS;
    }
}
