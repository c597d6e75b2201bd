package vedette.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;
import vedette.api.authoring.Imported;
import vedette.api.library.AddOns;
import vedette.content.formats.Content;
import vedette.content.imports.Importer;

/** {@code vedette check FILE}. */
@CommandLine.Command(description = "Validate a map, order of battle, scenario or table, and print what was understood.")
final class CheckCommand extends CliCommand {
    @Parameters(paramLabel = "FILE", description = "The file to check.")
    private Path file = Path.of("");

    @Override
    CliResult answer(Installation installation) {
        if (installation.addOns().isPack(file)) {
            AddOns.Battle battle = installation.addOns().check(file);
            return new CliResult(
                    () -> List.of("A sound pack of " + BattlesCommand.text(battle)),
                    () -> BattlesCommand.json(battle).with("kind", "battle"));
        }
        if (Importer.isForeign(file)) {
            Imported imported = new Importer().read(file);
            return understood(imported.findings(), imported.warnings());
        }
        Map<String, Object> found = Content.check(file, installation.registry());
        return found.remove("warnings") instanceof List<?> warnings
                ? understood(found, warnings.stream().map(String::valueOf).toList())
                : new CliResult(() -> outline(found, ""), () -> found);
    }

    /** An answer whose warnings also go to standard error. */
    static CliResult understood(Map<String, Object> found, List<String> warnings) {
        Map<String, Object> json = new LinkedHashMap<>(found);
        json.put("warnings", warnings);
        return new CliResult(
                () -> outline(found, ""),
                () -> json,
                warnings.stream().map(warning -> "Warning: " + warning).toList(),
                Cli.DONE);
    }

    private static List<String> outline(Map<?, ?> found, String indent) {
        List<String> lines = new ArrayList<>();
        found.forEach((name, value) -> {
            if (value instanceof Map<?, ?> inner) {
                lines.add(indent + name + ":");
                lines.addAll(outline(inner, indent + "  "));
            } else {
                lines.add(indent + name + ": " + inline(value));
            }
        });
        return lines;
    }

    private static String inline(Object value) {
        return value instanceof List<?> items
                ? items.stream().map(String::valueOf).collect(Collectors.joining(", "))
                : value.toString();
    }
}
