package vedette.content.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.miachm.sods.Sheet;
import com.github.miachm.sods.SpreadSheet;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.BadInput;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.api.authoring.ImportRequest;
import vedette.api.authoring.Imported;

/** Armies as people list them. */
class ListedArmiesTest {

    @TempDir
    Path folder;

    private Samples samples;

    @BeforeEach
    void open() {
        samples = new Samples(folder);
    }

    @Test
    void aBlankCellIsMergedUnlessItsColumnRepeatsItsNames() {
        assertThat(
                        units(
                                "side,corps,division,brigade,men~CS,Ewell,Early,Hays,1300~,,,Gordon,1800~,,Rodes,Doles,1400~,,,Daniel,2000"))
                .containsExactly(
                        "Early/Hays infantry 13",
                        "Early/Gordon infantry 18",
                        "Rodes/Doles infantry 14",
                        "Rodes/Daniel infantry 20");
        assertThat(
                        units(
                                "side,corps,division,brigade,men~CS,Ewell,Early,Hays,1300~CS,Ewell,Early,Gordon,1800~CS,Ewell,,Escort,200"))
                .contains("Ewell/Escort infantry 2");
        assertThat(
                        units(
                                "side,corps,division,brigade,arm,men,guns~CS,Ewell,Early,Hays,inf,1300,~CS,Ewell,,Nelson,art,,12"))
                .contains("Ewell/Nelson artillery 4");
    }

    @Test
    void aFormationsOwnFigureCountsOnlyOnce() {
        assertThat(
                        units(
                                "side,division,brigade,commander,men~CS,Early,,Early,3100~CS,Early,Hays,,1300~CS,Early,Gordon,,1800"))
                .containsExactly("Early/Early leader 1", "Early/Hays infantry 13", "Early/Gordon infantry 18");
        assertThat(
                        units(
                                "side,division,brigade,regiment,men~CS,Early,Hays,5th,200~,,,6th,300~,,,,500~,,Gordon,13th,400"))
                .containsExactly("Early/Hays infantry 5", "Early/Gordon infantry 4");
        assertThat(units("side,corps,division,brigade,arm,guns~CS,Ewell,,,art,24~CS,Ewell,Early,Jones,art,12"))
                .hasSize(2);
    }

    @Test
    void regimentsBatteriesAndCalibresAreAddedUp() {
        assertThat(
                        units(
                                "Army,Div.,Bde,Regt,Effectives,12-pdr Napoleons,3-inch rifles~Federal,Ames,Harris,17th Conn,386,,~Federal,Ames,Harris,25th Ohio,220,,~Federal,Ames,Osborn,Battery G,115,6,~Federal,Ames,Osborn,Battery I,141,2,4"))
                .containsExactly("Ames/Harris infantry 6", "Ames/Osborn artillery 4");
        assertThat(units("side;brigade;guns~US;Osborn;4 Napoleons and 2 x 10-pdr Parrotts"))
                .containsExactly("Union/Osborn artillery 2");
        assertThat(samples.problems("a.csv", "side,brigade,guns\nUS,Osborn,12 pdr Napoleon\n"))
                .singleElement()
                .asString()
                .contains("guns must be a whole number");
    }

    @Test
    void twoArmiesOfOneSideKeepTheirOwnDivisions() {
        assertThat(
                        units(
                                "side,army,division,brigade,men~US,Army of the Ohio,First,Boyle,1500~US,Army of the Tennessee,First,Hare,1600"))
                .containsExactly("FirstDivision/Boyle infantry 15", "FirstDivision-2/Hare infantry 16");
    }

    @Test
    void smallFiguresUnderMenAreQuestioned() {
        ImportRequest request =
                ImportRequest.of(List.of(samples.written("a.csv", "side,brigade,men\nCS,Hays,13\nCS,Gordon,18\n")));
        assertThat(new Importer().attempt(request).problems())
                .singleElement()
                .asString()
                .contains("look like strength points");
        assertThat(samples.units(new Importer()
                        .attempt(request.answering(Topic.COLUMN, "MEN", "points"))
                        .orThrow()))
                .contains("Confederate/Gordon infantry 18");
        assertThat(new Importer()
                        .attempt(
                                request.answering(Topic.COLUMN, "men", "points").answering(Topic.COLUMN, "mne", "guns"))
                        .problems())
                .singleElement()
                .asString()
                .contains("there is no column \"mne\"");
    }

    @Test
    void oneColumnMayListFormationsOfEverySize() {
        assertThat(
                        units(
                                "Confederate forces~Unit\tMen~Early's Division, Gen. Early\t~Hays's Brigade\t~5th Louisiana\t196~6th Louisiana\t218~Total\t414~Gordon's Brigade\t1,813"))
                .containsExactly("Early/Early leader 1", "Early/Hays infantry 4", "Early/Gordon infantry 18");
    }

    @Test
    void corpsArtilleryAfterADivisionStandsUnderItsCorps() {
        String corps = "Side,Unit,Men,Guns~US,I Corps,,~US,Wadsworth's Division,,~US,Paul's Brigade,1500,~";
        assertThat(units(corps + "US,Corps Artillery,600,27")).anyMatch(unit -> unit.matches("ICorps/.* artillery 9"));
        assertThat(units(corps + "US,Corps Artillery,,~US,2nd Maine Battery,100,6~US,5th Maine Battery,100,6"))
                .anyMatch(unit -> unit.matches("ICorps/.* artillery 4"));
        assertThat(units(corps + "US,Reserve Artillery,600,27"))
                .anyMatch(unit -> unit.matches("ICorps/.* artillery 9"));
    }

    @Test
    void aHeadingLastsOnlyUntilItsSideEnds() {
        assertThat(units("# Union~|Brigade|Men|~|---|--:|~|Paul|1,500|~# Confederate~|Brigade|Men|~|Hays|1,300|"))
                .containsExactly("Union/Paul infantry 15", "Confederate/Hays infantry 13");
        assertThat(
                        units(
                                "Side,Unit,Men,Guns~US,I Corps,,~US,Paul's Brigade,1500,~CS,Hays's Brigade,1300,~CS,Jones's Artillery Battalion,290,15"))
                .containsExactly(
                        "ICorps/Paul infantry 15", "Confederate/Hays infantry 13", "Confederate/Hays artillery 5");
    }

    @Test
    void aTotalNeedNotSayThatItIsOne() {
        assertThat(
                        units(
                                "Side,Unit,Men~CS,Hays's Brigade,1300~CS,Early's Division,1300~CS,Doles's Brigade,1400~CS,Rodes's Division,1400"))
                .containsExactly("Early/Hays infantry 13", "Rodes/Doles infantry 14");
        assertThat(
                        units(
                                "Side,Corps,Brigade,Regiment,Men~US,Cavalry Corps,Devin,6th NY,200~US,Cavalry Corps,Devin,9th NY,400~US,Cavalry Corps,Devin,Brigade,600"))
                .containsExactly("CavalryCorps/Devin cavalry 6");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "6 (4 Napoleons, 2 Parrotts)",
                "6 guns, 4 Napoleons and 2 Parrotts",
                "4 Napoleons / 2 Parrotts",
                "4 Napoleons 2 Parrotts",
                "12-pdr Napoleons (4), 3-inch rifles (2)",
                "6 3-inch rifles"
            })
    void eachOfTheseIsSixGuns(String cell) {
        assertThat(CellText.guns(cell)).contains(6);
    }

    @Test
    void aWebPageHasSpansFootnotesAndCommandersInItsCells() {
        Imported imported = samples.imported("page.html", """
            <h2>Union</h2><table><tr><th>Division<th>Brigade<th>Regiments and Others
            <tr><td rowspan=2>First Division<br>BG Francis Barlow<sup class=reference>[4]</sup> (w)<br>BG Adelbert Ames
            <td>1st Brigade<br>Col Leopold von Gilsa<td><ul><li>41st New York<li>54th New York</ul>
            <tr><td>2nd Brigade<br>Col Andrew Harris[a]<td><ul><li>17th Connecticut<li>25th Ohio<li>75th Ohio<li>107th Ohio<li>Battery G</ul></table>
            """);
        assertThat(samples.units(imported))
                .containsExactly(
                        "FirstDivision/Barlow leader 1",
                        "FirstDivision/von Gilsa infantry 7",
                        "FirstDivision/Harris infantry 14",
                        "FirstDivision/Harris artillery 1");
        assertThat(imported.warnings()).anyMatch(warning -> warning.contains("estimated at 350 men a regiment"));
    }

    @Test
    void aWorkbookGivesEachArmyButNotItsSummary() throws IOException {
        SpreadSheet book = new SpreadSheet();
        book.appendSheet(sheet("Summary", "side", "division", "men", "CS", "Early", 3100));
        book.appendSheet(
                sheet("Confederate", "division", "brigade", "men", "Early", "Hays", 1300, "Early", "Gordon", 1800));
        book.appendSheet(sheet("Union", "division", "brigade", "men", "Ames", "Harris", 606));
        book.save(folder.resolve("a.ods").toFile());
        assertThat(samples.units(new Importer().read(folder.resolve("a.ods"))))
                .containsExactly("Early/Hays infantry 13", "Early/Gordon infantry 18", "Ames/Harris infantry 6");
    }

    @Test
    void excelsDatesAreNotTakenForNumbers() {
        assertThat(samples.units(new Importer().read(excel(0)))).containsExactly("Confederate/Hays infantry 13");
        assertThatThrownBy(() -> new Importer().read(excel(16)))
                .hasMessageContaining("a.xlsx, Units:2: men must be a whole number")
                .hasMessageContaining("turned it into a date");
    }

    @Test
    void aWorkbookThatUnpacksTooLargeOrIsBrokenIsRefused() {
        assertThatThrownBy(() ->
                        new Importer().read(samples.zipped("a.ods", Map.of("content.xml", new byte[33 << 20]))))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("limit of 32 MB");
        assertThatThrownBy(() -> new Importer().read(samples.zipped("a.xlsx", Map.of("xl/workbook.xml", new byte[9]))))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void aChartIsImportedWithRangesThatNoSpreadsheetTakesForDates() {
        ImportRequest request = ImportRequest.of(
                        List.of(samples.written("chart.txt", "Fire table\n2d6\t<1\t1-2\t3+\n2-12\tm+1\t½\t1\n")))
                .asTable("fire");
        assertThat(new Importer().attempt(request).orThrow().text())
                .isEqualTo("2d6,<1,1 to 2,3 or more\n2 to 12,m+1,½,1\n");
        samples.written("chart.txt", "2d6,1,4-Mar\n2,1,1\n");
        assertThat(new Importer().attempt(request).problems())
                .singleElement()
                .asString()
                .contains("chart.txt:1: \"4-Mar\"", "date");
    }

    @Test
    void aBandOverAChartsHeadingsAndItsFootnotesAreNoRows() {
        for (String chart : List.of(
                "Fire\nDice,Fire points,\n,1-2,3+\n2-12,m,\"1, m\"\n\nm: a morale check\n",
                "<table><tr><th rowspan=2>Dice<th colspan=2>Fire points<tr><th>1-2<th>3+<tr><td>2-12<td>m<td>1, m<tr><td colspan=3>m: a morale check</table>")) {
            Imported imported = new Importer()
                    .attempt(ImportRequest.of(List.of(samples.written("chart", chart)))
                            .asTable("fire"))
                    .orThrow();
            assertThat(imported.outline()).containsExactly("Dice  |  1 to 2  |  3 or more", "2 to 12  |  m  |  1, m");
            assertThat(imported.warnings()).singleElement().asString().contains("as a note");
        }
        assertThat(new Importer()
                        .attempt(ImportRequest.of(List.of(samples.written("chart", "Dice,1,\n2,m,1\n3,1,1\n")))
                                .asTable("fire"))
                        .result())
                .isEmpty();
    }

    @Test
    void theWindowIsToldOfAMissingHeadingOnceAndOfNoFlag() {
        ImportRequest request = ImportRequest.of(
                List.of(samples.written("a.csv", "division,brigade,morale,Heads\nHeth,Archer,B,1200\n")));
        assertThat(Importer.forWindow().attempt(request).problems())
                .hasSize(2)
                .allMatch(problem -> problem.startsWith("line 1: ") && !problem.contains(" --"));
        assertThatThrownBy(() -> Importer.forWindow().scratchFile("\n")).hasMessageContaining("holds no table");
    }

    private List<String> units(String lines) {
        return samples.units(samples.imported("a.csv", lines.replace('~', '\n')));
    }

    private static Sheet sheet(String name, Object... cells) {
        Sheet sheet = new Sheet(name, cells.length / 3, 3);
        sheet.getDataRange().setValues(cells);
        return sheet;
    }

    private Path excel(int numberFormat) {
        String types = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        String links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        return samples.zipped(
                "a.xlsx",
                Map.of(
                                "[Content_Types].xml",
                                        "<Types><Override PartName='/xl/workbook.xml' ContentType='" + types
                                                + "sheet.main+xml'/><Override PartName='/xl/styles.xml' ContentType='"
                                                + types + "styles+xml'/></Types>",
                                "xl/workbook.xml",
                                        "<workbook xmlns:r='" + links
                                                + "'><sheets><sheet name='Units' sheetId='1' r:id='r1'/></sheets></workbook>",
                                "xl/_rels/workbook.xml.rels",
                                        "<Relationships><Relationship Id='r1' Target='worksheets/sheet1.xml'/></Relationships>",
                                "xl/styles.xml",
                                        "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='" + numberFormat
                                                + "'/></cellXfs></styleSheet>",
                                "xl/worksheets/sheet1.xml",
                                        "<worksheet><sheetData><row r='1'>" + word("A1", "side") + word("B1", "brigade")
                                                + word("C1", "men") + "</row><row r='2'>" + word("A2", "CS")
                                                + word("B2", "Hays")
                                                + "<c r='C2' s='1'><v>1300</v></c></row></sheetData></worksheet>")
                        .entrySet()
                        .stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, part -> part.getValue().getBytes(StandardCharsets.UTF_8))));
    }

    private static String word(String cell, String text) {
        return "<c r='" + cell + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
    }
}
