package vedette.content.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.army.Force;
import vedette.api.army.MoraleRating;
import vedette.api.army.OrderOfBattle;
import vedette.api.army.UnitProfile;
import vedette.api.authoring.ImportRequest;
import vedette.api.authoring.Imported;
import vedette.content.formats.Content;

class SpreadsheetImportTest {
    private static final String HEADER = "side,corps,division,brigade,commander,arm,men,guns";
    private static final String SHEET = HEADER + ",morale,rating\n" + """
            USA,XI,Schurz,,Carl Schurz,leader,,,,2/1
            USA,XI,Schurz,2nd,W. Krzyżanowski,infantry,1829,,D,
            USA,Cavalry,Buford,Reserve,Wesley Merritt Jr.,cavalry,1298,,,
            USA,Artillery Reserve,,Artillery Reserve,Robert O. Tyler,artillery,2375,114,B,
            CSA,II,Rodes,O’Neal's Brigade,E. A. O’Neal,infantry,1688,,,
            CSA,II,Rodes,Fitz Lee,Fitzhugh Lee,cavalry,1910,,,
            """;

    private Samples samples;

    @BeforeEach
    void inAFolder(@TempDir Path folder) {
        samples = new Samples(folder);
    }

    @Test
    void eachRowIsOneUnitInItsChainOfCommand() {
        Imported imported = samples.imported("a.csv", SHEET);
        OrderOfBattle armies = Content.orderOfBattle(
                samples.written("a.oob.yaml", imported.text()).toString());
        assertThat(armies.units())
                .extracting(
                        UnitProfile::id,
                        UnitProfile::side,
                        UnitProfile::force,
                        UnitProfile::strength,
                        UnitProfile::morale)
                .containsExactly(
                        tuple("Schurz", "union", "Schurz", 1, MoraleRating.C),
                        tuple("Krzyżanowski", "union", "Schurz", 18, MoraleRating.D),
                        tuple("Merritt", "union", "Buford", 13, MoraleRating.C),
                        tuple("Tyler", "union", "ArtilleryReserve", 38, MoraleRating.B),
                        tuple("O’Neal", "confederate", "Rodes", 17, MoraleRating.C),
                        tuple("FitzLee", "confederate", "Rodes", 19, MoraleRating.C));
        assertThat(armies.units().get(0).ratings()).containsExactly(2, 1);
        assertThat(armies.chainOfCommand("Schurz"))
                .extracting(Force::name)
                .containsExactly("Schurz's Division", "XI Corps", "Union Army");
        assertThat(imported.findings())
                .containsEntry("units", 6)
                .containsEntry("men", 9100)
                .containsEntry("guns", 114);
        assertThat(samples.warnings(imported))
                .singleElement()
                .asString()
                .startsWith("a.csv:5: these guns make one counter");
    }

    @Test
    void theSheetAsPeopleSaveItGivesTheCleanResult() {
        String clean = samples.imported("a.csv", SHEET).text();
        for (String text : List.of(
                "\uFEFF" + SHEET.replace("\n", "\r\n"),
                SHEET.replace(',', '\t').replace("1829", "1,829"),
                "Armies, 1 July, 1863\nBy brigade, with guns\n\n"
                        + SHEET.replace(',', ';').replace("1829", "1.829"),
                "\"The armies\",,,\n,,,,\n" + SHEET.replace("\n", "\n,,,\n\n").replace("1829", "\"1,829\""),
                SHEET.replace(HEADER, HEADER.toUpperCase(Locale.ROOT))
                        .replace("CSA", "csa")
                        .replace("infantry", "INFANTRY"),
                SHEET.replace("CSA,II,Rodes,Fitz", "Confederate,ii,RODES,Fitz").replace(",D,", ",,d"),
                SHEET.replace("Carl Schurz", "\"Carl\n\nSchurz\n\"") + "Total,,,,,,9100,114\nFrom the returns.\n",
                SHEET.replaceAll("(?m),+$", "").replaceAll("(?m)^(?=.)", ", "))) {
            assertThat(samples.imported("a.csv", text).text()).as(text).isEqualTo(clean);
        }
        Path wide = samples.written("my files/a.csv", SHEET.getBytes(StandardCharsets.UTF_16));
        assertThat(new Importer().read(wide).text()).isEqualTo(clean);
        Path windows = samples.written("a.csv", SHEET.replace('ż', 'z').getBytes(Charset.forName("windows-1252")));
        assertThat(new Importer().read(windows).text()).isEqualTo(clean.replace('ż', 'z'));
    }

    @Test
    void aNumberMayBeInScientificForm() {
        String sheet = "side;division;brigade;arm;men;guns;rating;date\nUSA;Hood;Law;infantry;%s;;;17/09/1862\n"
                + "USA;Hood;Frobel;artillery;;%s;;9/17/1862\nUSA;Hood;Hood;leader;;;%s;\n";
        String plain =
                samples.imported("a.csv", sheet.formatted("950", "12", "3")).text();
        assertThat(samples.imported("a.csv", sheet.formatted("9.50E+02", "1.2e+01", "3E+00"))
                        .text())
                .isEqualTo(plain);
        assertThat(samples.imported("a.csv", sheet.formatted("9,50E+02", "1,20E+001", "3,00E+00"))
                        .text())
                .isEqualTo(plain);
        assertThat(samples.problems("a.csv", sheet.formatted("9.50E+99", "1.25E+01", "3")))
                .containsExactly(
                        "a.csv:2: men must be a whole number, not \"9.50E+99\"",
                        "a.csv:3: guns must be a whole number, not \"12.5\"");
    }

    @Test
    void aChartsNumbersMayBeInScientificForm() {
        Path chart = samples.written("chart.csv", "roll,1.00E+01,2.00E+01\n2.00E+00,5.00E-01,1E\n");
        assertThat(new Importer()
                        .attempt(ImportRequest.of(List.of(chart)).asTable("fire"))
                        .orThrow()
                        .text()
                        .lines())
                .containsExactly("roll,10,20", "2,0.5,1E");
    }

    @Test
    void allErrorsAreToldAtOnce() {
        assertThat(samples.problems("a.csv", HEADER + ",morale\n" + """
                USA,I,,Iron,,infantyr,many,,F
                ,I,,Cutler,,infantry,,
                USA,I,,Paul,,infantry,1,536,
                USA,I,,Hall,,artillery,120,,
                USA;I;;Stone;;infantry;1320;;
                USA,I,,Cobham, Jr.,,infantry,714,,C
                USA,I,,"Biddle,,infantry,1317,,
                """))
                .containsExactly(
                        "a.csv:2: men must be a whole number, not \"many\"",
                        "a.csv:2: there is no arm \"infantyr\"; did you mean \"infantry\"?",
                        "a.csv:2: morale must be a letter from A to E, not \"F\"",
                        "a.csv:3: the side is missing",
                        "a.csv:3: infantry needs a number of men",
                        "a.csv:4: a comma has split the number 1,536; put it in quotes",
                        "a.csv:5: artillery needs a number of guns",
                        "a.csv:6: this row has 1 cell, but the header on line 1 has 9; check its separators, and put any cell that holds one in quotes",
                        "a.csv:7: this row has 10 cells, but the header on line 1 has 9; check its separators, and put any cell that holds one in quotes",
                        "a.csv:8: a quotation mark is not closed, or text follows it within its cell");
        assertThat(samples.problems("a.csv", "Title\ncorps,brigade,arm,Arm\n"))
                .containsExactly(
                        "a.csv:2: two columns give the arm: \"arm\" and \"Arm\". Say which, as with --column \"arm\"=arm",
                        "a.csv:2: the header has no column \"men\" or \"guns\"",
                        "a.csv:2: the header has no column \"side\". Say whose army this is, as with --side union");
    }

    @Test
    void guessesAreToldAndNamesakesKeptApart() {
        Imported imported = samples.imported("a.csv", HEADER + ",moral\n" + """
                USA,,,Smith,,,900,4
                CSA,,,Smith,,,800
                CSA,,,Smith,,,700
                CSA,1st,2nd,3rd,,cavalry,600
                """);
        assertThat(imported.text())
                .contains("id: Smith-2, name: Smith, arm: artillery", "id: Smith-4,", "name: '2nd 3rd'");
        assertThat(samples.warnings(imported))
                .containsExactly(
                        "a.csv:1: the column \"moral\" is not used; did you mean \"morale\"?",
                        "a.csv:2: no arm is given, so this is taken for infantry (also on lines 3 and 4)",
                        "a.csv:2: this brigade's guns become a counter of their own",
                        "a.csv:4: this names the same unit as line 3; both are kept");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gettysburg", "chickamauga"})
    void theOutsideSheetsKeepTheirTotals(String battle) throws IOException {
        Path file = Samples.outside(battle + "/strengths.csv");
        List<String[]> rows = Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
        assertThat(new Importer().read(file).findings())
                .containsEntry("units", rows.size())
                .containsEntry(
                        "men",
                        rows.stream()
                                .mapToInt(row -> Integer.parseInt("0" + row[6]))
                                .sum())
                .containsEntry(
                        "guns",
                        rows.stream()
                                .mapToInt(row -> Integer.parseInt("0" + row[7]))
                                .sum());
    }
}
