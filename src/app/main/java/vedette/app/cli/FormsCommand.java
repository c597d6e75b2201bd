package vedette.app.cli;

import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import vedette.host.export.sheets.BlankForms;

/** {@code vedette forms --out F}. */
@CommandLine.Command(description = "Write a PDF of blank slips, secret orders, orders, op sheets and messages.")
final class FormsCommand extends CliCommand {
    @Option(names = "--out", required = true, paramLabel = "F", description = "The file to write.")
    private Path out = Path.of("");

    @Override
    CliResult answer(Installation installation) {
        return OutputFile.written(out, BlankForms.pdf());
    }
}
