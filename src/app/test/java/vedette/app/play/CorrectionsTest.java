package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.BadInput;
import vedette.api.army.MoraleState;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.play.NewGame;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;
import vedette.content.formats.Content;
import vedette.engine.piece.Unit;
import vedette.engine.referee.Registry;

/** The umpire's corrections change the truth, reach only the side concerned, and keep the accounts straight. */
class CorrectionsTest {
    private static final String ID = "gettysburg-mcpherson";
    private static final Scenario SCENARIO = Content.scenario(ID);

    private final TableGame game = TableGame.start(
                    Registry.installed(), SCENARIO, new NewGame(ID, List.of(), List.of(), Map.of(), Optional.of(1L)))
            .play("done", "done");

    /** Meredith's division is concealed and out of sight, so nothing of these can show. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "stragglers Meredith 4",
                "morale Meredith shaken",
                "ammunition Meredith low",
                "rest Wadsworth 7½",
                "fatigue Wadsworth 2",
                "markers union 30",
                "markers-aside union 2",
                "vp union -1½"
            })
    void onlyTheSideConcernedLearnsOfIt(String correction) {
        SeatView confederate = game.seat("confederate").view();
        SeatView union = game.seat("union").view();

        correct(correction);

        assertThat(game.seat("confederate").view()).isEqualTo(confederate);
        assertThat(game.seat("union").view().dispatches())
                .last()
                .extracting(Dispatch::detail)
                .isEqualTo("the sheet was wrong");
        assertThat(game.seat("union").view()).isNotEqualTo(union);
        Invariants.checkAccounts(game.entries(), game.referee.balances(game.state()));
    }

    @Test
    void ofACorrectedLossTheEnemyLearnsOnlyHisPoints() {
        SeatView before = game.seat("confederate").view();
        int lost = game.truth().unit("Meredith").strength() - 9;

        correct("strength Meredith 9");

        SeatView after = game.seat("confederate").view();
        assertThat(List.of(after.counters(), after.dispatches()))
                .isEqualTo(List.of(before.counters(), before.dispatches()));
        assertThat(after.score().total("confederate").minus(before.score().total("confederate")))
                .isEqualTo(SCENARIO.victory().perCasualty().times(lost));
        Invariants.checkAccounts(game.entries(), game.referee.balances(game.state()));
    }

    @Test
    void eachSetsWhatItSays() {
        Stream.of(
                        "strength Meredith 9",
                        "stragglers Meredith 4",
                        "morale Meredith shaken",
                        "place Meredith Cemetery Hill",
                        "rest Wadsworth 7½",
                        "fatigue Wadsworth 2")
                .forEach(this::correct);

        RosterSheet.Section division = game.seat("union").view().rosters().get(0).sections().stream()
                .filter(section -> section.force().equals("Wadsworth"))
                .findFirst()
                .orElseThrow();
        Unit meredith = game.truth().unit("Meredith");
        assertThat(meredith.strength()).isEqualTo(5);
        assertThat(meredith.morale()).isEqualTo(MoraleState.SHAKEN);
        assertThat(meredith.hex())
                .isEqualTo(SCENARIO.map().locate("Cemetery Hill").orElseThrow());
        assertThat(division.tallies().get(0).halves()).isEqualTo(15);
        assertThat(division.badges()).anyMatch(badge -> badge.text().endsWith("FF"));
    }

    @Test
    void aLeaderCanBeStruckOffAndRestored() {
        correct("leader Reynolds killed");
        assertThat(game.truth().unit("Reynolds").isOnMap()).isFalse();

        correct("leader Reynolds present");
        assertThat(game.truth().unit("Reynolds").isOnMap()).isTrue();
        Invariants.checkAccounts(game.entries(), game.referee.balances(game.state()));
    }

    @Test
    void aCorrectionNeedsAReasonAndTheUmpire() {
        assertThatThrownBy(() -> game.play(Seat.UMPIRE, Command.parse("correct strength Meredith 9")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("because");
        assertThatThrownBy(() -> game.play("confederate", Command.parse("correct strength Archer 9 because I say so")))
                .isInstanceOf(BadInput.class);
        assertThat(game.play(Seat.UMPIRE, Command.parse("correct strength Meredith 99 because why not"))
                        .orElseThrow()
                        .reason())
                .contains("from 1 to 19");
        assertThat(game.play(Seat.UMPIRE, Command.parse("done"))).isPresent();
    }

    private void correct(String correction) {
        assertThat(game.play(Seat.UMPIRE, Command.parse("correct " + correction + " because the sheet was wrong")))
                .isEmpty();
    }
}
