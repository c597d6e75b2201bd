package vedette.content.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static vedette.content.formats.Mutations.mutate;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.content.maps.MapFile;

/** Damaged Tiled maps, spreadsheets and maps give a located error, or a result that reads back. */
class ImportMutationTest {
    private static final String TMX = """
            <?xml version="1.0" encoding="UTF-8"?>
            <map orientation="hexagonal" width="3" height="2" tilewidth="32" tileheight="28" hexsidelength="16"
                 staggeraxis="x" staggerindex="odd" infinite="0">
             <tileset firstgid="1" name="ground">
              <tile id="0" class="woods"/>
              <tile id="1"><properties><property name="level" value="2"/></properties></tile>
             </tileset>
             <layer name="a" width="3" height="2"><data encoding="csv">1,2,1,
            2,0,2147483649</data></layer>
             <group name="g"><layer name="b" width="3" height="2">
              <data encoding="base64">AQAAAAIAAAABAAAAAgAAAAAAAAABAAAA</data></layer></group>
             <objectgroup><object name="The Mill" x="40" y="30"/></objectgroup>
            </map>
            """;
    private static final String TMJ = """
            {"type": "map", "orientation": "hexagonal", "infinite": true, "tilewidth": 28, "tileheight": 32,
             "hexsidelength": 16, "staggeraxis": "y", "staggerindex": "even",
             "tilesets": [{"firstgid": 1, "name": "ground", "tiles": [
               {"id": 0, "properties": [{"name": "terrain", "value": "town"}]}]}],
             "layers": [{"type": "tilelayer", "name": "a", "chunks": [
               {"x": -2, "y": 0, "width": 2, "height": 2, "data": [1, 0, 1, 2]}]}]}
            """;
    private static final String SHEET = """
            side,corps,division,brigade,commander,arm,men,guns,morale,rating
            USA,I,1,1,Meredith,infantry,"1,829",,A,
            USA,I,1,,Wadsworth,leader,,,,2
            USA,I,,Artillery,Wainwright,artillery,596,28,,
            CSA,Third,Heth,Archer,Archer,infantry,1197,,B,
            """;
    private static final String MAP = """
            title: Ford
            size: 3 x 2
            stagger: first column low
            labels: CC.RR
            rows: from 1 at the bottom
            picture: ford.png
            pins:
              01.01 at 40 90
              03.02 at 130 35.5
            levels:
              0 1 2
              0 0 1
            terrain:
              . w t
              o . .
            pike Mill Pike: 01.01 01.02 02.02
            creek: 03.01-03.02
            ford: 03.01-03.02
            steep: 02.01-02.02
            ridge Long Ridge: 03.02 turned -60
            relief 400:
              10 20 30
              10 20 40
            """;

    @TempDir
    Path folder;

    @Test
    void tiledMaps() {
        for (String clean : List.of(TMX, TMJ)) {
            assertThat(Samples.map(new Samples(folder).imported("file", clean)).hexes())
                    .hasSizeBetween(4, 6);
            mutate(
                    clean,
                    300,
                    text -> assertThat(Samples.map(new Samples(folder).imported("file", text))
                                    .hexes())
                            .isNotEmpty());
        }
    }

    @Test
    @Tag("soak")
    void spreadsheets() {
        assertThat(new Samples(folder).imported("file", SHEET).findings()).containsEntry("guns", 28);
        mutate(
                SHEET,
                400,
                text -> assertThat((Integer) new Samples(folder)
                                .imported("file", text)
                                .findings()
                                .get("units"))
                        .isPositive());
    }

    @Test
    void maps() {
        assertThat(MapFile.read(MAP, "file").picture()).isPresent();
        mutate(MAP, 2000, text -> {
            String written = MapFile.write(MapFile.read(text, "file"));
            assertThat(MapFile.write(MapFile.read(written, "again"))).isEqualTo(written);
        });
    }
}
