package vedette.ui.panel;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import vedette.api.Names;
import vedette.api.play.Games;
import vedette.api.play.SheetFormat;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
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
                        .askNoting(
                                "Export the roster sheets",
                                scenario.id() + "-" + seat + "-roster",
                                Names.id(format),
                                file -> lacking(games.exportRoster(scenario, view.get(), format, file)));
            }));
        }
        return menu;
    }

    /** For the umpire: every side's sheets, each seat's own, and the blank forms. */
    public MenuButton umpiresMenu(Scenario scenario, Function<String, Supplier<SeatView>> sheets) {
        MenuButton export = new MenuButton("Export sheets");
        export.setId("export");
        export.getItems()
                .add(menu(
                        scenario.sides().size() == 2 ? "Both armies" : "Every command",
                        scenario,
                        Seat.UMPIRE,
                        () -> sheets.apply(Seat.UMPIRE)));
        scenario.seats()
                .forEach(seat -> export.getItems()
                        .add(menu(seat.name() + " only", scenario, seat.id(), () -> sheets.apply(seat.id()))));
        export.getItems()
                .add(Controls.item(
                        "Blank slips, orders and op sheets…",
                        () -> new FileExport(shell, tasks)
                                .ask("Export the blank forms", "forms", "pdf", games::exportBlankForms)));
        return export;
    }

    private static String lacking(List<String> unprinted) {
        return unprinted.isEmpty()
                ? ""
                : "No font of this computer has every letter of these, so some print as question marks: "
                        + String.join("; ", unprinted);
    }
}
