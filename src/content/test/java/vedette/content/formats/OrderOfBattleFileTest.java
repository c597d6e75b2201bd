package vedette.content.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static vedette.content.formats.Example.ARMIES;
import static vedette.content.formats.Example.altered;
import static vedette.content.formats.Example.problems;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.army.MoraleRating;
import vedette.api.army.OrderOfBattle;
import vedette.api.army.UnitProfile;

class OrderOfBattleFileTest {
    @Test
    void readsTheManualsExample() {
        OrderOfBattle armies = read(ARMIES);
        assertThat(armies.id()).isEqualTo("a");
        assertThat(armies.force("Heth"))
                .contains(new Force("Heth", "Heth's Division", "confederate", Force.Echelon.DIVISION, "South", 0));
        assertThat(armies.units())
                .startsWith(
                        buford("Buford", Arm.LEADER, 1, MoraleRating.C, 0, 2, List.of(4, 3), List.of()),
                        buford("Gamble", Arm.CAVALRY, 16, MoraleRating.B, 8, 0, List.of(), List.of("breech-loaders")),
                        buford("Calef", Arm.ARTILLERY, 2, MoraleRating.C, 0, 0, List.of(), List.of()))
                .extracting(UnitProfile::strength)
                .endsWith(12, 23);
    }

    @Test
    void checkCountsMenAndGunsAsWritten(@TempDir Path folder) {
        assertThat(Content.check(Example.write(folder.resolve("my armies.txt"), ARMIES)))
                .containsEntry("units", 6)
                .containsEntry("men", 1606 + 1197 + 2300)
                .containsEntry("guns", 6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            men: 1606             | men: 1,606
            men: 1606             | men: "1,606"
            men: 1606             | men: 1 606
            men: 1606             | MEN: 1606.0
            arm: cavalry          | Arm: CAVALRY
            under: North          | under: “north”
            ratings: [4, 3]       | ratings: "4; 3"
            kind: order-of-battle | Kind: Order of Battle
            """)
    void otherSpellingsGiveTheSameArmies(String from, String to) {
        assertThat(read(altered(ARMIES, from, to))).isEqualTo(read(ARMIES));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            order-of-battle | scenario          | 1: the kind of this file is scenario, where order-of-battle is needed
            format: 1       | format: 2         | 2: format 2 needs a newer Vedette
            format: 1       | `#`               | 1: format is missing
            under: North    | under: Nroth      | 9: there is no force "Nroth"; did you mean "North"?
            under: North    | under: Buford     | 9: the division Buford cannot be under itself
            under: North    | `#`               | 6: under is missing
            under: North    | under: *North     | 9: a value that starts with * is an alias
            side: union     | side: union, under: Buford | 5: the army North cannot be under the division Buford
            id: Davis       | id: ARCHER        | 22: the unit "ARCHER" is already on line 21
            id: Davis       | id: Joe Davis     | 22: id must be one word that starts with a letter, not "Joe Davis"
            men: 1197       | mne: 1197         | 21: there is no key "mne" here; did you mean "men"?
            men: 1197       | men: 1.197        | 21: men must be a whole number from 1 to 9949, not "1.197"
            men: 1197       | men: 9, men: 8    | 21: the key "men" is already on line 21
            men: 1197       | men: 9, strength: 1 | 21: give men or strength, not both
            men: 1197       | men: 1197, wrecked-at: 13 | 21: wrecked-at must be a whole number from 1 to 12
            morale: C       | morale: good      | 22: there is no morale "good"; the choices are A, B, C, D, E
            guns: 6         | guns: 299          | 13: guns must be a whole number from 1 to 298
            guns: 6         | guns: 6, stars: 2 | 13: stars does not apply to the arm artillery
            guns: 6}        | guns: 6           | 13: this is not valid YAML
            ratings: [1]    | ratings: [5]      | 20: ratings must be a whole number from 0 to 4
            ratings: [1]    | ratings: []       | 20: ratings has no value
            Two advance     | Two: advance      | 3: a key cannot start here
            """)
    void oneSlipGivesOneMessageAtItsLine(String from, String to, String message) {
        assertThat(problems(() -> read(altered(ARMIES, from, to))))
                .singleElement()
                .asString()
                .startsWith("a.oob.yaml:" + message);
    }

    @Test
    void readsTabsAndAPastedFence() {
        assertThat(read("```yaml\n" + ARMIES.replace("  ", "\t") + "```\n")).isEqualTo(read(ARMIES));
    }

    @Test
    void reportsAllProblemsAtOnceInLineOrder() {
        String circle = ARMIES.replace("under: North", "under: Heth").replace("under: South", "under: Buford");
        assertThat(problems(() -> read(circle.replace("cavalry", "calvary"))))
                .extracting(problem -> problem.split(";")[0])
                .containsExactly(
                        "a.oob.yaml:9: the division Buford cannot be under the division Heth",
                        "a.oob.yaml:12: there is no arm \"calvary\"",
                        "a.oob.yaml:18: the division Heth cannot be under the division Buford");
    }

    @Test
    void refusesWhatIsPastTheLimits() {
        assertThatThrownBy(() -> read("")).hasMessage("a.oob.yaml:1: the file is empty");
        assertThatThrownBy(() -> read("kind:\n  " + "[".repeat(10_000)))
                .hasMessageContaining(":2: this is nested deeper");
        String wagons = IntStream.rangeClosed(7, 5000)
                .mapToObj(number -> "      - {id: W" + number + ", arm: wagon}\n")
                .collect(Collectors.joining());
        assertThat(read(ARMIES + wagons).units()).hasSize(5000);
        assertThatThrownBy(() -> read(ARMIES + wagons + "      - {id: Last, arm: wagon}\n"))
                .hasMessageEndingWith("the limit of 5,000");
    }

    private static UnitProfile buford(
            String id,
            Arm arm,
            int size,
            MoraleRating morale,
            int wreck,
            int stars,
            List<Integer> ratings,
            List<String> traits) {
        return new UnitProfile(id, id, "union", "Buford", arm, size, morale, wreck, stars, ratings, traits);
    }

    private static OrderOfBattle read(String text) {
        return OrderOfBattleFile.read(YamlDocument.parse(new TextFile("a.oob.yaml", text)))
                .armies();
    }

    @Test
    void aLineBreakOrControlCharacterInANameIsASpace() {
        OrderOfBattle armies = read("""
        kind: order-of-battle
        format: 1
        title: "Two\\r\\nlines\\n"
        forces:
        - {id: Blue, name: "Blue\\u2028Army", echelon: army, side: union}
        - id: First
          name: "\\n"
          echelon: division
          under: Blue
          units: [{id: Iron, name: "Iron\\0\\t\\eBrigade", arm: infantry, men: 900}]
        """);
        assertThat(armies.title()).isEqualTo("Two lines");
        assertThat(armies.forces()).extracting(Force::name).containsExactly("Blue Army", "First");
        assertThat(armies.units()).extracting(UnitProfile::name).containsExactly("Iron Brigade");
    }
}
