package vedette.editor.map;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import vedette.api.library.Scan;
import vedette.api.library.Scans;
import vedette.api.map.BattleMap;
import vedette.api.map.Picture;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.Shell;

/** Fetches pictures from the player's home, off the JavaFX thread. A large one takes a while the first time. */
record ScanLoader(Scans scans, Shell shell, BackgroundTasks tasks) {
    /** Copies a file into the home, and hands on its hash. */
    void keep(Path file, Consumer<String> kept) {
        tasks.await(
                "Preparing " + file.getFileName(),
                () -> {
                    String hash = scans.keep(file);
                    scans.open(hash, share -> {});
                    return hash;
                },
                kept,
                unwanted -> {},
                shell::report);
    }

    /** Nothing follows if the home lacks the picture. */
    void open(GridFit picture, Consumer<Scan> opened) {
        tasks.aside(
                () -> scans.open(picture.hash(), share -> {}),
                scan -> scan.map(found -> picture.upright() ? found : found.asStored())
                        .ifPresent(opened));
    }

    void open(BattleMap map, Consumer<Map<Picture, Scan>> opened) {
        tasks.aside(() -> scans.open(map, share -> {}), opened);
    }
}
