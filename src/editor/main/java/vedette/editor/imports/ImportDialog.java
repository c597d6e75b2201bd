package vedette.editor.imports;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import vedette.api.Names;
import vedette.api.authoring.ImportChoice;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.api.authoring.ImportRequest;
import vedette.api.authoring.Imports;
import vedette.ui.control.Controls;
import vedette.ui.shell.DialogPage;

/** An import's guesses beside what comes of them. A guess that is corrected has the files read again. */
final class ImportDialog {

    private static final double TILE = 40;
    private static final int ROWS_SHOWN = 14;

    private final ImportFlow flow;
    private final GridPane choices = Controls.styled(new GridPane(), "import-choices");
    private final StackPane outcome = new StackPane();
    private final Map<Path, Image> pictures = new HashMap<>();
    private ImportRequest request;
    private Imports.Attempt attempt;

    /** Which choices have controls. They are made again only when that changes, so that the focus stays. */
    private List<ImportChoice> laid = List.of();

    private int reading;

    private final BooleanProperty failed = new SimpleBooleanProperty();

    ImportDialog(ImportFlow flow, ImportRequest request, Imports.Attempt attempt) {
        this.flow = flow;
        this.request = request;
        this.attempt = attempt;
    }

    DialogPage page() {
        Node guesses = Controls.styled(Controls.scrolling(choices), "import-guesses");
        HBox.setHgrow(outcome, Priority.ALWAYS);
        Node save = Controls.link("Save it as a file…", () -> attempt.result().ifPresent(flow::saveAs));
        Node tools = Controls.row("sheet-buttons", Controls.link("Read it again", this::read), save);
        Controls.present(guesses, !attempt.choices().isEmpty());
        show();
        DialogPage page = Controls.styled(
                new DialogPage(
                                "Import "
                                        + Names.listed(request.files().stream()
                                                .map(file -> String.valueOf(file.getFileName()))
                                                .toList()),
                                Controls.column("import-report", Controls.row("import-panes", guesses, outcome), tools))
                        .offering("Cancel", () -> {})
                        .confirmingIf(
                                "Use it",
                                () -> reading == 0 && attempt.result().isPresent(),
                                () -> flow.taken().accept(attempt.orThrow())),
                "import-sheet");
        List.of(save, page.lookup("#confirm"))
                .forEach(button -> button.disableProperty().bind(failed));
        return page;
    }

    private void answer(ImportChoice choice, String answer) {
        request = request.answering(choice.topic(), choice.name(), answer);
        laid = laid.stream()
                .map(old ->
                        old.topic() == choice.topic() && old.name().equals(choice.name()) ? old.answered(answer) : old)
                .toList();
        if (choice.topic() == Topic.SHEET) {
            // What was said of a sheet's columns may no longer apply.
            request = new ImportRequest(
                    request.files(),
                    request.table(),
                    request.answers().stream()
                            .filter(given -> given.topic() == Topic.SHEET)
                            .toList());
        }
        read();
    }

    private void read() {
        ImportRequest asked = request;
        reading++;
        flow.tasks().queue(() -> flow.imports().attempt(asked), read -> {
            reading--;
            attempt = read;
            show();
        });
    }

    private void show() {
        failed.set(attempt.result().isEmpty());
        outcome.getChildren()
                .setAll(attempt.result().map(ImportReport::of).orElseGet(() -> ImportReport.of(attempt.problems())));
        if (reading > 0 || laid.equals(attempt.choices())) {
            return;
        }
        laid = attempt.choices();
        choices.getChildren().clear();
        for (int i = 0; i < laid.size(); i++) {
            ImportChoice choice = laid.get(i);
            if (i == 0 || laid.get(i - 1).topic() != choice.topic()) {
                choices.add(Controls.caption(caption(choice.topic())), 0, choices.getRowCount(), 2, 1);
            }
            Label name = Controls.label(choice.name(), "strong");
            choice.tile().ifPresent(tile -> name.setGraphic(picture(tile)));
            Label sample = Controls.label(choice.sample(), "muted", "small");
            Controls.present(sample, !choice.sample().isEmpty());
            choices.addRow(choices.getRowCount(), Controls.column("import-name", name, sample), control(choice));
        }
    }

    private Node control(ImportChoice choice) {
        ComboBox<String> box = new ComboBox<>();
        box.setId("import-" + Names.id(choice.topic()) + "-" + Names.fold(choice.name()));
        box.setAccessibleText(caption(choice.topic()) + " " + choice.name());
        box.setEditable(choice.options().isEmpty());
        box.setVisibleRowCount(ROWS_SHOWN);
        box.getItems().setAll(choice.options().isEmpty() ? List.of("union", "confederate") : choice.options());
        box.setValue(choice.answer());
        box.valueProperty().subscribe((was, now) -> answer(choice, Objects.requireNonNullElse(now, "")));
        return box;
    }

    private Node picture(ImportChoice.Tile tile) {
        ImageView view = new ImageView(pictures.computeIfAbsent(
                tile.file(), file -> new Image(file.toUri().toString(), true)));
        if (tile.width() > 0 && tile.height() > 0) {
            view.setViewport(new Rectangle2D(tile.x(), tile.y(), tile.width(), tile.height()));
        }
        view.setFitWidth(TILE);
        view.setFitHeight(TILE);
        view.setPreserveRatio(true);
        return view;
    }

    private static String caption(Topic topic) {
        return switch (topic) {
            case BOARD -> "The board";
            case SHEET -> "Sheets";
            case SIDE -> "Whose army it is";
            case COLUMN -> "What each column means";
            case TERRAIN -> "What each tile is";
        };
    }
}
