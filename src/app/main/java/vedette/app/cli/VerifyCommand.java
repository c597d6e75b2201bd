package vedette.app.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import vedette.api.Names;
import vedette.host.json.JsonObject;
import vedette.host.save.Audit;

/** {@code vedette verify GAME}. */
@CommandLine.Command(description = "Audit a game's hash chain, its dice and its rulings.")
final class VerifyCommand extends Action {
    @Mixin
    private GameFile file = new GameFile();

    @Override
    Answer answer(Installation installation) {
        Audit.Report report = file.opened(installation, path -> Audit.of(path, installation.registry()));
        JsonObject json = new JsonObject()
                .with("passed", report.passed())
                .with("entries", report.entries())
                .with("dice", report.dice())
                .with("unaudited", report.unaudited())
                .with("faults", report.faults());
        // Later faults mostly follow from the first.
        return new Answer(
                () -> text(report),
                () -> json,
                report.faults().stream().limit(1).toList());
    }

    private List<String> text(Audit.Report report) {
        String verdict = report.passed()
                ? "The chain, the dice and the rulings hold"
                : "The audit failed, with " + Names.counted(report.faults().size(), "fault", "faults");
        List<String> lines = new ArrayList<>();
        lines.add(verdict + ": " + Names.counted(report.entries(), "entry", "entries") + ", "
                + Names.counted(report.dice(), "die", "dice") + ".");
        if (report.unaudited() > 0) {
            lines.add("Unaudited: the rulings of " + Names.counted(report.unaudited(), "entry", "entries")
                    + " made under rules or revisions that are not installed.");
        }
        return lines;
    }
}
