package vedette.api.map;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HexTest {
    @Test
    void evenColumnsSitHalfAHexLower() {
        assertThat(new Hex(3, 3).neighbours()).hasToString("[0302, 0402, 0403, 0304, 0203, 0202]");
        assertThat(new Hex(4, 3).neighbours()).hasToString("[0402, 0503, 0504, 0404, 0304, 0303]");
    }

    @Property
    void aLabelReadsBackAsItsHex(
            @ForAll @IntRange(min = 1, max = 500) int column, @ForAll @IntRange(min = 1, max = 500) int row) {
        Hex hex = new Hex(column, row);
        assertThat(Hex.parse(hex.toString())).contains(hex);
        assertThat(Hex.axial(hex.q(), hex.r())).isEqualTo(hex);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "101", "01010", "01 01", "-101", "Angle"})
    void otherTextIsNoLabel(String text) {
        assertThat(Hex.parse(text)).isEmpty();
    }

    @Test
    void distanceCountsTheStepsBetweenNeighbours() {
        Hex start = new Hex(2, 3);
        Set<Hex> seen = new HashSet<>(List.of(start));
        List<Hex> ring = List.of(start);
        for (int steps = 1; steps <= 8; steps++) {
            ring = ring.stream()
                    .flatMap(hex -> hex.neighbours().stream())
                    .filter(seen::add)
                    .toList();
            assertThat(ring).hasSize(6 * steps).extracting(start::distanceTo).containsOnly(steps);
        }
    }

    @Test
    void agreesWithRedBlobGames() throws IOException {
        JsonNode values = new ObjectMapper()
                .readTree(OutsideData.file("geometry/redblob.json").toFile());
        JsonNode pair = values.get("distance").get(0);
        assertThat(cube(pair.get("a")).distanceTo(cube(pair.get("b"))))
                .isEqualTo(pair.get("d").asInt());

        List<JsonNode> evenQ = values.get("offset").findParents("layout").stream()
                .filter(row -> "even-q".equals(row.get("layout").asText()))
                .toList();
        assertThat(evenQ)
                .isNotEmpty()
                .allSatisfy(row -> assertThat(cube(row.get("cube")))
                        .isEqualTo(new Hex(
                                row.at("/offset/0").asInt(), row.at("/offset/1").asInt())));

        assertThat(turned(cube(values.at("/rotate_right/0/0")), 1)).isEqualTo(cube(values.at("/rotate_right/0/1")));
        assertThat(turned(cube(values.at("/rotate_left/0/0")), -1)).isEqualTo(cube(values.at("/rotate_left/0/1")));

        List<Hex> line = new ArrayList<>();
        values.get("line").forEach(hex -> line.add(cube(hex)));
        assertThat(HexLine.through(line.get(0), line.get(line.size() - 1)))
                .containsSubsequence(line.subList(1, line.size() - 1));
    }

    /** Walks to a hex from the origin, with every step turned. */
    private static Hex turned(Hex hex, int sixths) {
        Direction q = Direction.SE.turned(sixths);
        Direction r = Direction.S.turned(sixths);
        return Hex.axial(hex.q() * q.dq() + hex.r() * r.dq(), hex.q() * q.dr() + hex.r() * r.dr());
    }

    private static Hex cube(JsonNode coordinates) {
        return Hex.axial(coordinates.get(0).asInt(), coordinates.get(1).asInt());
    }
}
