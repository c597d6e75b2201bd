package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.command.Command;
import vedette.api.scenario.Seat;

/** The deal of the blind game's secret orders. */
class SecretOrdersTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void noKindIsRepeatedOnASideThatTheUmpireHasChosen(long seed) {
        TableGame game = TableGame.start(Mixes.REGISTRY, Mixes.scenario(Mixes.BLIND), Mixes.usual(Mixes.BLIND, seed));
        Map<String, List<String>> armies =
                new TreeMap<>(Map.of("union", List.of("a", "b", "c", "d"), "confederate", List.of("e", "f", "g", "h")));
        armies.forEach((army, seats) -> seats.forEach(seat -> assertThat(game.play(
                        Seat.UMPIRE, Command.parse("correct allegiance " + seat + " " + army + " because I choose")))
                .isEmpty()));
        for (List<String> seats : armies.values()) {
            assertThat(seats.stream().map(seat -> firstLineOfOrders(game, seat)))
                    .doesNotHaveDuplicates();
        }
    }

    private static String firstLineOfOrders(TableGame game, String seat) {
        return game.seat(seat).view().sheets().stream()
                .filter(sheet -> sheet.kind().equals("letter"))
                .flatMap(sheet -> sheet.rows().get(0).cells().get(2).lines())
                .findFirst()
                .orElseThrow();
    }
}
