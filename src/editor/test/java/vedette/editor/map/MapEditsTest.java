package vedette.editor.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.MapBuilder;
import vedette.api.map.Numbering;
import vedette.api.map.Road;
import vedette.api.map.Stagger;
import vedette.api.map.Watercourse;

/** Strokes, and the fitting of a grid to a picture. */
class MapEditsTest {
    private final BattleMap bare = new MapBuilder("", "", 10, 10).build();

    @ParameterizedTest
    @EnumSource(
            value = Stagger.class,
            names = {"FIRST_COLUMN_HIGH", "FIRST_COLUMN_LOW"})
    void fiveClicksGiveThePrintedGridWithItsRowsCountingUpwards(Stagger stagger) {
        Grid printed = new Grid(
                61,
                35,
                stagger,
                new Numbering(true, false, new Numbering.Count(1, false), new Numbering.Count(1, true)));
        List<GridFit.Click> clicks = Stream.of(
                        printed.hex(0, 0),
                        printed.hex(60, 0),
                        printed.hex(0, 34),
                        printed.hex(60, 34),
                        printed.hex(1, 1))
                .map(hex -> new GridFit.Click(
                        printed.label(hex),
                        90
                                + 2 * EndlessGrid.centre(hex).getX()
                                + 0.02 * EndlessGrid.centre(hex).getY(),
                        40 + 2 * EndlessGrid.centre(hex).getY()))
                .toList();

        assertThat(new GridFit("scan.png", "", true, clicks).grid(bare)).contains(printed);
    }

    @Test
    void aRoadHasNoGapAndErasingAHexCutsItInTwo() {
        BattleMap drawn = RoadEdits.draw(
                bare, Road.Kind.PIKE, stroke(new Hex(2, 2), new Hex(2, 8)).route());

        assertThat(drawn.roads())
                .singleElement()
                .satisfies(road -> assertThat(road.hexes()).hasSize(7));
        assertThat(RoadEdits.erase(drawn, List.of(new Hex(2, 5))).roads())
                .extracting(road -> road.hexes().size())
                .containsExactly(3, 3);
    }

    @Test
    void aFordGoesWithItsCreek() {
        Stroke course = stroke(new Hex(4, 2), new Hex(7, 8));
        BattleMap forded = WaterEdits.ford(
                WaterEdits.draw(bare, Watercourse.Kind.CREEK, course.corners()),
                course.sides().subList(2, 3));

        assertThat(forded.watercourses())
                .singleElement()
                .satisfies(creek -> assertThat(creek.sides()).isEqualTo(course.sides()));
        assertThat(forded.fords()).hasSize(1);
        assertThat(WaterEdits.erase(forded, course.sides()).fords()).isEmpty();
    }

    @Test
    void aColumnAddedOnTheLeftKeepsEveryNeighbour() {
        BattleMap drawn = RoadEdits.draw(
                bare, Road.Kind.ROAD, stroke(new Hex(1, 3), new Hex(9, 5)).route());
        Regridding wider = Regridding.byEdges(drawn, 0, 0, 0, 1).orElseThrow();

        assertThat(wider.apply(drawn).roads())
                .singleElement()
                .satisfies(road -> assertThat(road.hexes())
                        .hasSameSizeAs(drawn.roads().get(0).hexes()));
        assertThat(wider.losesPaint(drawn)).isFalse();
        assertThat(Regridding.byEdges(drawn, 0, 0, 0, -1).orElseThrow().losesPaint(drawn))
                .isTrue();
    }

    private static Stroke stroke(Hex from, Hex to) {
        return new Stroke(List.<Point2D>of(EndlessGrid.centre(from), EndlessGrid.centre(to)), false);
    }
}
