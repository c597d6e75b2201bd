package vedette.content.pictures;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import vedette.api.BadInput;
import vedette.api.library.Scans;
import vedette.api.map.Picture;
import vedette.content.disk.Folders;
import vedette.content.maps.MapFile;

/** Finds the picture that a map on disk names. A map from a save or a turn file has no folder, and opens no file. */
public final class MapPictures {
    private MapPictures() {}

    /** The picture's file beside the map's, if it is there. */
    public static Optional<Path> beside(Picture picture, Path mapFile) {
        try {
            return Optional.of(mapFile.resolveSibling(picture.name())).filter(Folders::isFile);
        } catch (InvalidPathException noSuchName) {
            return Optional.empty();
        }
    }

    /** The hash of a file that is meant to be a map's picture. A BadInput says why it is not. */
    public static String verified(Picture picture, Path file) {
        String hash = PictureFile.hash(file);
        if (!picture.hash().isEmpty() && !picture.hash().equals(hash)) {
            throw new BadInput(file + ": this is not the picture that the map was fitted to. To use it all the same,"
                    + " delete the map's \"sha256\" line");
        }
        return hash;
    }

    /** The pictures' names, and which are missing. A BadInput says why a file beside the map will not do. */
    public static String checked(List<Picture> pictures, Path mapFile) {
        return pictures.stream()
                .map(picture -> picture.name()
                        + beside(picture, mapFile)
                                .map(file -> {
                                    verified(picture, file);
                                    PictureFile.checkWhole(file);
                                    return "";
                                })
                                .orElse(" (not beside the map)"))
                .collect(Collectors.joining(", "));
    }

    /** Sees that a home has a map's pictures, as far as they can be found, and gives the map's text with their hashes. */
    public static String kept(String mapText, List<Picture> pictures, Path mapFile, Scans scans) {
        String text = mapText;
        for (int i = 0; i < pictures.size(); i++) {
            Picture picture = pictures.get(i);
            Optional<Path> file = beside(picture, mapFile)
                    .filter(any -> scans.file(picture.hash()).isEmpty());
            if (file.isPresent() && picture.hash().isEmpty()) {
                text = MapFile.stamped(text, i, scans.keep(file.get()));
            } else if (file.isPresent()) {
                verified(picture, file.get());
                scans.keep(file.get());
            }
        }
        return text;
    }

    /** Copies the home's picture beside a map's file, unless it is there. Another file of its name is never replaced. */
    public static void putBeside(Picture picture, Path mapFile, Scans scans) {
        Optional<Path> there = beside(picture, mapFile);
        there.filter(any -> !picture.hash().isEmpty()).ifPresent(file -> checkRoom(file, picture.hash()));
        scans.file(picture.hash())
                .filter(any -> there.isEmpty())
                .ifPresent(kept -> HomeScans.copy(kept, mapFile.resolveSibling(picture.name())));
    }

    /** Throws if another picture lies where one is to go. */
    public static void checkRoom(Path file, String hash) {
        if (Files.exists(file) && !PictureFile.hash(file).equals(hash)) {
            throw new BadInput(file + ": this is not the map's picture, and will not be replaced by it");
        }
    }
}
