package vedette.ui.start;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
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
    private final Library library;
    private final Scenario scenario;
    private final Rulebook rulebook;
    private final RuleChoices choices;
    private final ToggleGroup sequences = new ToggleGroup();
    private final List<Runnable> refreshers = new ArrayList<>();

    OptionsPanel(Library library, Scenario scenario, Rulebook rulebook) {
        this.library = library;
        this.scenario = scenario;
        this.rulebook = rulebook;
        choices = new RuleChoices(scenario, library.rules());
        getStyleClass().add("options");
        getChildren().add(Controls.caption("Sequence of play"));
        choices.ofKind(RuleInfo.Kind.SEQUENCE).forEach(rule -> add(rule, sequenceSwitch(rule)));
        getChildren().add(Controls.caption("Optional rules"));
        choices.ofKind(RuleInfo.Kind.OPTION).forEach(rule -> add(rule, optionSwitch(rule)));
        refreshers.forEach(Runnable::run);
    }

    NewGame newGame() {
        return choices.newGame();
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

    private void add(RuleInfo rule, ButtonBase toggle) {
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
        getChildren()
                .add(Controls.column(
                        "option",
                        Controls.row("option-head", toggle, Controls.spring(), unfold, read),
                        Controls.paragraph(summary, "option-summary"),
                        settings));
    }

    private static String ties(String lead, List<RuleInfo> rules) {
        return rules.isEmpty()
                ? ""
                : lead + Names.listed(rules.stream().map(RuleInfo::title).toList()) + ".";
    }
}
