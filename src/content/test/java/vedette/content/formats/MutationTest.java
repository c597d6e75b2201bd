package vedette.content.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static vedette.content.formats.Mutations.mutate;

import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.MapBuilder;
import vedette.api.map.Place;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Table;
import vedette.content.maps.MapFile;

/** A file with seeded damage either still reads, or gives problems that each name a file and a line. */
class MutationTest {
    @Test
    void ordersOfBattle() {
        mutate(Example.ARMIES, 2000, text -> OrderOfBattleFile.read(YamlDocument.parse(new TextFile("file", text))));
    }

    @Test
    void counterStyles() {
        mutate(
                ShippedFiles.STYLES.read("union").text(),
                1000,
                text -> StyleFile.read(YamlDocument.parse(new TextFile("file", text))));
    }

    @Test
    void tables() {
        mutate("# Fire\nroll,near,far\n2,1,\"a, b\"\n3,½,-\n", 2000, text -> {
            Table table = TableFile.read("fire", new TextFile("file", text));
            assertThat(table.rows())
                    .isNotEmpty()
                    .allMatch(row -> row.size() == table.header().size());
        });
    }

    @Test
    @Tag("soak")
    void scenarios() {
        BattleMap small = new MapBuilder("small", "Small", 10, 12)
                .place(new Place("Lutheran Seminary", new Hex(8, 10)))
                .build();
        String map = MapFile.write(small);
        String scenario = OrdersAndGroundTest.SCENARIO
                        .replace("goal: 261", "goal: 060")
                        .replace("  dusk:", "  twilight: {20:30: 4}\n  dusk:")
                + "hints:\n  - {prompt: card, seat: union, until: 09:00, text: Play.}\n";
        mutate(scenario, 2000, text -> {
            Scenario read = ScenarioBundle.of(
                            Map.of("scenario/file", text, "map/small.map", map, "order-of-battle/a", Example.ARMIES))
                    .scenario();
            assertThat(read.deployments())
                    .isNotEmpty()
                    .allMatch(unit -> read.map().contains(unit.hex()));
            assertThat(read.seats()).contains(read.seat(read.first())).allMatch(seat -> read.side(seat.side()) != null);
            assertThat(read.victory().grades()).isNotEmpty();
        });
    }
}
