package vedette.app.cli;

import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import vedette.api.BadInput;
import vedette.api.play.Game;
import vedette.api.play.NotHeld;
import vedette.client.report.BattleReport;
import vedette.client.report.ReportPage;
import vedette.paint.MapExcerpt;
import vedette.paint.SideStyles;

/** {@code vedette report GAME --out F.html}. */
@CommandLine.Command(description = "Write a finished game's after-action report, as one web page.")
final class ReportCommand extends CliCommand {
    @Mixin
    private GameFile file = new GameFile();

    @Option(names = "--out", required = true, paramLabel = "F.html", description = "The page to write.")
    private Path out = Path.of("");

    @Override
    CliResult answer(Installation installation) {
        Game game = file.read(installation);
        if (!game.waitingFor().isEmpty()) {
            throw new NotHeld(
                    game.file() + ": the game is not over, and a report would show each side the other's secrets.");
        }
        BattleReport report = BattleReport.of(game)
                .orElseThrow(() -> new BadInput(game.file()
                        + ": a report shows every seat. Give the passphrases that guard them, with --passphrase."));
        MapExcerpt maps = new MapExcerpt(new SideStyles(game.scenario(), installation.library()::style));
        return OutputFile.written(out, ReportPage.of(report, moment -> maps.jpeg(moment.truth(), moment.hexes())));
    }
}
