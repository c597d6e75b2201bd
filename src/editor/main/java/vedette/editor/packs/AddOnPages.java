package vedette.editor.packs;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.library.AddOns;
import vedette.ui.control.Controls;
import vedette.ui.shell.DialogPage;

/** The sheets that tell of battles and plug-ins. The caller adds the buttons at their feet. */
final class AddOnPages {
    private AddOnPages() {}

    static DialogPage installed(AddOns.Installed installed) {
        AddOns.Battle battle = installed.battle();
        return DialogPage.saying(
                battle.title() + " is installed",
                "The start screen now lists its " + scenarios(battle) + ", after those that come with Vedette."
                        + (installed.replaced()
                                ? "\n\nIt replaces your earlier copy. Games that have begun go on as they were."
                                : ""));
    }

    static DialogPage packed(AddOns.Battle battle, Path file) {
        return DialogPage.saying(
                battle.title() + " is packed",
                file + " holds " + scenarios(battle)
                        + ", with the map, the armies and any picture. Whoever opens it in Vedette installs the battle."
                        + (battle.plugIns().isEmpty()
                                ? ""
                                : "\n\nHe will also need the plug-in for " + Names.listed(battle.plugIns())
                                        + ", which is not in the pack."));
    }

    /** {@code remove} is given a battle, and the way to show that it has gone. */
    static DialogPage battles(List<AddOns.Battle> battles, BiConsumer<AddOns.Battle, Runnable> remove) {
        VBox list = Controls.column(
                "add-ons",
                Controls.paragraph(
                        battles.isEmpty()
                                ? "None is installed. To install a battle, open its " + AddOns.PACK_ENDING
                                        + " file, or drop it on this window."
                                : "To replace a battle with a newer copy, open that copy.",
                        "prose"));

        for (AddOns.Battle battle : battles) {
            VBox entry = Controls.column("add-on");
            Button button = Controls.button(
                    "Remove…",
                    () -> remove.accept(
                            battle,
                            () -> entry.getChildren()
                                    .setAll(Controls.paragraph(battle.title() + " has been removed.", "muted"))));
            button.setAccessibleText("Remove " + battle.title());
            entry.getChildren()
                    .add(Controls.row(
                            "add-on-head", Controls.paragraph(battle.title(), "strong"), Controls.spring(), button));
            if (!battle.scenarios().isEmpty()) {
                entry.getChildren()
                        .add(Controls.paragraph(
                                scenarios(battle) + ": " + String.join(", ", battle.scenarios()), "muted"));
            }
            battle.faults()
                    .forEach(fault ->
                            entry.getChildren().add(Controls.paragraph("Cannot be played: " + fault, "warning")));
            list.getChildren().add(entry);
        }
        return sheet("Installed battles", list);
    }

    static DialogPage plugIns(List<AddOns.PlugIn> jars, Path folder) {
        TextField path = new TextField(folder.toAbsolutePath().toString());
        path.setEditable(false);
        path.setAccessibleText("The plug-ins folder");
        VBox list = Controls.column(
                "add-ons",
                Controls.paragraph(
                        "A plug-in is code, and runs with your rights: it can read and change all your files, and see every"
                                + " secret of a game on this computer. Take one only from someone you trust.",
                        "prose"),
                Controls.paragraph(
                        "Put its jar in this folder, and start Vedette again. Its rules are then among the options.",
                        "prose"),
                path);
        if (jars.isEmpty()) {
            list.getChildren().add(Controls.paragraph("None is installed.", "muted"));
        }
        for (AddOns.PlugIn jar : jars) {
            VBox entry = Controls.column("add-on", Controls.paragraph(jar.file(), "strong"));
            jar.rules()
                    .forEach(rule -> entry.getChildren()
                            .add(Controls.paragraph(
                                    rule.title() + " (" + rule.id() + "): " + rule.summary(), "muted")));
            jar.fault()
                    .ifPresent(fault ->
                            entry.getChildren().add(Controls.paragraph("Not loaded: " + fault + ".", "warning")));
            list.getChildren().add(entry);
        }
        return sheet("Plug-ins", list);
    }

    private static DialogPage sheet(String title, Node list) {
        return new DialogPage(title, Controls.scrolling(list));
    }

    private static String scenarios(AddOns.Battle battle) {
        return Names.counted(battle.scenarios().size(), "scenario", "scenarios");
    }
}
