package vedette.editor;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import vedette.api.authoring.BattleAuthoring;
import vedette.api.scenario.Scenario;
import vedette.ui.control.Controls;
import vedette.ui.shell.DialogPage;

/** The sheet on which a player chooses what to edit. */
record OpenBattleDialog(List<BattleAuthoring.Unsaved> unsaved, List<Path> recent, List<Scenario> battles) {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMMM, HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    DialogPage sheet(EditorController editor) {
        VBox page = Controls.column("add-ons");
        DialogPage sheet = new DialogPage("Make a battle", Controls.scrolling(page));
        BiFunction<String, Runnable, Hyperlink> link = (text, action) -> Controls.link(text, () -> {
            sheet.close();
            action.run();
        });
        page.getChildren()
                .add(Controls.paragraph(
                        "Trace a scan of a map or paint your own, list the armies, set them out, and try it.",
                        "prose"));
        section(
                page,
                "Work that was not saved",
                unsaved.stream()
                        .map(work -> Controls.row(
                                "recent-line",
                                link.apply(work.title() + ", " + WHEN.format(work.kept()), () -> editor.recover(work)),
                                link.apply("Discard", () -> editor.discard(work)))));
        section(
                page,
                "Lately",
                recent.stream().map(file -> link.apply(String.valueOf(file.getFileName()), () -> editor.edit(file))));
        section(
                page,
                "Start from a copy of",
                battles.stream().map(battle -> link.apply(battle.title(), () -> editor.copy(battle.id()))));
        return sheet.offering("Cancel", () -> {})
                .offering("Import…", editor::chooseImport)
                .offering("Open…", editor::chooseFile)
                .confirming("Start from nothing", editor::create);
    }

    private static void section(VBox page, String caption, Stream<? extends Node> lines) {
        VBox section = Controls.column("add-on", Controls.caption(caption));
        lines.forEach(section.getChildren()::add);
        if (section.getChildren().size() > 1) {
            page.getChildren().add(section);
        }
    }
}
