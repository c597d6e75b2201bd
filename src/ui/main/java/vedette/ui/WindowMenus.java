package vedette.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import vedette.api.play.Games;
import vedette.ui.control.Controls;
import vedette.ui.manual.AboutDialog;
import vedette.ui.manual.KeysDialog;
import vedette.ui.manual.Rulebook;
import vedette.ui.play.HotSeat;
import vedette.ui.play.UmpiredGame;
import vedette.ui.shell.Shell;
import vedette.ui.table.TableController;

/** The menu bar: the Game, Battles, Mail and Help menus, and between them those of the seat that is at the screen. */
final class WindowMenus extends MenuBar {
    private final MainWindow window;
    private final Menu game;
    private final Menu mail;
    private final Menu battles;
    private final Menu help;
    private final Menu recent = new Menu("Open _recent");
    private final MenuItem saveAs;
    private final MenuItem close;
    private final MenuItem players = Controls.item("Who plays…", () -> {});
    private final MenuItem host = Controls.item("Host this game", () -> {});
    private final MenuItem desk = item("Umpire's desk…", "Shortcut+U", () -> {});

    WindowMenus(
            MainWindow window,
            Menu battles,
            Menu mail,
            Rulebook rulebook,
            Shell shell,
            List<MenuItem> choices,
            Runnable quit) {
        this.window = window;
        this.mail = mail;
        this.battles = battles;
        saveAs = item("Save as…", "Shortcut+S", window::chooseSaveFile);
        close = item("Close", "Shortcut+W", window::showStart);
        game = new Menu(
                "_Game",
                null,
                item("New…", "Shortcut+N", window::showStart),
                item("Open…", "Shortcut+O", window::chooseFile),
                recent,
                Controls.item("Join by link…", window::joinByLink),
                new SeparatorMenuItem(),
                players,
                host,
                desk,
                saveAs,
                close,
                new SeparatorMenuItem());
        game.getItems().addAll(choices);
        game.getItems().add(item("Quit", "Shortcut+Q", quit));
        help = new Menu(
                "_Help",
                null,
                item("Rulebook", "F1", rulebook::open),
                item("Mouse and keys", "F2", () -> shell.open(KeysDialog.create())),
                Controls.item("About Vedette", () -> shell.open(AboutDialog.create())));
        setUseSystemMenuBar(true);
        showSeatMenus(List.of());
        setPlaying(false);
    }

    void showSeatMenus(List<Menu> menus) {
        getMenus()
                .setAll(Stream.of(List.of(game), menus, List.of(battles, mail, help))
                        .flatMap(List::stream)
                        .toList());
    }

    void setPlaying(boolean playing) {
        saveAs.setDisable(!playing);
        close.setDisable(!playing);
        offerUmpiring(Optional.empty());
    }

    void setEditing() {
        close.setDisable(false);
    }

    /** The desk and the choice of players belong to a home that holds the umpire's seat. */
    void offerUmpiring(Optional<UmpiredGame> game) {
        host.setDisable(game.filter(open -> open instanceof HotSeat || open instanceof TableController)
                .isEmpty());
        host.setOnAction(event -> game.ifPresent(open -> window.host(open.game())));
        desk.setDisable(game.isEmpty());
        desk.setOnAction(event -> game.ifPresent(UmpiredGame::openDesk));
        players.setDisable(game.isEmpty());
        players.setOnAction(event -> game.ifPresent(UmpiredGame::choosePlayers));
    }

    void showRecent(List<Games.Recent> games) {
        recent.getItems()
                .setAll(games.stream()
                        .map(played -> Controls.item(
                                played.title() + " (" + played.file().getFileName() + ")",
                                () -> window.open(played.file())))
                        .toList());
        recent.setDisable(games.isEmpty());
    }

    private static MenuItem item(String text, String keys, Runnable action) {
        MenuItem item = Controls.item(text, action);
        item.setAccelerator(KeyCombination.valueOf(keys));
        return item;
    }
}
