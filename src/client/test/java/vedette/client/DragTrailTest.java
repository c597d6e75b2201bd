package vedette.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vedette.api.map.Hex;

/** What the trail of a drag becomes. */
class DragTrailTest {
    @Test
    void anArrowKeepsItsBendsAndLosesTheZigzagOfTheGrid() {
        List<Hex> east = IntStream.rangeClosed(2, 10)
                .mapToObj(column -> new Hex(column, 5))
                .toList();
        List<Hex> south =
                IntStream.rangeClosed(6, 11).mapToObj(row -> new Hex(10, row)).toList();

        assertThat(DragTrail.bends(east)).containsExactly(new Hex(2, 5), new Hex(10, 5));
        assertThat(DragTrail.bends(Stream.concat(east.stream(), south.stream()).toList()))
                .containsExactly(new Hex(2, 5), new Hex(10, 5), new Hex(10, 11));
    }

    @Test
    void aQuickDragSkipsNoHex() {
        assertThat(DragTrail.joined(List.of(new Hex(3, 3), new Hex(3, 6))))
                .containsExactly(new Hex(3, 3), new Hex(3, 4), new Hex(3, 5), new Hex(3, 6));
    }
}
