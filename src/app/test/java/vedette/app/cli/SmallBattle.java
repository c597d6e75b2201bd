package vedette.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Three turns between a few brigades on an open field, so that whole games are quick. */
public final class SmallBattle {
    private static final String SCENARIO = """
            kind: scenario
            format: 1
            title: An open field
            map: field.map
            order-of-battle: gettysburg
            sides: [{id: union}, {id: confederate}]
            seats: [{id: union}, {id: confederate}]
            first: confederate
            clock: {start: 1863-07-01 09:00, end: 1863-07-01 10:30, dawn: "05:00", dusk: "21:00"}
            rules: [concealment, observation, fatigue, road-column, vp-awards, time-cards]
            set-up:
              - {units: [Heth, Archer], hex: "0304", facing: E}
              - {units: [Davis], hex: "0305", facing: E}
              - {units: [Buford, Gamble], hex: "0504", facing: W}
            victory:
              objectives: [{hex: "0504", points: 1, holder: union}]
              results: [{title: Draw}]
            """;

    private SmallBattle() {}

    /** Writes its files, and gives the scenario's path. */
    public static Path writtenIn(Path folder) throws IOException {
        Files.writeString(folder.resolve("field.map"), "size: 12 x 7\n");
        return Files.writeString(folder.resolve("field.scenario.yaml"), SCENARIO);
    }
}
