package vedette.ui.table;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Question;
import vedette.api.sheet.AidRow;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;
import vedette.ui.panel.PreviewCard;

/** The aids that the rules offer: a form for the chosen one, its working, and the button that carries it out. */
final class AidPanel extends VBox {
    /** A control, and the words that it now says. */
    private record Answer(Control control, Supplier<List<String>> words) {}

    private final TableModel table;
    private final ComboBox<String> chooser = Controls.explained(new ComboBox<>(), "The aid to use");
    private final VBox fields = Controls.column("aid-fields");
    private final PreviewCard preview;
    private final Button apply = Controls.button("Do it", this::apply, "primary");
    private final Map<String, Offer> forms = new TreeMap<>();
    private final Map<String, Answer> answers = new LinkedHashMap<>();
    private Optional<Offer> shown = Optional.empty();

    AidPanel(TableModel table) {
        this.table = table;
        preview = new PreviewCard(table.services.rulebook());
        chooser.setId("aid");
        chooser.setMaxWidth(Double.MAX_VALUE);
        chooser.setVisibleRowCount(24);
        chooser.setPromptText("Choose a roll, a marker or an order…");
        apply.setId("apply-aid");
        apply.setMaxWidth(Double.MAX_VALUE);
        ScrollPane page = Controls.scrolling(Controls.column("aid-page", fields, preview));
        page.setPrefHeight(0);
        setVgrow(page, Priority.ALWAYS);
        getStyleClass().add("aid-panel");
        HBox.setHgrow(chooser, Priority.ALWAYS);
        chooser.setPrefWidth(0);
        getChildren()
                .addAll(
                        Controls.row("question", chooser, Controls.link("All aids", () -> chooser.setValue(null))),
                        page,
                        apply);
        chooser.valueProperty().subscribe((was, now) -> {
            answers.clear();
            fill();
        });
        table.view().subscribe(this::list);
        table.picked.subscribe((was, unit) -> pick(unit));
    }

    private void list(SeatView view) {
        forms.clear();
        view.rows(AidRow.class)
                .forEach(row -> forms.put(row.form().group() + ": " + row.form().label(), row.form()));
        if (!chooser.getItems().equals(List.copyOf(forms.keySet()))) {
            String chosen = chooser.getValue();
            chooser.getItems().setAll(forms.keySet());
            chooser.setValue(chosen != null && forms.containsKey(chosen) ? chosen : null);
        }
        if (shown.isPresent() && shown.equals(chosen())) {
            foresee();
        } else {
            fill();
        }
    }

    private Optional<Offer> chosen() {
        return Optional.ofNullable(chooser.getValue()).map(forms::get);
    }

    /** A choice that can still be made is kept. */
    private void fill() {
        Map<String, Answer> earlier = new HashMap<>(answers);
        shown = chosen();
        answers.clear();
        fields.getChildren().clear();
        if (shown.isEmpty()) {
            fields.getChildren().addAll(index());
        }
        for (Question question : shown.map(Offer::questions).orElse(List.of())) {
            Answer answer = answer(
                    question,
                    Optional.ofNullable(earlier.get(question.label()))
                            .map(was -> was.words().get())
                            .orElse(List.of()));
            answer.control().setId("answer-" + Names.fold(question.label()));
            answer.control().setAccessibleText(question.label());
            answers.put(question.label(), answer);
            HBox.setHgrow(answer.control(), Priority.ALWAYS);
            fields.getChildren()
                    .add(
                            question.isTick()
                                    ? answer.control()
                                    : Controls.row(
                                            "question",
                                            Controls.paragraph(question.label(), "term"),
                                            answer.control()));
        }
        foresee();
    }

    private List<Node> index() {
        Map<String, FlowPane> groups = new LinkedHashMap<>();
        forms.forEach(
                (title, form) -> groups.computeIfAbsent(form.group(), any -> Controls.styled(new FlowPane(), "acted"))
                        .getChildren()
                        .add(Controls.link(form.label(), () -> chooser.setValue(title))));
        return groups.entrySet().stream()
                .<Node>map(group -> new VBox(Controls.caption(group.getKey()), group.getValue()))
                .toList();
    }

    private Answer answer(Question question, List<String> before) {
        if (question.isTick()) {
            CheckBox tick = new CheckBox(question.label());
            tick.setSelected(!before.isEmpty());
            tick.selectedProperty().subscribe((was, now) -> foresee());
            return new Answer(tick, () -> tick.isSelected() ? List.of(question.keyword()) : List.of());
        }
        if (question.isText()) {
            TextField text = new TextField(before.isEmpty() ? "" : before.get(1));
            text.setPrefWidth(0);
            text.textProperty().subscribe((was, now) -> foresee());
            text.setOnAction(event -> apply.fire());
            return new Answer(text, () -> question.words(text.getText()));
        }
        ComboBox<String> list = new ComboBox<>(FXCollections.observableArrayList(
                question.choices().stream().map(Question.Choice::label).toList()));
        list.setPrefWidth(0);
        list.setMaxWidth(Double.MAX_VALUE);
        list.setVisibleRowCount(20);
        list.getSelectionModel()
                .select(Math.max(
                        0,
                        question.choices().stream()
                                .map(Question.Choice::words)
                                .toList()
                                .indexOf(before)));
        list.getSelectionModel().selectedIndexProperty().subscribe((was, now) -> foresee());
        return new Answer(
                list,
                () -> question.choices()
                        .get(list.getSelectionModel().getSelectedIndex())
                        .words());
    }

    /** A unit that is picked on a sheet answers the question that has the focus, or else the first that it can. */
    private void pick(String unit) {
        Predicate<Question.Choice> isIt = choice -> !choice.words().isEmpty()
                && choice.words().get(choice.words().size() - 1).equals(unit);
        shown.stream()
                .flatMap(form -> form.questions().stream())
                .filter(question -> question.choices().stream().anyMatch(isIt))
                .min(Comparator.comparing(question -> !control(question).isFocused()))
                .ifPresent(question -> {
                    if (control(question) instanceof ComboBox<?> list) {
                        list.getSelectionModel().select((int) question.choices().stream()
                                .takeWhile(isIt.negate())
                                .count());
                    }
                });
    }

    private Control control(Question question) {
        return Objects.requireNonNull(answers.get(question.label())).control();
    }

    private Optional<Command> command() {
        return shown.map(form -> form.command()
                .and(answers.values().stream()
                        .flatMap(answer -> answer.words().get().stream())
                        .toArray(String[]::new)));
    }

    private void foresee() {
        Optional<Command> asked = command();
        apply.setDisable(true);
        Controls.present(apply, asked.isPresent());
        asked.ifPresentOrElse(
                command -> table.services.tasks().queue(() -> table.preview(command), verdict -> {
                    if (asked.equals(command())) {
                        preview.show(verdict);
                        apply.setDisable(verdict.refusal().isPresent());
                    }
                }),
                preview::clear);
    }

    /** What was typed, such as a player's dice, must not serve twice. */
    private void apply() {
        command().ifPresent(table::give);
        answers.values().stream()
                .map(Answer::control)
                .filter(TextField.class::isInstance)
                .forEach(text -> ((TextField) text).clear());
    }
}
