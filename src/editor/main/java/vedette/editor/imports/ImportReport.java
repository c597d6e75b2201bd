package vedette.editor.imports;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.authoring.Imported;
import vedette.ui.control.Controls;

/** What an import understood and what it guessed, or why it failed. */
final class ImportReport {
    private static final int MOST_LINES = 300;

    private ImportReport() {}

    static Node of(Imported imported) {
        HBox figures = Controls.row("import-figures");
        VBox page = Controls.column("import-report", figures);
        imported.findings().forEach((name, value) -> {
            if (value instanceof Integer count && count > 0) {
                figures.getChildren().add(figure(name, count));
            } else if (value instanceof Map<?, ?> parts) {
                page.getChildren().add(section(name, lines(parts)));
            } else if (name.equals("labels")) {
                page.getChildren().add(section(name, List.of(value.toString())));
            }
        });
        if (!imported.outline().isEmpty()) {
            VBox outline = Controls.column(
                    "import-section",
                    Controls.caption(imported.kind() == Imported.Kind.TABLE ? "The chart" : "The armies"));
            imported.outline().stream()
                    .limit(MOST_LINES)
                    .forEach(line -> outline.getChildren().add(Controls.paragraph(line)));
            outline.setId("import-outline");
            page.getChildren().add(outline);
        }
        if (!imported.warnings().isEmpty()) {
            page.getChildren()
                    .add(
                            page.getChildren().size() - (imported.outline().isEmpty() ? 0 : 1),
                            remarks(imported.warnings(), "warning"));
        }
        return Controls.scrolling(page);
    }

    static Node of(List<String> problems) {
        return Controls.scrolling(Controls.column("import-report", remarks(problems, "problem")));
    }

    private static Node figure(String name, int count) {
        return Controls.column(
                "import-figure",
                Controls.figure(String.format(Locale.ROOT, "%,d", count), "heading"),
                Controls.figure(noun(name, count), "muted"));
    }

    /** Counts make one line; groups of counts, a line each. */
    private static List<String> lines(Map<?, ?> parts) {
        if (!parts.values().stream().allMatch(Map.class::isInstance)) {
            return List.of(counts(parts));
        }
        return parts.entrySet().stream()
                .map(part -> Names.capitalised(part.getKey().toString()) + ": " + counts((Map<?, ?>) part.getValue()))
                .toList();
    }

    private static String counts(Map<?, ?> counts) {
        return counts.entrySet().stream()
                .filter(count -> !count.getValue().equals(0))
                .map(count -> count.getValue() + " " + noun(count.getKey().toString(), count.getValue()))
                .collect(Collectors.joining(", "));
    }

    /** A finding's key in words, such as "1 gun point". A kind of terrain keeps its name. */
    private static String noun(String key, Object count) {
        String words = key.replaceAll("(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
        return count.equals(1) ? words.replaceFirst("\\b(unit|force|point|gun|place|road|row|column)s$", "$1") : words;
    }

    private static Node remarks(List<String> remarks, String noun) {
        Node section = section(
                Names.counted(remarks.size(), noun, noun + "s"),
                remarks.stream().map(Names::capitalised).toList());
        section.setId("import-" + noun + "s");
        return section;
    }

    private static Node section(String caption, List<String> lines) {
        VBox section = Controls.column("import-section", Controls.caption(caption));
        lines.forEach(line -> section.getChildren().add(Controls.paragraph(line)));
        return section;
    }
}
