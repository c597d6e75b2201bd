package vedette.content.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static vedette.content.formats.Example.SCENARIO;
import static vedette.content.formats.Example.altered;
import static vedette.content.formats.Example.problems;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.Fraction;
import vedette.api.army.Formation;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.api.scenario.Timetable;
import vedette.api.scenario.Victory;

class ScenarioFileTest {
    private static final LocalDateTime START = LocalDateTime.of(1863, 7, 1, 8, 0);

    @TempDir
    Path folder;

    @Test
    void readsTheManualsExample() {
        Scenario scenario = read(SCENARIO);
        Hex seminary = scenario.map().locate("Lutheran Seminary").orElseThrow();
        assertThat(scenario.id()).isEqualTo("skirmish");
        assertThat(scenario.sides()).startsWith(new Side("union", "Union", "union"));
        assertThat(scenario.seat("union"))
                .isEqualTo(new Seat("union", "Union", "union", List.of(), "Hold the Seminary."));
        assertThat(scenario.timetable())
                .isEqualTo(new Timetable(
                        START, START.plusHours(3), LocalTime.of(5, 0), LocalTime.of(21, 0), new TreeMap<>()));
        assertThat(scenario.settings()).containsEntry("concealment.union", "4");
        assertThat(scenario.tables()).isEqualTo(Content.tables());
        assertThat(scenario.deployments())
                .contains(new Deployment(
                        "Calef",
                        seminary,
                        Formation.UNLIMBERED,
                        Facing.W,
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty(),
                        0,
                        0))
                .endsWith(new Deployment(
                        "Davis",
                        new Hex(1, 4),
                        Formation.COLUMN,
                        Facing.SE,
                        Optional.of(START),
                        Optional.empty(),
                        Optional.of(seminary),
                        0,
                        0));
        assertThat(scenario.victory().objectives())
                .containsExactly(new Victory.Objective("Lutheran Seminary", seminary, Fraction.of(5), "union"));
        assertThat(scenario.victory().perCasualty()).isEqualTo(Fraction.HALF);
        assertThat(scenario.victory().grades()).contains(new Victory.Grade(Fraction.of(-2), "Draw", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1863-07-01T08:00:00", "1863/7/1 8.00", "1 July 1863, 8 am", "jul 1, 1863 8:00 AM"})
    void readsADateThatHasOneMeaning(String start) {
        assertThat(read(altered(SCENARIO, "1863-07-01 08:00", start))
                        .timetable()
                        .start())
                .isEqualTo(START);
    }

    @Test
    void aDateMayHaveItsYearLastIfItCanMeanOnlyOneDay() {
        String dated = altered(
                altered(SCENARIO, "1863-07-01 08:00", "17/09/1862 08:00"), "1863-07-01 11:00", "9/17/1862 11:00");
        assertThat(read(altered(dated, "time: 08:00", "time: 17.9.1862 09:00"))
                        .deployments()
                        .get(5)
                        .arrival())
                .contains(LocalDateTime.of(1862, 9, 17, 9, 0));
    }

    @Test
    void aTimeWithoutADateIsItsOnlyOccurrence() {
        String overnight = altered(SCENARIO, "1863-07-01 11:00", "1863-07-02 5 am");
        assertThat(read(altered(overnight, "time: 08:00", "time: 12:00 a.m."))
                        .deployments()
                        .get(5)
                        .arrival())
                .contains(LocalDateTime.of(1863, 7, 2, 0, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            map: gettysburg    | map: getysburg      | 4: there is no map "getysburg"; did you mean "gettysburg"?
            skirmish.oob.yaml  | lost.yaml           | 5: lost.yaml: there is no such file
            first: confederate | frist: confederate  | 12: there is no key "frist" here; did you mean "first"?
            first: confederate | first: rebel        | 12: there is no seat "rebel"; the choices are union, confederate
            union, briefing    | umpire, side: union, briefing | 10: every game has the seat umpire
            union, briefing    | union, forces: Heth, briefing | 10: Heth belongs to the side confederate, not union
            union, briefing    | union, side: confederate, briefing | 23: no seat plays the side union
            07-01 08:00        | 07-01 07:45         | 14: 07:45 is not a turn
            07-01 08:00        | 07-01 04:30         | 14: 04:30 is not a turn
            1863-07-01 08:00   | 01/07/1863 08:00    | 14: "01/07/1863 08:00" is ambiguous: it could be 1 July or 7 January
            1863-07-01 08:00   | 31/06/1863 08:00    | 14: start must be a date and time such as 1863-07-01 14:30
            time: 08:00        | time: 1/7/1863 8 am | 25: "1/7/1863 8 am" is ambiguous
            07-01 11:00        | 07-01 07:00         | 15: the end must come after the start
            07-01 11:00        | 07-02 11:00         | 25: "08:00" comes on more than one day
            dawn: 05:00        | dawn: 05:15         | 16: dawn must be on the hour or the half hour, not at 05:15
            dusk: 21:00        | dusk: 4 am          | 17: dusk, 04:00, must come after dawn, 05:00
            dusk: 21:00        | dusk: 21:00~  twilight: {22:00: 3} | 18: "22:00" is not a half-hour turn
            concealment.union  | markers             | 20: "markers" must name a rule and its setting
            Gamble             | Gambel              | 23: there is no unit "Gambel"; did you mean "Gamble"?
            Lutheran Seminary, facing | 9999, facing | 23: the hex 9999 is off the map
            Lutheran Seminary, facing | 110, facing  | 23: "110" is not a hex; labels keep their zeros
            Seminary, facing   | Semnary, facing     | 23: the map has no place "Lutheran Semnary"; did you mean
            facing: W          | facing: north       | 23: there is no facing "north"; the choices are NE, E, SE, SW, W, NW
            facing: W          | formation: line     | 23: Calef (artillery) has no formation line; use unlimbered or limbered
            [Buford, Gamble, Calef] | Calef, casualties: 2 | 23: Calef has a strength of 2, so these losses leave nothing
            Heth, Archer       | Heth, Calef, Archer | 25: the unit "Calef" is already on line 23
            hex: 0104          | hex: 0210           | 25: the entry hex 0210 is not on the map's edge
            time: 08:00        | time: 11:00         | 25: "11:00" is outside the scenario
            time: 08:00        | time: 08:10         | 25: 08:10 is not a turn
            holder: union      | holder: onion       | 28: there is no side "onion"; did you mean "union"?
            casualty: 1/2      | casualty: half      | 29: casualty must be a number
            at-least: -2       | at-least: 3         | 32: results run from the highest score down
            {title: Conf       | {at-least: -9, title: Conf | 33: the last result takes every score that is left
            """)
    void oneSlipGivesOneMessageAtItsLine(String from, String to, String message) {
        assertThat(problems(() -> read(altered(SCENARIO, from, to.replace('~', '\n')))))
                .singleElement()
                .asString()
                .startsWith("skirmish.scenario.yaml:" + message);
    }

    @Test
    void refusesOverstackingAndEnemiesTogether() {
        String setUp = """
                set-up:
                  - {hex: 0505, units: [Davis, Archer]}
                  - {hex: 0505, units: Gamble}
                  - {hex: 0606, units: [Alexander, Pegram]}
                  - {hex: 0707, units: [Pettigrew, Lane], casualties: 10}
                victory""";
        String text = SCENARIO.replace("skirmish.oob.yaml", "gettysburg").replaceFirst("(?s)set-up:.*\nvictory", setUp);
        assertThat(problems(() -> read(text)))
                .containsExactly(
                        "skirmish.scenario.yaml:23: Archer overstacks 0505: it would hold AAAA, and a hex holds AAA",
                        "skirmish.scenario.yaml:24: Gamble cannot start in 0505 with the enemy unit Davis",
                        "skirmish.scenario.yaml:25: Pegram overstacks 0606: it would hold 15 gun points, and a hex holds 10");
    }

    @Test
    void reportsItsOwnProblemsAndThoseOfTheFilesThatItNames() {
        Example.write(folder.resolve("bad.yaml"), altered(Example.ARMIES, "guns: 6", "guns: six"));
        String text = SCENARIO.replace("skirmish.oob.yaml", "bad.yaml")
                .replace("05:00", "05:15")
                .replace("0104", "0505");
        assertThat(problems(() -> read(text)))
                .extracting(problem -> problem.split(": ")[0])
                .containsExactly("skirmish.scenario.yaml:16", "skirmish.scenario.yaml:25", "bad.yaml:13");
    }

    private Scenario read(String text) {
        return Content.scenario(Example.save(folder, text).toString());
    }
}
