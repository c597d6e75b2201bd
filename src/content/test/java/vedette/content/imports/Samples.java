package vedette.content.imports;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.authoring.Imported;
import vedette.api.map.BattleMap;
import vedette.content.formats.Content;
import vedette.content.maps.MapFile;

/** Files to import, in a folder. */
record Samples(Path folder) {
    /** A file of the outside data; the test is skipped where there is none. */
    static Path outside(String name) {
        String data = System.getProperty("vedette.data", "");
        Path file = Path.of(data, name);
        assumeTrue(!data.isEmpty() && Files.exists(file), "Set VEDETTE_DATA to a folder that holds " + name);
        return file;
    }

    static BattleMap map(Imported imported) {
        return MapFile.read(imported.text(), "imported.map");
    }

    Path written(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path written(String name, String text) {
        return written(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Imported imported(String name, String text) {
        return new Importer().read(written(name, text));
    }

    List<String> warnings(Imported imported) {
        return withoutFolder(imported.warnings());
    }

    List<String> problems(String name, String text) {
        return withoutFolder(
                assertThrows(BadInput.class, () -> imported(name, text)).problems());
    }

    private List<String> withoutFolder(List<String> lines) {
        return lines.stream()
                .map(line -> line.replace(folder + File.separator, ""))
                .toList();
    }

    Path zipped(String name, Map<String, byte[]> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return written(name, bytes.toByteArray());
    }

    /** Each unit as "force/name arm strength". */
    List<String> units(Imported imported) {
        return Content.orderOfBattle(written("out.oob.yaml", imported.text()).toString()).units().stream()
                .map(unit -> unit.force() + "/" + unit.name() + " " + Names.id(unit.arm()) + " " + unit.strength())
                .toList();
    }
}
