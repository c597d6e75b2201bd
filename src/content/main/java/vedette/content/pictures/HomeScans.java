package vedette.content.pictures;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import vedette.api.library.Scan;
import vedette.api.library.Scans;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;
import vedette.content.disk.Renames;

/** A home's pictures, each named for its hash in {@code pictures}, and their tiles in {@code cache}. */
public final class HomeScans implements Scans {
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    /** The number rises when pictures are read differently, so that tiles are cut afresh. */
    private static final String TILES = "-2.tiles";

    private final Path pictures;
    private final Path cache;

    private interface Filling {
        void fill(Path draft) throws IOException;
    }

    public HomeScans(Path home) {
        pictures = home.resolve("pictures");
        cache = home.resolve("cache");
    }

    @Override
    public String keep(Path file) {
        String hash = PictureFile.hash(file);
        if (file(hash)
                .filter(kept -> kept.toFile().length() == file.toFile().length())
                .isEmpty()) {
            copy(file, pictures.resolve(hash));
        }
        return hash;
    }

    @Override
    public Optional<Path> file(String hash) {
        return Optional.of(hash)
                .filter(HASH.asMatchPredicate())
                .map(pictures::resolve)
                .filter(Folders::isFile);
    }

    @Override
    public Optional<Scan> open(String hash, DoubleConsumer progress) {
        return file(hash).flatMap(original -> {
            Path tiles = cache.resolve(hash + TILES);
            return TiledScan.open(tiles)
                    .or(() -> {
                        try (PictureFile picture = PictureFile.open(original)) {
                            write(tiles, new TileCutter(picture, progress)::into);
                        }
                        return TiledScan.open(tiles);
                    })
                    .map(stored -> {
                        int orientation = PictureFile.orientation(original);
                        return orientation == 1 ? stored : new UprightScan(stored, orientation);
                    });
        });
    }

    public static void copy(Path from, Path to) {
        write(to, draft -> Files.copy(from, draft, StandardCopyOption.REPLACE_EXISTING));
    }

    /** Whole or not at all. The file may be too large to hold in memory. */
    private static void write(Path file, Filling filling) {
        Path folder = file.toAbsolutePath().resolveSibling(".");
        try {
            Path draft = Files.createTempFile(Files.createDirectories(folder.normalize()), ".vedette-", ".tmp");
            draft.toFile().deleteOnExit();
            try {
                filling.fill(draft);
                Renames.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Folders.discard(draft);
            }
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
    }
}
