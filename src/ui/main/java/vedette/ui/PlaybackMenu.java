package vedette.ui;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import vedette.ui.shell.PlaybackSettings;
import vedette.ui.shell.Settings;

/** The menu of how fights are played back. Its choices are kept for the next time. */
final class PlaybackMenu {
    private static final String SPEED = "playback.speed";

    private PlaybackMenu() {}

    static Menu of(PlaybackSettings playback, Settings settings) {
        Menu menu = new Menu("Playback");
        ToggleGroup speeds = new ToggleGroup();
        for (double speed : PlaybackSettings.SPEEDS) {
            RadioMenuItem item = new RadioMenuItem("Speed " + PlaybackSettings.inWords(speed));
            item.setToggleGroup(speeds);
            item.setOnAction(event -> playback.speed().set(speed));
            if (settings.get(SPEED).equals(Optional.of(String.valueOf(speed)))) {
                playback.speed().set(speed);
            }
            playback.speed().subscribe(now -> item.setSelected(now.doubleValue() == speed));
            menu.getItems().add(item);
        }
        playback.speed().subscribe((was, now) -> settings.put(SPEED, now.toString()));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        kept("Reduced motion", playback.reducedMotion(), "playback.reduced-motion", settings),
                        kept("Sound", playback.sound(), "playback.sound", settings));
        return menu;
    }

    private static MenuItem kept(String text, BooleanProperty choice, String key, Settings settings) {
        settings.keep(choice, key);
        CheckMenuItem item = new CheckMenuItem(text);
        item.selectedProperty().bindBidirectional(choice);
        return item;
    }
}
