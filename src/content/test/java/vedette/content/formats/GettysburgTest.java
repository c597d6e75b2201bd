package vedette.content.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.OrderOfBattle;
import vedette.api.army.UnitProfile;
import vedette.api.map.Hex;
import vedette.api.map.Sight;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.Hint;
import vedette.api.scenario.Light;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Timetable;

class GettysburgTest {
    private static final OrderOfBattle ARMIES = Content.orderOfBattle("gettysburg");

    @Test
    void everyBrigadeAndEveryGunOfTheSourceIsPresent() {
        Path data = Path.of(System.getProperty("vedette.data", ""), "gettysburg", "strengths.csv");
        assumeTrue(Files.exists(data), "Set VEDETTE_DATA to compare the order of battle with its source");
        List<String> brigades = new ArrayList<>();
        int men = 0;
        int guns = 0;
        for (String line : TextFile.read(data).text().lines().skip(1).toList()) {
            String[] cells = line.split(",", -1);
            if (cells[5].equals("artillery")) {
                guns += Integer.parseInt(cells[7]);
            } else {
                men += Integer.parseInt(cells[6]);
                brigades.add((cells[0].equals("USA") ? "union " : "confederate ") + cells[5] + " "
                        + Math.round(Integer.parseInt(cells[6]) / 100.0));
            }
        }

        assertThat(Content.check(Path.of(System.getProperty("vedette.root"), "oob", "gettysburg.oob.yaml")))
                .containsEntry("men", men)
                .containsEntry("guns", guns);
        assertThat(ARMIES.units())
                .filteredOn(unit -> unit.arm().isBrigade())
                .extracting(unit -> unit.side() + " " + Names.id(unit.arm()) + " " + unit.strength())
                .containsExactlyInAnyOrderElementsOf(brigades);
    }

    @Test
    void theFirstGameIsListedAfterTheLessonAndHintsAtEveryPrompt() {
        assertThat(Content.scenarios().get(0).id()).isEqualTo("first-battle");
        Scenario first = Content.scenarios().get(1);
        assertThat(first.id()).isEqualTo("gettysburg-mcpherson");
        for (Seat seat : first.seats()) {
            assertThat(first.hints())
                    .filteredOn(hint -> hint.seat().isEmpty() || hint.seat().equals(seat.id()))
                    .extracting(Hint::prompt)
                    .contains("set-up", "approach-march", "card", "card-move", "attack", "answer")
                    .contains("movement", "defensive-fire", "offensive-fire");
        }
    }

    @Test
    void theFirstDayRunsThroughTwilightAndTheNight() {
        Timetable clock = Content.scenario("gettysburg-day-1").timetable();
        assertThat(Stream.iterate(clock.start(), clock.end()::isAfter, clock::after))
                .hasSize(35)
                .contains(LocalDateTime.of(1863, 7, 1, 23, 0), LocalDateTime.of(1863, 7, 2, 0, 0))
                .anyMatch(turn -> clock.light(turn) == Light.TWILIGHT);
    }

    @Test
    void theWholeBattleKeepsTheFirstDaysSetUpAndArrivals() {
        assertThat(Content.scenario("gettysburg").deployments())
                .containsAll(Content.scenario("gettysburg-day-1").deployments());
    }

    @Test
    void everyBrigadeButLeesRearGuardTakesPartInTheWholeBattle() {
        List<String> present = Content.scenario("gettysburg").deployments().stream()
                .map(Deployment::unit)
                .toList();
        assertThat(ARMIES.units())
                .filteredOn(unit -> unit.arm().isBrigade() && !present.contains(unit.id()))
                .hasSize(3)
                .allMatch(unit -> unit.arm() == Arm.CAVALRY && unit.side().equals("confederate"));
    }

    @Test
    void noUnitHasLostLessByTheThirdDayThanByTheSecond() {
        Map<String, Integer> second = Content.scenario("gettysburg-day-2").deployments().stream()
                .collect(Collectors.toMap(Deployment::unit, Deployment::casualties));
        assertThat(Content.scenario("gettysburg-pickett").deployments())
                .allMatch(unit -> unit.casualties() >= second.getOrDefault(unit.unit(), 0));
    }

    @Test
    void theCannonadeHas150GunsAndMostOfThemSeeTheWall() {
        Scenario charge = Content.scenario("gettysburg-pickett");
        Hex angle = charge.map().locate("The Angle").orElseThrow();
        int all = 0;
        int bearing = 0;
        for (Deployment placed : charge.deployments()) {
            UnitProfile unit = ShippedScenariosTest.profile(charge, placed);
            if (unit.arm() == Arm.ARTILLERY && unit.side().equals("confederate")) {
                all += unit.strength();
                boolean bears =
                        placed.hex().distanceTo(angle) <= 10 && Sight.isClear(charge.map(), placed.hex(), angle);
                bearing += bears ? unit.strength() : 0;
            }
        }
        assertThat(all * 3).isEqualTo(150);
        assertThat(bearing).isGreaterThan(all / 2);
    }
}
