package vedette.options;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import vedette.content.drill.DrillRunner;
import vedette.content.formats.Content;
import vedette.engine.referee.Registry;

/** On a table, unlike on the map, players who move by suit may share a side. */
class SuitsOnSheetsTest {

    @Test
    void twoPlayersOfOneSideAreShownTheCards() {
        assertThat(new DrillRunner(Registry.installed(), Content.tables())
                        .run("""
                        drill suits Two Union players draw for their turns
                        . . . .
                        rules sheets-only suit-draw off-map-command
                        set off-map-command.corps UnionCorps
                        confederate Archer infantry 12 at 0101
                        union Meredith infantry 12 at 0401
                        umpire: draw
                        expect union sheet cards has Three of hearts
                        """, "suits")
                        .failures())
                .isEmpty();
    }
}
