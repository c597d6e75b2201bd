package vedette.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.api.mail.TurnFiles;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Setting;
import vedette.ui.control.Controls;
import vedette.ui.start.RuleChoices;

/** The rules that a scenario starts with, and their settings, which hold its marker pools and its hands of cards. */
final class RulesPage implements EditorPage {
    static final DraftPath RULES = BattleDraft.SCENARIO.at("rules");
    static final DraftPath SETTINGS = BattleDraft.SCENARIO.at("settings");

    private final EditorModel work;
    private final Parent page;
    private final ToggleGroup sequences = new ToggleGroup();

    RulesPage(EditorModel work) {
        this.work = work;
        List<RuleInfo> rules = work.library.rules();
        List<Node> sections = new ArrayList<>(List.of(EditorLayouts.section(
                "Sequence of play",
                "Players can change all this for each game. The deck is on the Tables page.",
                rules.stream()
                        .filter(rule -> rule.kind() == RuleInfo.Kind.SEQUENCE)
                        .map(this::row)
                        .toArray(Node[]::new))));
        work.library
                .groups()
                .forEach(group -> sections.add(EditorLayouts.section(
                        group.title(),
                        "",
                        rules.stream()
                                .filter(rule -> group.rules().contains(rule.id()))
                                .map(this::row)
                                .toArray(Node[]::new))));
        page = EditorLayouts.page(sections.toArray(Node[]::new));
    }

    @Override
    public Parent node() {
        return page;
    }

    private Node row(RuleInfo rule) {
        Label knockOn = Controls.paragraph("", "option-summary", "knock-on");
        Controls.present(knockOn, false);
        ButtonBase toggle;
        BooleanProperty selected;
        if (rule.kind() == RuleInfo.Kind.SEQUENCE) {
            RadioButton radio = new RadioButton(rule.title());
            radio.setToggleGroup(sequences);
            toggle = radio;
            selected = radio.selectedProperty();
        } else {
            CheckBox box = new CheckBox(rule.title());
            toggle = box;
            selected = box.selectedProperty();
        }
        toggle.setId("rule-" + rule.id());
        toggle.setAccessibleHelp(rule.summary());
        FlowPane settings = Controls.styled(EditorLayouts.line(), "settings");
        VBox row = Controls.column(
                "option", toggle, Controls.paragraph(rule.summary(), "option-summary"), knockOn, settings);
        work.follow(row, draft -> selected.set(isOn(draft, rule)));
        selected.subscribe((was, wanted) -> {
            if (wanted != isOn(work.draft(), rule) && (wanted || rule.kind() == RuleInfo.Kind.OPTION)) {
                knockOn.setText(turn(rule, wanted));
                Controls.present(knockOn, !knockOn.getText().isEmpty());
            }
        });
        work.follow(settings, draft -> showSettings(rule, settings));
        work.followFaults(settings, faults -> showSettings(rule, settings));
        return row;
    }

    private static boolean isOn(BattleDraft draft, RuleInfo rule) {
        return draft.get(RULES).words().stream().anyMatch(id -> DraftArmies.same(id, rule.id()));
    }

    /** Says what else had to change. The rules that stay keep their order in the file. */
    private String turn(RuleInfo rule, boolean wanted) {
        List<String> before = work.draft().get(RULES).words().stream()
                .map(id -> work.library.rules().stream()
                        .map(RuleInfo::id)
                        .filter(known -> DraftArmies.same(id, known))
                        .findFirst()
                        .orElse(id))
                .toList();
        RuleChoices choices = new RuleChoices(
                work.lastCheck()
                        .getValue()
                        .likeness()
                        .orElseGet(() -> work.library.scenarios().get(0)),
                work.library.rules());
        choices.choose(before);
        String knockOn = choices.change(rule, wanted);
        List<String> after = choices.chosen();
        work.change(draft -> draft.with(
                RULES,
                DraftTree.ofWords(Stream.concat(before.stream().filter(after::contains), after.stream())
                        .distinct()
                        .toList())));
        return knockOn;
    }

    /** A rule that is off shows its settings only if the scenario gives one. Which there are depends on the sides. */
    private void showSettings(RuleInfo rule, FlowPane line) {
        BattleDraft draft = work.draft();
        boolean wanted = isOn(draft, rule)
                || draft.get(SETTINGS).entries().keySet().stream().anyMatch(key -> key.startsWith(rule.id() + "."));
        List<Setting> settings = work
                .lastCheck()
                .getValue()
                .likeness()
                .filter(any -> wanted)
                .map(scenario -> work.library.settings(rule.id(), scenario.withSettings(new TreeMap<>())))
                .orElse(List.of())
                .stream()
                .filter(setting -> !TurnFiles.LIVE.equals(rule.id() + "." + setting.key()))
                .toList();
        List<String> keys = settings.stream().map(Setting::key).toList();
        if (!keys.equals(line.getUserData())) {
            line.setUserData(keys);
            line.getChildren()
                    .setAll(settings.stream()
                            .map(setting -> entry(SETTINGS.at(rule.id() + "." + setting.key()), setting))
                            .toList());
            Controls.present(line, !settings.isEmpty());
        }
    }

    private ValueField entry(DraftPath spot, Setting setting) {
        return (setting.choices().isEmpty()
                        ? ValueField.text(work, spot, setting.title()).hinting(setting.fallback())
                        : ValueField.choice(
                                work, spot, setting.title(), "usual: " + setting.fallback(), setting.choices()))
                .sized("wide");
    }
}
