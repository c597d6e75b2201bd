package vedette.content.formats;

import java.io.File;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vedette.api.BadInput;
import vedette.api.army.Force;
import vedette.api.army.OrderOfBattle;
import vedette.api.army.UnitProfile;
import vedette.api.authoring.Times;
import vedette.api.map.BattleMap;
import vedette.api.map.MapBuilder;

/** The scenario of a game of sheets that has only an order of battle: everyone is present, on ground that is never shown. */
public final class ArmiesAlone {
    private static final String USUAL_START = "1863-07-01 08:00";
    private static final int DAYS = 7;
    private static final int ROWS = 99;

    private ArmiesAlone() {}

    /** Whether some words are the path of an order of battle. */
    public static boolean isFile(String reference) {
        return new File(reference).isFile()
                && YamlDocument.parse(TextFile.read(Path.of(reference))).kind() == YamlDocument.Kind.ORDER_OF_BATTLE;
    }

    /** {@code start} is the first turn, as it was typed. */
    public static ScenarioBundle bundle(String path, Optional<String> start) {
        TextFile file = TextFile.read(Path.of(path));
        OrderOfBattle armies = OrderOfBattleFile.read(YamlDocument.parse(file)).armies();
        if (armies.units().stream().map(UnitProfile::side).distinct().count() < 2) {
            throw new BadInput(path + ": a battle needs two sides or more, and these units are all of one");
        }
        BattleMap ground = new MapBuilder("table", "The table", armies.units().size() / ROWS + 2, ROWS).build();
        TextFile scenario = new TextFile(
                file.id() + ".scenario.yaml", scenario(armies, ground, firstTurn(start.orElse(USUAL_START))));
        TextFile map = new TextFile("table.map", "size: " + ground.columns() + " x " + ROWS + "\n");
        return ScenarioBundle.gather(
                YamlDocument.parse(scenario),
                (part, kind, reference) -> kind == ShippedFiles.MAPS
                        ? map
                        : kind == ShippedFiles.ORDERS_OF_BATTLE ? file : kind.read(reference));
    }

    static LocalDateTime firstTurn(String typed) {
        return Times.moment(typed.strip())
                .filter(time -> time.getMinute() == 0)
                .orElseThrow(() -> new BadInput(Times.ambiguity(typed.strip())
                        .map(why -> "The first turn " + FileProblems.quoted(typed) + " " + why + ".")
                        .orElse("The first turn cannot be \"" + typed
                                + "\": expected a date and a time on the hour, such as " + USUAL_START + ".")));
    }

    private static String scenario(OrderOfBattle armies, BattleMap ground, LocalDateTime start) {
        List<String> sides =
                armies.forces().stream().map(Force::side).distinct().toList();
        String players =
                sides.stream().map(side -> "{id: " + quoted(side) + "}").collect(Collectors.joining(", "));
        String setUp = IntStream.range(0, armies.units().size())
                .mapToObj(place ->
                        "  - {units: [" + quoted(armies.units().get(place).id()) + "], hex: '"
                                + ground.label(ground.hexes().get(place)) + "'}")
                .collect(Collectors.joining("\n"));
        return """
    kind: scenario
    format: 1
    title: %s
    map: table.map
    order-of-battle: armies.oob.yaml
    sides: [%s]
    seats: [%s]
    first: %s
    clock: {start: '%s', end: '%s', dawn: '05:00', dusk: '21:00'}
    rules: [concealment, fatigue, orders, gun-supply, vp-awards]
    victory:
      casualty: 1/3
      wrecked-brigade: 1
      wrecked-division: 2
      results: [{title: The battle is over}]
    set-up:
    %s
    """.formatted(
                        quoted(armies.title().isBlank() ? armies.id() : armies.title()),
                        players,
                        players,
                        quoted(sides.get(0)),
                        Times.written(start),
                        Times.written(start.plusDays(DAYS)),
                        setUp);
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "''").replace('\n', ' ') + "'";
    }
}
