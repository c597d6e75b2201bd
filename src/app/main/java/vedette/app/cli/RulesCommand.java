package vedette.app.cli;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.scenario.RuleInfo;
import vedette.api.session.Library;
import vedette.host.json.JsonObject;
import vedette.host.report.TextTable;

/** {@code vedette rules [ID]}. */
@CommandLine.Command(description = "List the rules, or print the text of one.")
final class RulesCommand extends Action {
    @Parameters(arity = "0..1", paramLabel = "ID", description = "A rule to print, such as one that a refusal cites.")
    private @Nullable String id;

    @Override
    Answer answer(Installation installation) {
        Library library = installation.library();
        return id == null ? list(library.rules()) : text(library, id);
    }

    private static Answer list(List<RuleInfo> rules) {
        TextTable table = new TextTable().row("ID", "KIND", "TITLE", "SUMMARY");
        rules.stream()
                .sorted(Comparator.comparing(RuleInfo::kind))
                .forEach(rule -> table.row(rule.id(), Names.id(rule.kind()), rule.title(), rule.summary()));
        return new Answer(
                () -> table.lines(""),
                () -> rules.stream().map(RulesCommand::json).toList());
    }

    private static Answer text(Library library, String rule) {
        String text = library.ruleText(rule)
                .orElseThrow(() -> new BadInput("There is no rule \"" + rule + "\". For the list: vedette rules"));
        return new Answer(
                () -> text.lines().toList(),
                () -> new JsonObject().with("id", rule).with("text", text));
    }

    private static JsonObject json(RuleInfo rule) {
        return new JsonObject()
                .with("id", rule.id())
                .with("title", rule.title())
                .with("summary", rule.summary())
                .with("kind", rule.kind())
                .with("revision", rule.revision())
                .with("needs", rule.needs())
                .with("conflicts", rule.conflicts());
    }
}
