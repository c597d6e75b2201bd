package vedette.content.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.api.authoring.ImportRequest;
import vedette.api.authoring.Imports;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Picture;
import vedette.api.map.TerrainKinds;
import vedette.content.formats.Content;

/** VASSAL boards, and what is guessed of Tiled's tiles and objects. */
class ForeignMapsTest {

    private static final String GRID =
            "<V.HexGrid x0='30' y0='25' dx='50' dy='60' sideways='%s'><V.HexGridNumbering %s/></V.HexGrid>";

    @TempDir
    Path folder;

    private Samples samples;

    @BeforeEach
    void open() {
        samples = new Samples(folder);
    }

    /** The labels are worked out by hand, for raw column 3 and raw row 2 on a board of 600 by 400. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        false | stagger='false'                                       | 0403 | 180 | 175
        false | hOff='1'                                              | 0404 | 180 | 175
        false | vDescend='true' hDescend='true'                       | 0806 | 180 | 175
        false | stagger='false' hType='A' hOff='0' vLeading='0'       | D3   | 180 | 175
        false | stagger='false' first='V' sep='.' hLeading='0' vLeading='0' locationFormat='B$gridLocation$' | B3.4 | 180 | 175
        true  | stagger='false'                                       | 0403 | 175 | 180
        true  | vDescend='true' hDescend='true'                       | 0608 | 175 | 180
        """)
    void aHexKeepsItsLabelAndItsPlaceOnThePicture(boolean sideways, String numbering, String label, double x, double y)
            throws IOException {
        BattleMap map = Samples.map(new Importer().read(module(board("Field", GRID.formatted(sideways, numbering)))));
        Hex hex = map.locate(label).orElseThrow();
        assertThat(map.label(hex)).isEqualTo(label);
        assertThat(map.picture().orElseThrow().fit().miss(new Picture.Pin(hex, x, y)))
                .isLessThan(0.2);
    }

    @Test
    void zonesMakeSheetsAndAChartHasNoHexes() throws IOException {
        String zone = "<V.Zone path='%s' useParentGrid='false' locationFormat='%s$gridLocation$'>%s</V.Zone>";
        Path module = module(board("Charts", "")
                + board("Other", GRID.formatted(false, ""))
                + board(
                        "Field",
                        "<V.ZonedGrid>" + zone.formatted("0,0;60,0;60,60;0,60", "", "")
                                + zone.formatted(
                                        "0,0;300,0;300,400;0,400",
                                        "A",
                                        GRID.formatted(false, "stagger='false' sep='.'"))
                                + zone.formatted(
                                        "300,0;600,0;600,400;300,400",
                                        "B",
                                        GRID.formatted(false, "stagger='false' sep='.' hOff='-5'"))
                                + "</V.ZonedGrid>"));
        Imports.Attempt attempt =
                new Importer().attempt(ImportRequest.of(List.of(module)).answering(Topic.BOARD, "", "field"));
        assertThat(attempt.choices().get(0).options()).containsExactly("Other", "Field");
        BattleMap map = Samples.map(attempt.orThrow());
        assertThat(map.locate("A06.03")
                        .orElseThrow()
                        .distanceTo(map.locate("B01.03").orElseThrow()))
                .isOne();
        assertThat(map.kind(map.locate("A01.01").orElseThrow())).isEqualTo(TerrainKinds.IMPASSABLE);
        new Importer().save(attempt.orThrow(), folder.resolve("field.map"));
        assertThat(Content.check(folder.resolve("field.map"))).containsEntry("picture", "a-field.png");
    }

    @Test
    void aTileIsGuessedFromItsWordsAndMayBeCorrected() {
        Path map = samples.written("a.tmx", tiled(5, "1,2,3,4,5", """
            <tile id='0'><properties><property name='type' value='Forest'/></properties></tile><tile id='1'><image source='art/hexMarsh02.png'/></tile>
            <tile id='2' type='PlainsVillage'/><tile id='3' type='Moutain'/>""", ""));
        Function<ImportRequest, List<String>> kinds = request -> {
            BattleMap read = Samples.map(new Importer().attempt(request).orThrow());
            return read.hexes().stream().map(hex -> read.kind(hex).id()).toList();
        };
        ImportRequest request = ImportRequest.of(List.of(map));
        assertThat(kinds.apply(request)).containsExactly("woods", "swamp", "town", "rough", "clear");
        assertThat(kinds.apply(
                        request.answering(Topic.TERRAIN, "4", "corn").answering(Topic.TERRAIN, "forest", "orchard")))
                .containsExactly("orchard", "swamp", "town", "rough", "corn");
    }

    @Test
    void placesLieWhereTiledDrawsThem() {
        samples.written("mill.tx", "<template><object name='Mill'><point/></object></template>");
        String objects =
                "<object name='Far' x='32' y='2025'/><object template='mill.tx' x='32' y='81'/><object name='Field' x='2' y='459'><polygon points='0,0 30,-200 60,0 30,-200'/></object>";
        BattleMap map = Samples.map(samples.imported(
                "a.tmx", tiled(1, String.join(",", Collections.nCopies(40, "1")), "", objects)));
        assertThat(map.places())
                .extracting(place -> place.name() + " " + map.label(place.hex()))
                .containsExactly("Far 0037", "Mill 0001", "Field 0006");
    }

    private static String tiled(int width, String cells, String tiles, String objects) {
        String size = "width='" + width + "' height='" + cells.split(",").length / width + "'";
        return "<map orientation='hexagonal' " + size
                + " tilewidth='64' tileheight='55' hexsidelength='32' staggeraxis='x' staggerindex='odd'><tileset firstgid='1' name='t'>"
                + tiles + "</tileset><layer " + size + "><data encoding='csv'>" + cells + "</data></layer><objectgroup>"
                + objects + "</objectgroup></map>";
    }

    private static String board(String name, String grid) {
        return "<V.Board name='" + name + "' image='field.png'>" + grid + "</V.Board>";
    }

    private Path module(String boards) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(600, 400, BufferedImage.TYPE_INT_RGB), "png", png);
        return samples.zipped(
                "a.vmod",
                Map.of(
                        "images/field.png",
                        png.toByteArray(),
                        "buildFile.xml",
                        ("<V.GameModule><V.Map><V.BoardPicker>" + boards + "</V.BoardPicker></V.Map></V.GameModule>")
                                .getBytes(StandardCharsets.UTF_8)));
    }
}
