package vedette.api.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FacingTest {
    private static final Hex UNIT = new Hex(10, 10);
    private static final List<Hex> AROUND = new MapBuilder("test", "Test", 20, 20)
            .build().within(UNIT, 6).stream().filter(hex -> !hex.equals(UNIT)).toList();

    @Test
    void aUnitFacingEastHasTwoHexesAheadAndOneToEachSide() {
        assertThat(Facing.E.front(UNIT)).hasToString("[1110, 1111]");
        assertThat(UNIT.neighbour(Facing.E.left())).hasToString("1009");
        assertThat(UNIT.neighbour(Facing.E.right())).hasToString("1011");
    }

    @ParameterizedTest
    @EnumSource
    void theArcIsSixtyDegreesEachWayWithItsEdges(Facing facing) {
        for (Hex target : AROUND) {
            assertThat(facing.covers(UNIT, target)).as("%s", target).isEqualTo(degreesOff(facing, target) < 60.001);
        }
    }

    @Test
    void aUnitTurnsToTheCornerNearestItsTarget() {
        assertThat(AROUND).allMatch(target -> degreesOff(Facing.towards(UNIT, target), target) < 30.001);
    }

    private static double degreesOff(Facing facing, Hex target) {
        double east = 1.5 * (target.q() - UNIT.q());
        double south = Math.sqrt(3) * (target.r() - UNIT.r() + (target.q() - UNIT.q()) / 2.0);
        return Math.abs(Math.IEEEremainder(Math.toDegrees(Math.atan2(east, -south)) - facing.bearing(), 360));
    }
}
