package vedette.ui.start;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.api.session.Library;
import vedette.api.session.NewGame;
import vedette.ui.control.Controls;
import vedette.ui.manual.Rulebook;

/** The sequence of play and the optional rules for a new game, each with its summary and its settings. */
final class OptionsPanel extends VBox {
    private static final String FEWEST_FILES = "alternating-turns";

    private final Library library;
    private final Scenario scenario;
    private final Rulebook rulebook;
    private final RuleChoices choices;
    private final ToggleGroup sequences = new ToggleGroup();
    private final List<Runnable> refreshers = new ArrayList<>();
    private final VBox sequenceList = Controls.column("sequences");
    private final Label advice = Controls.paragraph("By mail, alternating turns need the fewest files.", "way-summary");
    private final Map<RuleInfo, Node> sequenceRows = new LinkedHashMap<>();
    private boolean byMail;

    OptionsPanel(Library library, Scenario scenario, Rulebook rulebook) {
        this.library = library;
        this.scenario = scenario;
        this.rulebook = rulebook;
        choices = new RuleChoices(scenario, library.rules());
        getStyleClass().add("options");
        choices.ofKind(RuleInfo.Kind.SEQUENCE).forEach(rule -> sequenceRows.put(rule, row(rule, sequenceSwitch(rule))));
        sequenceList.getChildren().addAll(sequenceRows.values());
        Controls.present(advice, false);
        getChildren()
                .addAll(Controls.caption("Sequence of play"), advice, sequenceList, Controls.caption("Optional rules"));
        choices.ofKind(RuleInfo.Kind.OPTION).forEach(rule -> getChildren().add(row(rule, optionSwitch(rule))));
        refreshers.forEach(Runnable::run);
    }

    NewGame newGame() {
        return choices.newGame();
    }

    /** On a change to mail, puts first and chooses the sequence that suits it; on a change back, the battle's own. */
    void suitMail(boolean mail) {
        if (mail == byMail) {
            return;
        }
        byMail = mail;
        Controls.present(advice, mail);
        Predicate<RuleInfo> suits =
                rule -> mail ? rule.id().equals(FEWEST_FILES) : scenario.rules().contains(rule.id());
        sequenceRows.keySet().stream().filter(suits).findFirst().ifPresent(rule -> {
            Objects.requireNonNull(sequenceRows.get(rule)).toBack();
            choose(rule, true);
        });
    }

    private ButtonBase sequenceSwitch(RuleInfo rule) {
        RadioButton radio = new RadioButton(rule.title());
        radio.setToggleGroup(sequences);
        radio.selectedProperty().subscribe((was, selected) -> {
            if (selected && !choices.isOn(rule)) {
                choose(rule, true);
            }
        });
        refreshers.add(() -> radio.setSelected(choices.isOn(rule)));
        return radio;
    }

    private ButtonBase optionSwitch(RuleInfo rule) {
        CheckBox box = new CheckBox(rule.title());
        box.setOnAction(event -> choose(rule, box.isSelected()));
        refreshers.add(() -> box.setSelected(choices.isOn(rule)));
        return box;
    }

    private void choose(RuleInfo rule, boolean on) {
        if (on) {
            choices.switchOn(rule);
        } else {
            choices.switchOff(rule);
        }
        refreshers.forEach(Runnable::run);
    }

    private Node row(RuleInfo rule, ButtonBase toggle) {
        toggle.setId("rule-" + rule.id());
        toggle.setAccessibleHelp(rule.summary());
        VBox settings = Controls.column("settings");
        for (Setting setting : library.settings(rule.id(), scenario)) {
            settings.getChildren().add(new SettingField(setting, value -> choices.set(rule, setting, value)));
        }
        Controls.present(settings, false);
        Hyperlink unfold = Controls.link("Settings", () -> Controls.present(settings, !settings.isVisible()));
        Controls.present(unfold, !settings.getChildren().isEmpty());
        refreshers.add(() -> settings.setDisable(!choices.isOn(rule)));
        String summary =
                rule.summary() + ties(" Needs ", choices.needs(rule)) + ties(" Not with ", choices.conflicts(rule));
        Hyperlink read = Controls.link("Read", () -> rulebook.open(rule.id()));
        read.setAccessibleText("Read the rule: " + rule.title());
        return Controls.column(
                "option",
                Controls.row("option-head", toggle, Controls.spring(), unfold, read),
                Controls.paragraph(summary, "option-summary"),
                settings);
    }

    private static String ties(String lead, List<RuleInfo> rules) {
        return rules.isEmpty()
                ? ""
                : lead + Names.listed(rules.stream().map(RuleInfo::title).toList()) + ".";
    }
}
