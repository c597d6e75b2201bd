package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.map.Facing;
import vedette.api.play.NewGame;
import vedette.brigade.combat.StandingFire;
import vedette.content.formats.Content;

/** A command goes to the unit, force or place that it names, and to none if that is in doubt. */
class AmbiguousNamesTest {
    private TableGame game;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.map"), "size: 10 x 10\nplace Smith Farm: 0202\nplace Smith's Farm: 0303\n");
        Files.writeString(folder.resolve("a.oob.yaml"), """
                kind: order-of-battle
                format: 1
                title: Namesakes
                forces:
                  - {id: N, echelon: army, side: union}
                  - id: Left
                    name: First Division
                    echelon: division
                    under: N
                    units:
                      - {id: Dove, name: ハト, arm: infantry, men: 900}
                      - {id: Bat, name: バト, arm: infantry, men: 900}
                      - {id: Plain, name: Leon, arm: infantry, men: 900}
                      - {id: Acute, name: Léon, arm: infantry, men: 900}
                  - id: Right
                    name: First Division
                    echelon: division
                    under: N
                    units:
                      - {id: Elder, name: Jones, arm: infantry, men: 900}
                      - {id: Younger, name: Jones, arm: infantry, men: 900}
                      - {id: Cousin, name: Elder, arm: infantry, men: 900}
                      - {id: Pole, name: Łukasz, arm: infantry, men: 900}
                      - {id: All, arm: infantry, men: 900}
                  - {id: S, echelon: army, side: confederate}
                  - {id: SD, echelon: division, under: S, units: [{id: Foe, name: Jones, arm: infantry, men: 900}]}
                """);
        String file = Files.writeString(folder.resolve("a.scenario.yaml"), """
                kind: scenario
                format: 1
                title: Namesakes
                map: a.map
                order-of-battle: a.oob.yaml
                sides: [{id: union}, {id: confederate}]
                seats: [{id: union}, {id: confederate}]
                first: union
                clock: {start: 1863-07-01 08:00, end: 1863-07-01 10:00, dawn: 05:00, dusk: 21:00}
                rules: [alternating-turns]
                set-up:
                  - {units: [Dove, Bat], hex: 0101, facing: E}
                  - {units: [Plain, Acute], hex: 0102, facing: E}
                  - {units: [Elder, Younger], hex: 0103, facing: E}
                  - {units: [Cousin], hex: 0104, facing: E}
                  - {units: [Pole, All], hex: 0105, facing: E}
                  - {units: [Foe], hex: 0909, facing: W}
                victory: {results: [{title: Draw}]}
                """).toString();
        game = TableGame.start(
                Mixes.REGISTRY,
                Content.scenario(file),
                new NewGame(file, List.of(), List.of(), Map.of(), Optional.of(1L)));
    }

    @ParameterizedTest
    @CsvSource({
        "ハト, Dove",
        "バト, Bat",
        "ﾊﾞﾄ, Bat",
        "Leon, Plain",
        "Léon, Acute",
        "LÉON, Acute",
        "Elder, Elder",
        "lukasz, Pole"
    })
    void theExactIdOrNameWins(String word, String id) {
        game.play("face " + word + " NE");

        assertThat(game.truth().units())
                .filteredOn(unit -> unit.position().facing() == Facing.NE)
                .extracting(unit -> unit.id())
                .containsExactly(id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            face Jones NE                         | Elder | Younger
            face Lèon NE                          | Plain | Acute
            march "First Division" line 0505      | Left  | Right
            move Dove the Smith Farm              | 0202  | 0303
            """)
    void aNameInDoubtIsRefusedWithItsOwnSidesCandidates(String command, String one, String other) {
        assertThatThrownBy(() -> game.play(command))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(one, other)
                .hasMessageNotContaining("Foe");
    }

    @Test
    void aUnitThatIsGoneLeavesItsNameToItsNamesake() {
        game = game.without("Elder");

        assertThat(game.play("face Jones NE").truth().unit("Younger").position().facing())
                .isEqualTo(Facing.NE);
    }

    @Test
    void aUnitCalledAllIsNotEveryUnit() {
        Command hold = game.seat("union").view().prompt().orElseThrow().offers().about(Offer.Kind.UNIT, "All").stream()
                .map(Offer::command)
                .filter(command -> command.words().contains("hold"))
                .findFirst()
                .orElseThrow();
        game.play(hold.toString());
        assertThat(game.truth().units())
                .filteredOn(unit -> StandingFire.of(game.truth(), unit).range() == 0)
                .extracting(unit -> unit.id())
                .containsExactly("All");
    }
}
