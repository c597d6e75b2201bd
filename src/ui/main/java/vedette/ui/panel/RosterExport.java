package vedette.ui.panel;

import java.util.function.Supplier;
import javafx.scene.control.Menu;
import vedette.api.Names;
import vedette.api.play.Games;
import vedette.api.play.SheetFormat;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.FileExport;
import vedette.ui.shell.Shell;

/** Asks where roster sheets should go, and writes them there. */
public record RosterExport(Games games, Shell shell, BackgroundTasks tasks) {
    /**
     * A menu of the formats.
     *
     * @param sheets is asked on the JavaFX thread, and gives the work that fetches the view, which may be slow
     */
    public Menu menu(String title, Scenario scenario, String seat, Supplier<Supplier<SeatView>> sheets) {
        Menu menu = new Menu(title);
        menu.setMnemonicParsing(false);
        for (SheetFormat format : SheetFormat.values()) {
            menu.getItems().add(Controls.item(format + "…", () -> {
                Supplier<SeatView> view = sheets.get();
                new FileExport(shell, tasks)
                        .ask(
                                "Export the roster sheets",
                                scenario.id() + "-" + seat + "-roster",
                                Names.id(format),
                                file -> games.exportRoster(scenario, view.get(), format, file));
            }));
        }
        return menu;
    }
}
