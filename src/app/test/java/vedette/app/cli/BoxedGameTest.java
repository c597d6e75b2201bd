package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.army.FireLevel;
import vedette.api.army.MoraleState;
import vedette.api.chart.FireTables;
import vedette.api.command.Command;
import vedette.api.map.Hex;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Table;
import vedette.api.scenario.Timetable;
import vedette.api.view.Counter;
import vedette.api.view.Prompt;
import vedette.content.formats.Content;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;

/** A battle with a printed game's charts, roster and booklet. */
class BoxedGameTest {

    private static final String SCENARIO = """
        kind: scenario
        format: 1
        title: The ford
        map: a.map
        order-of-battle: a.oob.yaml
        sides: [{id: union}, {id: confederate}]
        seats: [{id: union}, {id: confederate}]
        first: confederate
        clock: {start: 1862-05-01 04:00, end: 1862-05-01 06:30, dawn: 05:30, dusk: 20:30}
        rules: [alternating-turns]
        tables: {fire: fire.csv, fire-shifts: shifts.csv, morale: morale.csv}
        set-up:
          - {units: [Gray], hex: 0202, facing: NE}
          - {units: [Blue], hex: 0302, facing: SW}
          - {units: [Wide], hex: 0605, facing: W, extended: both, morale: shaken}
        victory:
          objectives:
            - {hex: 0101, points: {union: 3, confederate: 7}, holder: union}
            - {hex: 0102, points: 5, side: confederate, holder: union}
          casualty: {union: 1, confederate: 2}
          results: [{title: Draw}]
        """;

    @TempDir
    Path folder;

    private Terminal terminal;

    @BeforeEach
    void unpack() throws IOException {
        terminal = new Terminal(folder);
        write("a.scenario.yaml", SCENARIO);
        write("a.map", "size: 8 x 8\n");
        write("a.oob.yaml", """
            kind: order-of-battle
            format: 1
            title: Two armies
            forces:
              - {id: North, echelon: army, side: union, units: [{id: Blue, arm: infantry, strength: 10, fire-levels: {AB: 10, A: 6}}, {id: Wide, arm: infantry, strength: 20}]}
              - {id: South, echelon: army, side: confederate, units: [{id: Gray, arm: infantry, strength: 8}]}
            """);
        write("fire.csv", "2d6,<1,1 to 9,>9\n2 to 12,NE,1 m+2,4\n");
        write("shifts.csv", "When,Shift\nTarget in clear,0\n");
        write(
                "morale.csv",
                "Rating,No Effect,\"Disordered, retreat 3\"\nA,11-66,-\nB,11-66,-\nC,11-66,-\nD,11-66,-\nE,-,11-66\n");
    }

    @Test
    void itsOwnChartsDecideAShotAndItsOwnRatesTheScore() throws IOException {
        try (Game game = started()) {
            SeatSession gray = game.seat("confederate");
            assertThat(counter(game, "Blue").level()).isEqualTo(FireLevel.A + FireLevel.B);
            while (!gray.view().prompt().map(Prompt::kind).orElse("").equals("offensive-fire")) {
                Stream.of("confederate", "union")
                        .map(game::seat)
                        .filter(seat -> seat.view()
                                .prompt()
                                .filter(prompt -> prompt.kind().matches("movement|defensive-fire"))
                                .isPresent())
                        .findFirst()
                        .orElseThrow()
                        .play(Command.of("done"));
            }
            gray.play(Command.of("fire", "Gray", "at", "0302"));
            Counter blue = counter(game, "Blue");
            assertThat(List.of(blue.level(), blue.morale(), blue.hex().distanceTo(new Hex(3, 2))))
                    .containsExactly(FireLevel.A, MoraleState.DISORGANIZED, 3);
            assertThat(game.seat("confederate").view().score().lines())
                    .extracting(line -> line.side() + " " + line.points())
                    .containsExactlyInAnyOrder("union 3", "confederate 2");
        }
    }

    @Test
    void itStartsAsTheBookletSays() throws IOException {
        try (Game game = started()) {
            assertThat(game.seat("union").view().counters())
                    .filteredOn(counter -> counter.name().equals("Wide"))
                    .hasSize(3)
                    .allMatch(counter -> counter.morale() == MoraleState.SHAKEN);
            Timetable clock = game.scenario().timetable();
            assertThat(Stream.iterate(clock.start(), clock.end()::isAfter, clock::after)
                            .map(turn -> turn.toLocalTime().toString()))
                    .containsExactly("04:00", "05:00", "05:30", "06:00");
        }
    }

    @Test
    void aPlusThatComesBeforeAPlainCheckIsTheMilder() throws IOException {
        write("fire.csv", "2d6,0+\n2 to 5,m+2\n6 to 8,M\n9 to 12,m-1\n");
        FireTables tables = new FireTables(Content.scenario(terminal.file("a.scenario.yaml")));
        assertThat(Stream.of(2, 12)
                        .map(roll -> tables.result(0, roll).orElseThrow().rows()))
                .containsExactly(-2, 1);
    }

    @Test
    void checkListsTheTablesInForceOrAllTheirFaults() throws IOException {
        JsonNode tables =
                terminal.json("check", terminal.file("a.scenario.yaml")).get("tables");
        assertThat(List.of(tables.get("fire").asText(), tables.get("ranges").asText(), tables.has("deck")))
                .containsExactly("fire.csv", "standard", false);
        write("fire.csv", "2d6,<1,4-Mar\n2 to 12,what,1\n");
        write("shifts.csv", "When,Shift\nFog,1 left\n");
        write("morale.csv", "Rating,Giddy\nA,11-66\n");
        assertThat(terminal.run("check", terminal.file("a.scenario.yaml")).err())
                .contains("turned it into a date", "found \"what\"", "row \"Fog\"", "column \"Giddy\"");
    }

    @Test
    void checkGivesEveryFaultOfTheOptionalRulesTablesToo() throws IOException {
        write(
                "a.scenario.yaml",
                SCENARIO.replace("{fire:", "{deck: deck.csv, lost: lost.csv, fire:")
                        .replace("alternating-turns", "time-cards, lost-in-woods"));
        write("fire.csv", "2d6,1\n2 to 12,what\n");
        write("deck.csv", "Card,Copies,Cost\nAdvance,many,few\n");
        write("lost.csv", "Total,Move cut by,Drift\nup to 99,far,wide\n");
        assertThat(terminal.run("check", terminal.file("a.scenario.yaml")).err())
                .contains("\"what\"", "\"many\"", "\"few\"", "\"far\"", "\"wide\"");
    }

    @Test
    void checkWarnsOfAColumnThatNamesNoTerrain() throws IOException {
        assertThat(terminal.json("check", terminal.file("a.scenario.yaml")).has("warnings"))
                .isFalse();
        Table standard = Content.tables().get("movement");
        write(
                "movement.csv",
                String.join(",", standard.header()) + ",Swmap\n"
                        + standard.rows().stream()
                                .map(row -> String.join(",", row) + ",4\n")
                                .collect(Collectors.joining()));
        write("a.scenario.yaml", SCENARIO.replace("{fire:", "{movement: movement.csv, fire:"));
        assertThat(terminal.run("check", terminal.file("a.scenario.yaml")).err())
                .startsWith("Warning: movement.csv: column \"Swmap\" has no effect")
                .hasLineCount(1);
    }

    @Test
    void aTableThatNoRuleReadsFailsTheCheckAndIsWarnedOfInAGame() throws IOException {
        write("a.scenario.yaml", SCENARIO.replace("{fire:", "{fire-table:"));
        assertThat(terminal.error(2, "check", terminal.file("a.scenario.yaml")))
                .contains(":11: no rule reads a table \"fire-table\"; did you mean \"fire\"?");
        try (Game game = started()) {
            assertThat(game.seat("union").view().sheets())
                    .filteredOn(sheet -> sheet.kind().equals("warnings"))
                    .singleElement()
                    .asString()
                    .contains("fire-table");
        }
    }

    private Game started() {
        return new Home(Registry.installed(), folder.resolve("home"))
                .start(new NewGame(terminal.file("a.scenario.yaml"), List.of(), List.of(), Map.of(), Optional.of(1L)));
    }

    private static Counter counter(Game game, String name) {
        return game.seat("union").view().counters().stream()
                .filter(counter -> counter.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }
}
