package vedette.engine.piece;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import vedette.api.map.Hex;

class BoardTest {
    @Test
    void aPieceIsNearExactlyWhenItIsWithinTheRange() {
        for (Hex place : List.of(new Hex(1, 1), new Hex(11, 12), new Hex(24, 23))) {
            Board board = new Board(
                    List.of(),
                    List.of(new Contact("#a", "union", place, Optional.empty(), List.of(), false, false)),
                    List.of());
            for (int square = 0; square < 50 * 50; square++) {
                Hex hex = new Hex(1 + square / 50, 1 + square % 50);
                int range = hex.distanceTo(place);

                assertThat(board.findNear(hex, range, piece -> true))
                        .map(Piece::hex)
                        .contains(place);
                assertThat(board.findNear(hex, range, piece -> false)).isEmpty();
                assertThat(board.findNear(hex, range - 1, piece -> true)).isEmpty();
            }
        }
    }
}
