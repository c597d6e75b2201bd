package vedette.app.scale;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each limit on users' files is refused by a program that has a 256 MB heap. It prints how long each took. */
@Tag("soak")
class LimitsTest {
    private static final String TILED =
            "<map orientation=\"hexagonal\" width=\"%d\" height=\"%d\" staggeraxis=\"x\">%s</map>";

    @TempDir
    Path folder;

    @Test
    void hexes() throws Exception {
        assertRefused("check", text("big.map", "size: 501 x 100000\n"), "500");
        assertRefused("import", text("big.tmx", TILED.formatted(100_000, 100_000, "")), "500 x 500");
    }

    @Test
    void units() throws Exception {
        assertRefused(
                "import",
                text("many.csv", "side,division,brigade,arm,men\n" + lines(300_000, "union,1,B%d,infantry,900")),
                "5,000");
        String head =
                "kind: order-of-battle\nformat: 1\ntitle: Many\nforces:\n- id: A\n  echelon: army\n  side: union\n  units:\n";
        assertRefused("check", text("many.oob.yaml", head + lines(5001, "  - {id: U%d, arm: wagon}")), "5,000");
    }

    @Test
    void nesting() throws Exception {
        assertRefused("check", text("deep.scenario.yaml", "kind: scenario\ntitle: " + "[".repeat(100_000)), "64");
        assertRefused(
                "import",
                text("deep.tmx", TILED.formatted(2, 2, "<group>".repeat(100_000) + "</group>".repeat(100_000))),
                "64");
        assertRefused("import", text("deep.tmj", "{\"layers\":" + "[".repeat(100_000)), "64");
    }

    @Test
    void unpackedSize() throws Exception {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream zlib = new DeflaterOutputStream(packed)) {
            zeros(zlib);
        }
        String layer = "<layer width=\"9\" height=\"9\"><data encoding=\"base64\" compression=\"zlib\">"
                + Base64.getEncoder().encodeToString(packed.toByteArray()) + "</data></layer>";
        assertRefused("import", text("bomb.tmx", TILED.formatted(9, 9, layer)), "tiles");

        Path pack = folder.resolve("bomb.battle");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(pack))) {
            zip.putNextEntry(new ZipEntry("battle.json"));
            zip.write("""
                    {"format": "vedette-battle", "version": 1, "id": "a", "title": "A", "scenarios": ["a"],
                     "styles": [], "texts": [], "pictures": ["a.png"]}""".getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(new ZipEntry("a.png"));
            zeros(zip);
        }
        assertRefused("install", pack, "256 MB");
    }

    @Test
    void pixels() throws Exception {
        ByteBuffer png = ByteBuffer.allocate(33)
                .putLong(0x89504e470d0a1a0aL)
                .putInt(13)
                .put("IHDR".getBytes(StandardCharsets.US_ASCII));
        Files.write(
                folder.resolve("huge.png"),
                png.putInt(20_001).putInt(20_000).put((byte) 8).put((byte) 2).array());
        assertRefused(
                "check",
                text("huge.map", "size: 3 x 3\npicture: huge.png\npins:\n 0101 at 9 9\n 0103 at 9 99\n"),
                "400 million");
    }

    private void assertRefused(String command, Path file, String cause) throws Exception {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                "vedette.app.Main",
                command,
                file.toString()));
        if (command.equals("import")) {
            line.addAll(List.of("--out", folder.resolve("out").toString()));
        }
        ProcessBuilder program = new ProcessBuilder(line).redirectErrorStream(true);
        program.environment().put("VEDETTE_HOME", folder.resolve("home").toString());
        long start = System.nanoTime();
        Process run = program.start();
        String said = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(run.waitFor()).as(said).isEqualTo(2);
        assertThat(said).contains(cause).doesNotContain("fault of its own");
        System.out.printf(Locale.ROOT, "%-20s %.1f s%n", file.getFileName(), (System.nanoTime() - start) / 1e9);
    }

    private Path text(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static String lines(int count, String form) {
        return IntStream.range(0, count).mapToObj(form::formatted).collect(Collectors.joining("\n"));
    }

    private static void zeros(OutputStream out) throws IOException {
        for (int megabyte = 0; megabyte < 300; megabyte++) {
            out.write(new byte[1 << 20]);
        }
    }
}
