package vedette.ui.manual;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import vedette.api.Names;
import vedette.api.scenario.RuleInfo;
import vedette.api.session.Library;
import vedette.ui.control.Controls;
import vedette.ui.shell.Sheet;
import vedette.ui.shell.Shell;

/** Opens the rules' own texts over the screen. */
public final class Rulebook {
    private final Library library;
    private final Shell shell;

    public Rulebook(Library library, Shell shell) {
        this.library = library;
        this.shell = shell;
    }

    /** A link to the rule that a refusal or a dispatch cites. */
    public Hyperlink linkTo(String rule) {
        return Controls.styled(Controls.link("Read the rule: " + title(rule), () -> open(rule)), "rule-link");
    }

    public void open() {
        chapters().stream().findFirst().ifPresent(this::open);
    }

    public void open(String rule) {
        List<String> chapters =
                Stream.concat(chapters().stream(), Stream.of(rule)).distinct().toList();
        ListView<String> contents = Controls.styled(new ListView<>(), "contents");
        chapters.forEach(chapter -> contents.getItems().add(title(chapter)));
        contents.setAccessibleText("Chapters");
        ScrollPane page = Controls.scrolling(new Region());
        page.setFocusTraversable(true);
        HBox.setHgrow(page, Priority.ALWAYS);
        contents.getSelectionModel().select(chapters.indexOf(rule));
        contents.getSelectionModel().selectedIndexProperty().subscribe(index -> {
            String chapter = chapters.get(Math.max(0, index.intValue()));
            page.setContent(new MarkdownPage(library.ruleText(chapter).orElseGet(() -> standIn(chapter))));
            page.setVvalue(0);
        });
        shell.open(Controls.styled(new Sheet("Rulebook", new HBox(18, contents, page)), "rulebook")
                .closedBy("Close"));
    }

    private List<String> chapters() {
        return library.chapters().stream()
                .sorted(Comparator.comparing((String chapter) ->
                                info(chapter).map(RuleInfo::kind).orElse(RuleInfo.Kind.BASE))
                        .thenComparing(this::title))
                .toList();
    }

    private String title(String rule) {
        return info(rule).map(RuleInfo::title).orElseGet(() -> Names.capitalised(rule.replace('-', ' ')));
    }

    /** A plug-in need not bring a chapter of its own. */
    private String standIn(String rule) {
        return "# " + title(rule) + "\n\n" + info(rule).map(RuleInfo::summary).orElse("This rule has no text.");
    }

    private Optional<RuleInfo> info(String rule) {
        return library.rules().stream().filter(info -> info.id().equals(rule)).findFirst();
    }
}
