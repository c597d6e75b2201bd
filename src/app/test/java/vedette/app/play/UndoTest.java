package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import vedette.api.command.Command;
import vedette.api.scenario.Scenario;
import vedette.api.session.NewGame;
import vedette.api.view.SeatView;
import vedette.engine.referee.Registry;
import vedette.host.content.Content;

/** The referee ends a seat's undo when it sees a die, learns of the enemy or hands over, and at no other time. */
class UndoTest {
    private static final String ID = "gettysburg-mcpherson";
    private static final Scenario SCENARIO = Content.scenario(ID);

    @Test
    void aMoveCanBeTakenBackWithWhatTheEnemySawOfIt() {
        TableGame game = atConfederateApproach(Map.of());
        SeatView union = game.seat("union").view();
        game.play("move Pettigrew 0505");
        assertThat(game.seat("union").view().counters()).isNotEqualTo(union.counters());

        assertThat(game.play("confederate", Command.UNDO)).isEmpty();

        assertThat(game.seat("union").view()).isEqualTo(union);
    }

    @Test
    void onlyTheSeatThatActedCanUndo() {
        assertThat(atConfederateApproach(Map.of()).play("move Pettigrew 0505").play("union", Command.UNDO))
                .isPresent();
    }

    @Test
    void aDieEndsIt() {
        TableGame game = atConfederateApproach(Map.of("time-cards.confederate-opening", "advance"))
                .play("done", "play advance Heth");

        assertThat(game.play("confederate", Command.UNDO).orElseThrow().rule()).isEqualTo("undo");
    }

    @Test
    void handingOverEndsIt() {
        assertThat(atConfederateApproach(Map.of())
                        .play("done", "pass")
                        .seat("confederate")
                        .view()
                        .canUndo())
                .isFalse();
    }

    @Test
    void theStrictSettingEndsItWhenNewGroundComesIntoSight() {
        TableGame game = atConfederateApproach(Map.of("undo.strict", "yes")).play("standing Pegram hold");
        assertThat(game.seat("confederate").view().canUndo()).isTrue();

        assertThat(game.play("move Pettigrew 0505").seat("confederate").view().canUndo())
                .isFalse();
    }

    private static TableGame atConfederateApproach(Map<String, String> settings) {
        return TableGame.start(
                        Registry.installed(),
                        SCENARIO,
                        new NewGame(ID, List.of(), List.of(), settings, Optional.of(1L)))
                .play("done", "done");
    }
}
