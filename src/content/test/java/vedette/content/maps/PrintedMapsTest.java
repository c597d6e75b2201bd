package vedette.content.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.api.BadInput;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.Sight;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKind;

/** Sheets, lettered labels and a map's own kinds. */
class PrintedMapsTest {

    private static final String TWO_SHEETS = """
        size: 4 x 2
        labels: C.RR
        sheet A: columns 1 to 3, rows 2 to 1, at 1 1
        sheet B: columns 1 to 2, rows 2 to 1, at 3 1
        picture west: a.png
        pins west:
          A1.02 at 10 10
          A3.01 at 90 60
        picture east: b.png
        pins east:
          B1.02 at 10 10
          B2.01 at 50 85
        hex Cane Brake: sign k, like woods, cost 4, limbered no, height 2, cover 1
        hexside levee: cost 1, cover 2, look teeth, colour 112233
        terrain:
          . k s .
          . . . x
        levee: A1.02-A2.02
        stone wall: A1.02-A1.01
        river Big Black: A3.02-B2.02
        ford: B1.02-B2.02
        """;

    @Test
    void twoSheetsAreOneMapThatIsWrittenAsItIsRead() {
        String written = MapFile.write(MapFile.read(MapFile.stamped(TWO_SHEETS, 1, "ab".repeat(32)), "a.map"));
        BattleMap map = MapFile.read(written, "a.map");
        assertThat(MapFile.write(map)).isEqualTo(written);
        assertThat(map.hexes())
                .extracting(map::label)
                .containsExactly("A1.02", "A1.01", "A2.02", "A2.01", "A3.02", "A3.01", "B2.02", "B2.01");
        assertThat(map.locate("b1.02")).isEqualTo(map.locate("A3.02"));
        assertThat(map.locate("1.02")).isEmpty();
        assertThat(map.pictures())
                .extracting(picture -> picture.hash().length())
                .containsExactly(0, 64);
        assertThat(map.hexsides().values()).extracting(TerrainKind::id).containsExactly("stone-wall", "levee", "river");
        Hex cane = map.locate("A2.02").orElseThrow();
        assertThat(List.of(
                        map.terrain(cane),
                        map.kind(cane).closed(),
                        Sight.top(map, cane),
                        map.kind(cane).bars("limbered")))
                .containsExactly(Terrain.WOODS, true, 2, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        columns: from Y                  | Y1 to BB3
        labels: RC~rows: from A          | A1 to C4
        labels: "C"C.RR                  | C1.01 to C4.03
        labels: ACC.RR                   | A01.01 to A04.03
        """)
    void everyLabelLeadsBackToItsHex(String statements, String extent) {
        Grid grid = MapFile.read(
                        MapFile.write(MapFile.read("size: 4 x 3\n" + statements.replace('~', '\n'), "a.map")), "a.map")
                .grid();
        assertThat(grid.extent()).isEqualTo(extent);
        assertThat(grid.ambiguousLabel()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sheet B     | sheet A     | two hexes would be labelled
        sign k      | sign s      | the sign s stands for swamp
        Cane Brake  | road        | cannot name a kind
        cost 4      | cost 0      | must be more than 0
        height 2    | hieght 2    | "hieght" is not one of
        A1.02-A1.01 | A1.02-A2.02 | already has levee
        C.RR        | CR          | told apart
        """)
    void aSlipIsNamed(String right, String wrong, String cause) {
        assertThatThrownBy(() -> MapFile.read(TWO_SHEETS.replace(right, wrong), "a.map"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }
}
