package vedette.api.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HexLineTest {
    @Test
    void agreesWithAnIndependentGeometryLibrary() throws IOException {
        List<String> rows = Files.readAllLines(OutsideData.file("geometry/sight-lines.csv"));
        assertThat(rows).hasSizeGreaterThan(400);
        for (Hex from : List.of(new Hex(20, 20), new Hex(21, 20))) {
            for (String row : rows.subList(1, rows.size())) {
                String[] cells = row.split(",", -1);
                Hex to = from.shifted(Integer.parseInt(cells[0]), Integer.parseInt(cells[1]));
                assertThat(from.distanceTo(to)).as(row).isEqualTo(Integer.parseInt(cells[2]));
                assertThat(HexLine.through(from, to))
                        .as(row)
                        .containsExactlyInAnyOrderElementsOf(hexes(from, cells[3]));
                assertThat(alongSides(from, to)).as(row).containsExactlyInAnyOrderElementsOf(hexes(from, cells[4]));
            }
        }
    }

    @Test
    void aLineAlongAHexsideMeetsBothHexes() {
        assertThat(alongSides(new Hex(1, 2), new Hex(3, 2))).containsExactly(new Hex(2, 1), new Hex(2, 2));
        assertThat(HexLine.through(new Hex(1, 2), new Hex(3, 2))).isEmpty();
    }

    @Test
    void aHexTouchedOnlyAtACornerIsLeftOut() {
        assertThat(HexLine.through(Hex.axial(0, 0), Hex.axial(1, 4)))
                .containsExactly(Hex.axial(0, 1), Hex.axial(0, 2), Hex.axial(1, 2), Hex.axial(1, 3));
    }

    @Property
    void theWayBackPassesTheSameHexes(
            @ForAll @IntRange(min = -45, max = 45) int dq, @ForAll @IntRange(min = -45, max = 45) int dr) {
        Hex from = new Hex(100, 100);
        Hex to = from.shifted(dq, dr);
        List<Hex> back = new ArrayList<>(HexLine.through(to, from));
        Collections.reverse(back);
        assertThat(back).isEqualTo(HexLine.through(from, to));
        assertThat(alongSides(to, from)).containsExactlyInAnyOrderElementsOf(alongSides(from, to));
    }

    private static List<Hex> alongSides(Hex from, Hex to) {
        return HexLine.between(from, to).stream()
                .filter(crossing -> crossing.hexes().size() > 1)
                .flatMap(crossing -> crossing.hexes().stream())
                .toList();
    }

    private static List<Hex> hexes(Hex from, String offsets) {
        return Stream.of(offsets.split(" "))
                .filter(offset -> !offset.isEmpty())
                .map(offset -> offset.split(":"))
                .map(axial -> from.shifted(Integer.parseInt(axial[0]), Integer.parseInt(axial[1])))
                .toList();
    }
}
