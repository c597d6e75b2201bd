package vedette.content.packs;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import vedette.api.BadInput;
import vedette.api.library.Scans;
import vedette.api.map.Picture;
import vedette.api.scenario.Scenario;
import vedette.content.maps.MapFile;
import vedette.content.pictures.MapPictures;
import vedette.content.pictures.PictureFile;

/** The pictures of a pack's maps. Each travels under the name that its map gives, and is known by its hash. */
public final class PackPictures {
    private final Scans kept;
    private final SortedMap<String, Path> files = new TreeMap<>();
    private final Map<String, String> hashes = new HashMap<>();

    /** {@code kept} is searched for a picture that is not beside its map. */
    PackPictures(Scans kept) {
        this.kept = kept;
    }

    /** Collects a map's pictures, and gives the map's text with their hashes in it. */
    String collect(String mapText, Path mapFile) {
        String text = mapText;
        List<Picture> pictures = MapFile.read(mapText, mapFile.toString()).pictures();
        for (Picture picture : pictures) {
            Path file = MapPictures.beside(picture, mapFile)
                    .or(() -> kept.file(picture.hash()))
                    .orElseThrow(() -> new BadInput(mapFile + ": its picture " + picture.name() + " is not beside it"));
            String hash = MapPictures.verified(picture, file);
            if (!hashes.computeIfAbsent(picture.name(), name -> hash).equals(hash)) {
                throw new BadInput(mapFile + ": another map has a different picture called " + picture.name()
                        + ", and a pack can hold only one file of a name");
            }
            files.put(picture.name(), file);
            text = picture.hash().isEmpty() ? MapFile.stamped(text, pictures.indexOf(picture), hash) : text;
        }
        return text;
    }

    SortedMap<String, Path> files() {
        return files;
    }

    /** Throws unless a pack's pictures are sound, and are just those that its scenarios' maps were fitted to. */
    public static void check(BattlePack pack, List<Scenario> scenarios) {
        Map<String, String> hashes = new TreeMap<>();
        pack.pictures()
                .forEach((name, copy) ->
                        hashes.put(name, PictureFile.hash(copy, pack.files().source() + "/" + name)));
        SortedSet<String> unused = new TreeSet<>(hashes.keySet());
        for (Picture picture : scenarios.stream()
                .flatMap(scenario -> scenario.map().pictures().stream())
                .toList()) {
            if (!picture.hash().equals(hashes.get(picture.name()))) {
                throw new BadInput(pack.files().source() + ": it does not hold the picture " + picture.name()
                        + " that its map was fitted to");
            }
            unused.remove(picture.name());
        }
        if (!unused.isEmpty()) {
            throw new BadInput(pack.files().source() + ": no map in it is played on the picture " + unused.first());
        }
    }
}
