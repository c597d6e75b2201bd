package vedette.host.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import vedette.api.BadInput;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.MapBuilder;
import vedette.api.map.Place;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Table;
import vedette.host.maps.MapFile;

/** A file with seeded damage either still reads, or gives problems that each name a file and a line. */
class MutationTest {
    private static final List<String> SCRAPS = List.of(
            "",
            " ",
            "\n",
            "\t",
            ":",
            ": ",
            ",",
            ";",
            "- ",
            "[",
            "]",
            "{",
            "}",
            "[]",
            "{}",
            "\"",
            "'",
            "#",
            "*a",
            "&a ",
            "!!java.io.File ",
            "---\n",
            "? ",
            "|",
            "\\",
            "\"\\U",
            "\"\\0\"",
            "%",
            "0",
            "-1",
            "99999999999",
            "½",
            "1/0",
            "ż",
            "24:00",
            "null",
            "union",
            "Heth",
            "army",
            "leader",
            "\uD83D\uDE00");
    private static final Pattern WORD = Pattern.compile("[\\w.:/-]*\\w");

    @Test
    void ordersOfBattle() {
        mutate(Example.ARMIES, 2000, text -> OrderOfBattleFile.read(Document.parse(new TextFile("file", text))));
    }

    @Test
    void counterStyles() {
        mutate(
                Shipped.STYLES.read("union").text(),
                1000,
                text -> StyleFile.read(Document.parse(new TextFile("file", text))));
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

    private static void mutate(String clean, int rounds, Consumer<String> reader) {
        Random random = new Random(1863);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            String text = clean;
            for (int slips = 1 + random.nextInt(2); slips > 0; slips--) {
                text = damaged(text, random);
            }
            try {
                reader.accept(text);
            } catch (BadInput e) {
                refused++;
                assertThat(e.problems()).as(text).isNotEmpty().allMatch(line -> line.matches("\\S*file:[1-9]\\d*: .+"));
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(text, e);
            }
        }
        assertThat(refused).isStrictlyBetween(rounds / 10, rounds);
    }

    private static String damaged(String text, Random random) {
        String scrap = SCRAPS.get(random.nextInt(SCRAPS.size()));
        int at = random.nextInt(text.length() + 1);
        List<String> lines = new ArrayList<>(Arrays.asList(text.split("\n", -1)));
        int line = random.nextInt(lines.size());
        Matcher word = WORD.matcher(text);
        switch (random.nextInt(8)) {
            case 0 -> lines.remove(line);
            case 1 -> lines.add(random.nextInt(lines.size()), lines.get(line));
            case 2 -> lines = List.of(text.substring(0, at));
            case 3 -> lines = List.of(text.substring(0, at) + scrap + text.substring(at));
            default ->
                lines = word.find(at)
                        ? List.of(text.substring(0, word.start()) + scrap + text.substring(word.end()))
                        : lines;
        }
        return String.join("\n", lines);
    }
}
