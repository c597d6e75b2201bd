package vedette.content.packs;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import vedette.api.BadInput;
import vedette.api.library.AddOns;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;
import vedette.content.formats.BattleFiles;
import vedette.content.formats.TextFile;

/** Reads a pack as a stream, counting what it unpacks. No name in it ever becomes a path. */
public final class PackReader {
    private static final int LONGEST_MANIFEST = 1 << 20;
    private static final int BUFFER = 1 << 16;

    private final Path file;
    private final ZipInputStream zip;
    private final Optional<Path> scratch;
    private final SortedMap<String, String> texts = new TreeMap<>();
    private final SortedMap<String, Path> pictures = new TreeMap<>();
    private long allBytes;
    private long textBytes;

    private PackReader(Path file, ZipInputStream zip, Optional<Path> scratch) {
        this.file = file;
        this.zip = zip;
        this.scratch = scratch;
    }

    /** {@code scratch} is a folder for the pictures. With none, they are passed over. */
    public static BattlePack read(Path file, Optional<Path> scratch) {
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER))) {
            return new PackReader(file, zip, scratch).pack();
        } catch (BadInput e) {
            throw new BadInput(file + ": " + e.getMessage(), e);
        } catch (EOFException | ZipException | IllegalArgumentException e) {
            throw new BadInput(file + ": the pack is damaged or cut off. Get another copy.", e);
        } catch (IOException e) {
            throw IoMessages.reading(file, e);
        }
    }

    /** Whether a file has a pack's ending, or begins as an archive does. */
    public static boolean isPack(Path file) {
        if (!Folders.isFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return file.toString().toLowerCase(Locale.ROOT).endsWith(AddOns.PACK_ENDING)
                    || Arrays.equals(in.readNBytes(4), new byte[] {'P', 'K', 3, 4});
        } catch (IOException toldByWhoeverOpensIt) {
            return false;
        }
    }

    private BattlePack pack() throws IOException {
        Manifest manifest = manifest();
        SortedSet<String> awaited = new TreeSet<>(manifest.texts());
        awaited.addAll(manifest.pictures());
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            String name = entry.getName();
            BattlePack.checkSize(allBytes + Math.max(0, entry.getSize()), 0);
            if (!awaited.remove(name)) {
                throw new BadInput("it holds \"" + name.replace('\n', ' ') + "\" twice, or without listing it in "
                        + Manifest.NAME);
            }
            if (manifest.pictures().contains(name)) {
                readPicture(name);
            } else {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                copy(bytes, true);
                texts.put(name, TextFile.decode(bytes.toByteArray(), name).text());
            }
        }
        if (!awaited.isEmpty()) {
            throw new BadInput("the pack is damaged or cut off: it lacks " + awaited.first());
        }
        return new BattlePack(
                manifest, new BattleFiles(file.toString(), manifest.scenarios(), manifest.styles(), texts), pictures);
    }

    private Manifest manifest() throws IOException {
        ZipEntry first = zip.getNextEntry();
        if (first == null || !first.getName().equals(Manifest.NAME)) {
            throw new BadInput("this is not a battle pack, which is an archive that begins with " + Manifest.NAME);
        }
        byte[] json = zip.readNBytes(LONGEST_MANIFEST + 1);
        try {
            if (json.length > LONGEST_MANIFEST) {
                throw new BadInput("it is larger than the limit of 1 MB");
            }
            return Manifest.read(json);
        } catch (BadInput e) {
            throw new BadInput(Manifest.NAME + ": " + e.getMessage(), e);
        }
    }

    private void readPicture(String name) throws IOException {
        Optional<Path> copy = scratch.map(folder -> folder.resolve("picture-" + pictures.size()));
        try (OutputStream out =
                copy.isPresent() ? Files.newOutputStream(copy.get()) : OutputStream.nullOutputStream()) {
            copy(out, false);
        }
        copy.ifPresent(path -> pictures.put(name, path));
    }

    /** The size that an entry declares may be false. */
    private void copy(OutputStream out, boolean text) throws IOException {
        byte[] buffer = new byte[BUFFER];
        for (int count = zip.read(buffer); count >= 0; count = zip.read(buffer)) {
            allBytes += count;
            textBytes += text ? count : 0;
            BattlePack.checkSize(allBytes, textBytes);
            out.write(buffer, 0, count);
        }
    }
}
