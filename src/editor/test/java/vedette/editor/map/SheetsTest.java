package vedette.editor.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vedette.api.library.Scan;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.MapBuilder;
import vedette.api.map.Numbering;
import vedette.api.map.Picture;
import vedette.api.map.Stagger;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKinds;

/** Joining sheets, and proposing hexes from a picture. */
class SheetsTest {

    @ParameterizedTest
    @EnumSource(SheetJoin.Edge.class)
    void aJoinedSheetMovesNothingThatIsOnTheMap(SheetJoin.Edge edge) {
        for (Stagger stagger : Stagger.values()) {
            Grid first = new Grid(6, 4, stagger, Numbering.STANDARD.prefixed("A"));
            Grid second = new Grid(4, 4, stagger, Numbering.STANDARD.prefixed("B"));
            BattleMap map = new MapBuilder("", "", first)
                    .terrain(first.hex(1, 2), Terrain.WOODS)
                    .build();
            Picture picture = new Picture(
                    "b",
                    "",
                    List.of(new Picture.Pin(second.hex(0, 0), 9, 9), new Picture.Pin(second.hex(3, 3), 160, 200)));
            BattleMap joined = SheetJoin.laid(
                    new SheetJoin(edge, 0, 0).regridding(first, second).apply(map), second, picture);
            assertThat(joined.terrain(joined.locate("A0203").orElseThrow())).isEqualTo(Terrain.WOODS);
            assertThat(joined.pictures().get(0).pins())
                    .extracting(pin -> joined.label(pin.hex()))
                    .containsExactly("B0101", "B0404");
            assertThat(joined.hexes())
                    .filteredOn(hex -> joined.kind(hex).equals(TerrainKinds.IMPASSABLE))
                    .hasSize(joined.hexes().size() - 40);
            assertThat(joined.locate("A0101")
                            .orElseThrow()
                            .distanceTo(joined.locate("A0402").orElseThrow()))
                    .isEqualTo(first.hex(0, 0).distanceTo(first.hex(3, 1)));
        }
    }

    @Test
    void aSheetThatWouldNotMeetOrCannotBeToldApartIsRefused() {
        Grid sheet = new Grid(5, 4);
        assertThatThrownBy(() -> new SheetJoin(SheetJoin.Edge.RIGHT, 0, 0).regridding(sheet, sheet))
                .hasMessageContaining("half a hex out");
        assertThatThrownBy(() -> new SheetJoin(SheetJoin.Edge.RIGHT, 1, 0).regridding(sheet, sheet))
                .hasMessageContaining("Two hexes would be");
    }

    @Test
    void onePaintedHexFindsThoseOfItsColour() {
        Picture picture = new Picture(
                "a", "", List.of(new Picture.Pin(new Hex(1, 1), 30, 30), new Picture.Pin(new Hex(7, 1), 342, 30)));
        BattleMap map = new MapBuilder("", "", 8, 6)
                .terrain(new Hex(1, 1), Terrain.WOODS)
                .build();
        Random grain = new Random(1);
        Scan scan = new Scan() {
            @Override
            public int width() {
                return 450;
            }

            @Override
            public int height() {
                return 400;
            }

            @Override
            public int levels() {
                return 1;
            }

            @Override
            public int[] pixels(int level, int left, int top, int width, int height) {
                return IntStream.range(0, width * height)
                        .map(i -> (left + i % width < 108 ? 0xff408040 : 0xffd0c8a0) + grain.nextInt(24) * 0x010101)
                        .toArray();
            }
        };
        Map<Hex, Double> distances =
                new HexLooks(map, Map.of(picture, scan)).distances(map, TerrainKinds.of(Terrain.WOODS));
        int likely = HexLooks.likelyCount(distances.values().stream().sorted().toList());
        assertThat(distances.keySet().stream()
                        .sorted(Comparator.comparing(distances::get))
                        .limit(likely))
                .hasSize(11)
                .allMatch(hex -> hex.column() <= 2);
    }
}
