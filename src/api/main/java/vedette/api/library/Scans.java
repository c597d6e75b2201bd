package vedette.api.library;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import vedette.api.map.BattleMap;
import vedette.api.map.Picture;

/**
 * The pictures that maps are played on, kept in the player's home and found by their hashes. Slow methods report the
 * share that is done, and throw a {@code CancellationException} when their thread is interrupted.
 */
public interface Scans {
    /** Copies a picture into the home, and gives its hash. A BadInput says why a file will not do. */
    String keep(Path file);

    /** The home's copy of a picture, if it has one. */
    Optional<Path> file(String hash);

    /** A picture that the home has, ready to draw. The first time is slow, since it is cut into tiles. */
    Optional<Scan> open(String hash, DoubleConsumer progress);

    /** A map's picture, lying as its pins measure it. */
    default Optional<Scan> open(Picture picture, DoubleConsumer progress) {
        return open(picture.hash(), progress).map(scan -> picture.upright() ? scan : scan.asStored());
    }

    /** Those of a map's pictures that the home has, in the map's order. */
    default Map<Picture, Scan> open(BattleMap map, DoubleConsumer progress) {
        Map<Picture, Scan> scans = new LinkedHashMap<>();
        for (Picture picture : map.pictures()) {
            int before = map.pictures().indexOf(picture);
            open(
                            picture,
                            share -> progress.accept(
                                    (before + share) / map.pictures().size()))
                    .ifPresent(scan -> scans.put(picture, scan));
        }
        return scans;
    }
}
