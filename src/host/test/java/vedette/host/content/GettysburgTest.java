package vedette.host.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.army.OrderOfBattle;
import vedette.api.army.UnitProfile;
import vedette.api.map.Hex;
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
    void everyForceHasALeaderAndEveryCounterCanBeTypedAndPrinted() {
        assertThat(ARMIES.units())
                .allMatch(unit -> unit.id().matches("[A-Za-z]+") && unit.name().length() <= 14)
                .filteredOn(unit -> unit.arm() == Arm.LEADER)
                .extracting(UnitProfile::force)
                .hasSameElementsAs(ARMIES.forces().stream().map(Force::id).toList());
    }

    @Test
    void theFirstGameIsListedFirstAndHintsAtEveryPrompt() {
        Scenario first = Content.scenarios().get(0);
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

    /** Also guards the scenarios against a change to the map's roads. */
    @Test
    void everyArrivalEntersOnARoadAndHasAGoal() {
        for (Scenario scenario : Content.scenarios()) {
            List<Hex> onRoads = scenario.map().roads().stream()
                    .flatMap(road -> road.hexes().stream())
                    .toList();
            assertThat(scenario.deployments())
                    .filteredOn(unit -> unit.arrival().isPresent())
                    .allMatch(
                            unit -> onRoads.contains(unit.hex()) && unit.goal().isPresent());
        }
    }
}
