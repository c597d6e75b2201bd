package vedette.content.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.Names;
import vedette.api.authoring.Imported;
import vedette.api.map.BattleMap;

class TiledImportTest {
    private static final String TILES = """
            <tile id="0" class="Woods"/>
            <tile id="1" type="town"><properties><property name="level" type="int" value="2"/></properties></tile>
            <tile id="2" type="tree"><properties><property name="Terrain" value="orchard"/></properties></tile>
            <tile id="3"><properties><property name="level" value="7"/></properties></tile>
            <tile id="4" type="crater"/>
            """;
    private static final String JSON_TILES = """
            "tiles": [{"id": 0, "class": "Woods"},
              {"id": 1, "type": "town", "properties": [{"name": "level", "type": "int", "value": 2}]},
              {"id": 2, "type": "tree", "properties": [{"name": "Terrain", "value": "orchard"}]},
              {"id": 3, "properties": [{"name": "level", "value": "7"}]}, {"id": 4, "type": "crater"}]""";
    private static final String TILESET = "<tileset firstgid=\"1\" name=\"ground\">" + TILES + "</tileset>\n";
    private static final List<Long> CELLS =
            List.of(0x8000_0001L, 0x4000_0002L, 0x2000_0003L, 0x1000_0004L, 5L, 0xF000_0001L);
    private static final String GROUND = "woods0 town2 orchard0 clear7 clear0 woods0";

    private Samples samples;

    @BeforeEach
    void inAFolder(@TempDir Path folder) {
        samples = new Samples(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip"})
    void packedLayersGiveTheSameGroundHoweverTheirTilesAreFlipped(String compression) throws IOException {
        String data = packed(compression);
        assertThat(ground(samples.imported(
                        "a.tmx",
                        tmx(TILESET
                                + layer("encoding='base64' compression='" + compression + "'", "\n " + data + "\n")))))
                .isEqualTo(GROUND);
        assertThat(ground(samples.imported(
                        "a.tmj",
                        tmj(
                                "\"encoding\": \"base64\", \"compression\": \"" + compression + "\", \"data\": \""
                                        + data + "\"",
                                JSON_TILES))))
                .isEqualTo(GROUND);
    }

    @Test
    void soDoListedOnes() {
        String elements = CELLS.stream().map(gid -> "<tile gid='" + gid + "'/>").collect(Collectors.joining());
        Imported imported = samples.imported("a.tmx", tmx(TILESET + layer("", elements)));
        assertThat(ground(imported)).isEqualTo(GROUND);
        assertThat(samples.warnings(imported))
                .singleElement()
                .asString()
                .contains("\"ground\"", "become clear")
                .endsWith(": 4 (\"crater\")");
        assertThat(samples.imported("a.tmx", tmx(TILESET + csv(listed()))).text())
                .isEqualTo(imported.text());
        assertThat(samples.imported("a.json", tmj("\"data\": " + CELLS, JSON_TILES))
                        .text())
                .isEqualTo(imported.text());
    }

    @Test
    void tilesetsMayLieOutsideOrBeMissing() {
        samples.written("my tiles/ground.tsx", "<tileset name='ground'>" + TILES + "</tileset>");
        samples.written("ground.tsj", "{" + JSON_TILES + "}");
        for (String source : List.of("../my tiles/ground.tsx", "..\\ground.tsj")) {
            assertThat(ground(samples.imported("maps/a.tmx", tmx(outside(1, source) + csv(listed())))))
                    .isEqualTo(GROUND);
        }
        Imported partly = samples.imported(
                "a.tmx", tmx(outside(1, "lost.tsx") + outside(5, "C:/Tiles/ground.tsj") + csv("1,4,5,6,0,0")));
        assertThat(ground(partly)).isEqualTo("clear0 clear0 woods0 town2 clear0 clear0");
        assertThat(samples.warnings(partly))
                .anyMatch(warning -> warning.startsWith("a.tmx:2: the tileset \"lost.tsx\" is not found"))
                .anyMatch(warning -> warning.endsWith(": 0, 3"))
                .contains("a.tmx: 2 hexes have no tile, and become clear");
    }

    @Test
    void eachVisibleLayerPaintsOverThoseBelow() {
        Imported imported = samples.imported(
                "a.tmx",
                tmx(TILESET + csv("1,1,1,1,1,1") + "<group>" + csv("0,3,4,5,0,0") + "</group>"
                        + "<group name='plans' visible='0'>" + csv("2,2,2,2,2,2") + "</group>"));
        assertThat(ground(imported)).isEqualTo("woods0 orchard0 woods7 woods0 woods0 woods0");
        assertThat(imported.warnings()).anyMatch(warning -> warning.endsWith("\"plans\" is hidden, and is left out"));
    }

    @Test
    void aDocumentTypeIsPassedOverAndEntitiesAreRefused() {
        String map = tmx(TILESET + csv(listed()));
        String old = "<?xml version='1.0'?>\n<!DOCTYPE map SYSTEM \"absent/map.dtd\">\n";
        assertThat(ground(samples.imported("a.tmx", old + map))).isEqualTo(GROUND);
        assertThat(samples.problems("a.tmx", "\n<!DOCTYPE map [<!ENTITY a 'woods'>]>" + map.replace("crater", "&a;")))
                .singleElement()
                .asString()
                .startsWith("a.tmx:2: this DOCTYPE declares");
    }

    @Test
    void allErrorsAreToldAtOnce() {
        String layers = csv("1,2,3")
                + csv("1,2,3,x,5,6")
                + layer("encoding='base64' compression='zstd'", "AAAA")
                + layer("encoding='base64' compression='gzip'", "AAAA")
                + csv(listed());
        assertThat(samples.problems("a.tmx", tmx(TILESET.replace("\"7\"", "\"high\"") + layers)))
                .containsExactly(
                        "a.tmx:8: the layer \"low\" should have 6 tiles (3 x 2), but has 3",
                        "a.tmx:9: the layer \"low\" has \"x\" at x 0, y 1, which is not the number of a tile",
                        "a.tmx:10: the layer \"low\" is compressed with \"zstd\", which cannot be read; in Tiled's Map Properties set the Tile Layer Format to CSV, zlib or gzip, and save again",
                        "a.tmx:11: the layer \"low\" has damaged data, which is not Base64 gzip",
                        "a.tmx:5: a tile's level must be a whole number from 0 to 99, not \"high\"");
        assertThat(samples.problems("a.tmx", tmx("").replace("hexagonal", "isometric"))
                        .get(0))
                .startsWith("a.tmx:1: only a hexagonal");
        assertThat(samples.problems("a.tmx", tmx("<layer>\n")).get(0)).startsWith("a.tmx:3: this is not valid XML");
        assertThat(samples.problems("a.tsj", "{\"type\": \"tileset\"}").get(0)).endsWith("where a Tiled map is needed");
    }

    private static String ground(Imported imported) {
        BattleMap map = Samples.map(imported);
        return Stream.of("0000", "0100", "0200", "0001", "0101", "0201")
                .map(label -> map.locate(label).orElseThrow())
                .map(hex -> Names.id(map.terrain(hex)) + map.level(hex))
                .collect(Collectors.joining(" "));
    }

    private static String tmx(String body) {
        return "<map orientation='hexagonal' width='3' height='2' staggeraxis='x' staggerindex='odd'>\n" + body
                + "</map>";
    }

    private static String tmj(String data, String tiles) {
        return """
                {"layers": [{%s, "type": "tilelayer", "width": 3, "height": 2}], "tilesets": [{"firstgid": 1, %s}],
                 "orientation": "hexagonal", "width": 3, "height": 2, "staggeraxis": "x", "type": "map"}""".formatted(data, tiles);
    }

    private static String outside(int first, String source) {
        return "<tileset firstgid='" + first + "' source='" + source + "'/>\n";
    }

    private static String layer(String format, String data) {
        return "<layer name='low' width='3' height='2'><data " + format + ">" + data + "</data></layer>\n";
    }

    private static String csv(String data) {
        return layer("encoding='csv'", data);
    }

    private static String listed() {
        return CELLS.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    private static String packed(String compression) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(CELLS.size() * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        CELLS.forEach(gid -> plain.putInt(gid.intValue()));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(plain.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
