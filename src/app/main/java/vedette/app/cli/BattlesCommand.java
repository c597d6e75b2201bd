package vedette.app.cli;

import java.util.List;
import picocli.CommandLine;
import vedette.api.Names;
import vedette.api.library.AddOns;
import vedette.content.json.JsonObject;
import vedette.host.export.text.TextTable;

/** {@code vedette battles}. */
@CommandLine.Command(description = "List the installed battles, and what is wrong with any.")
final class BattlesCommand extends CliCommand {
    @Override
    CliResult answer(Installation installation) {
        List<AddOns.Battle> battles = installation.addOns().battles();
        TextTable table = new TextTable().row("ID", "TITLE", "SCENARIOS");
        for (AddOns.Battle battle : battles) {
            table.row(battle.id(), battle.title(), String.join(",", battle.scenarios()));
            battle.faults().forEach(fault -> table.row("", "", "Cannot be played: " + fault));
        }
        return new CliResult(
                () -> battles.isEmpty() ? List.of("No battle is installed.") : table.lines(""),
                () -> battles.stream().map(BattlesCommand::json).toList());
    }

    static String text(AddOns.Battle battle) {
        return battle.title() + " (" + battle.id() + "), with the "
                + (battle.scenarios().size() == 1 ? "scenario " : "scenarios ") + Names.listed(battle.scenarios())
                + "."
                + (battle.plugIns().isEmpty()
                        ? ""
                        : " It needs the plug-in for " + Names.listed(battle.plugIns())
                                + ", which is not in the pack.");
    }

    static JsonObject json(AddOns.Battle battle) {
        return new JsonObject()
                .with("id", battle.id())
                .with("title", battle.title())
                .with("scenarios", battle.scenarios())
                .with("faults", battle.faults())
                .with("plugIns", battle.plugIns());
    }
}
