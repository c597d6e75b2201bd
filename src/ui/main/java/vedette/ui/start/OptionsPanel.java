package vedette.ui.start;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import vedette.api.BadInput;
import vedette.api.library.Library;
import vedette.api.library.Preset;
import vedette.api.mail.TurnFiles;
import vedette.api.play.NewGame;
import vedette.api.play.Strength;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.ui.control.Controls;
import vedette.ui.manual.Rulebook;
import vedette.ui.seat.SeatChooser;

/** The rules for a new game: the presets, the sequence of play, and the optional rules in their groups. */
final class OptionsPanel extends VBox {
    private static final String FEWEST_FILES = "alternating-turns";

    private final Library library;
    private final Scenario scenario;
    private final Rulebook rulebook;
    private final RuleChoices choices;
    private final ToggleGroup sequences = new ToggleGroup();
    private final List<Runnable> refreshers = new ArrayList<>();
    private final Label advice = Controls.paragraph("By mail, alternating turns need the fewest files.", "way-summary");
    private final ObjectProperty<List<String>> on = new SimpleObjectProperty<>(List.of());
    private final SeatChooser seats;
    private final VBox players;
    private boolean byMail;
    private boolean direct;

    OptionsPanel(Library library, Scenario scenario, Rulebook rulebook) {
        this.library = library;
        this.scenario = scenario;
        this.rulebook = rulebook;
        choices = new RuleChoices(scenario, library.rules());
        List<String> own = choices.chosen();
        seats = new SeatChooser(scenario, Map.of());
        players = Controls.column("option", Controls.caption("Who plays"), seats);
        getStyleClass().add("options");
        Controls.present(advice, false);
        for (RuleInfo rule : choices.named(scenario.rules())) {
            library.settings(rule.id(), scenario).stream()
                    .filter(setting -> isPlayers(rule, setting))
                    .forEach(setting -> getChildren()
                            .add(Controls.styled(
                                    new SettingField(setting, setting.fallback(), value -> {
                                        choices.set(rule, setting, value);
                                        offerSeats();
                                    }),
                                    "players")));
        }
        VBox all = Controls.column("options");
        all.setId("all-rules");
        Controls.present(all, false);
        Hyperlink ask = Controls.link("Change the rules…", () -> {
            all.getChildren().setAll(presets(own), group("Sequence of play", choices.ofKind(RuleInfo.Kind.SEQUENCE)));
            library.groups()
                    .forEach(group -> all.getChildren().add(group(group.title(), choices.named(group.rules()))));
            refresh();
            Controls.present(all, true);
        });
        ask.setId("change-rules");
        all.visibleProperty().subscribe(shown -> Controls.present(ask, !shown));
        getChildren().addAll(players, Controls.caption("Rules"), advice, ask, all);
        refresh();
    }

    /** The ids of the rules that are on. */
    ObservableValue<List<String>> chosen() {
        return on;
    }

    NewGame newGame() {
        return choices.newGame().against(direct ? Map.of() : seats.chosen());
    }

    /** A direct game has no seat for the computer, and an umpire may give it them all. */
    void suit(WayChooser.Way way) {
        direct = way == WayChooser.Way.DIRECT;
        Controls.present(players, !direct && way != WayChooser.Way.TABLE);
        seats.needPerson(way.kind().isEmpty());
        boolean alone = way == WayChooser.Way.ONE_SCREEN && scenario.seats().size() == 2;
        seats.leaveOnly(scenario.first(), Optional.of(Strength.EASY).filter(any -> alone));
        suitMail(way.kind().isPresent());
    }

    /** On a change to mail, chooses the sequence that suits it, unless the battle needs its own; on a change back, that. */
    private void suitMail(boolean mail) {
        if (mail != byMail) {
            byMail = mail;
            Optional<RuleInfo> suited = choices.ofKind(RuleInfo.Kind.SEQUENCE).stream()
                    .filter(rule -> mail
                            ? rule.id().equals(FEWEST_FILES)
                                    && scenario.seats().size() == 2
                                    && choices.canReplaceSequence(rule)
                            : scenario.rules().contains(rule.id()))
                    .findFirst();
            Controls.present(advice, mail && suited.isPresent());
            suited.ifPresent(choices::switchOn);
            refresh();
        }
    }

    private Node presets(List<String> own) {
        List<Preset> presets = new ArrayList<>(
                List.of(new Preset("own", "The battle's own", "The rules that this battle was made for.", own)));
        presets.addAll(library.presets(scenario));
        FlowPane buttons = Controls.styled(new FlowPane(), "way-line", "presets");
        Label summary = Controls.paragraph("", "way-summary");
        ObjectProperty<Preset> last = new SimpleObjectProperty<>(presets.get(0));
        Supplier<Optional<Preset>> inForce = () -> Stream.concat(Stream.of(last.get()), presets.stream())
                .filter(choices::follow)
                .findFirst();
        for (Preset preset : presets) {
            ToggleButton button = new ToggleButton(preset.title());
            button.setId("preset-" + preset.id());
            button.setOnAction(event -> {
                last.set(preset);
                choices.choose(preset);
                refresh();
            });
            refreshers.add(() -> button.setSelected(inForce.get().equals(Optional.of(preset))));
            buttons.getChildren().add(button);
        }
        refreshers.add(() -> summary.setText(inForce.get().map(Preset::summary).orElse("Your own mix.")));
        return Controls.column("option", buttons, summary);
    }

    /** A group lies folded, with a line that names what is on in it. */
    private Node group(String title, List<RuleInfo> rules) {
        VBox body = Controls.column("sequences");
        Label chosen = Controls.paragraph("", "group-summary");
        Label count = Controls.figure("", "muted");
        Button head = Controls.button(title, () -> {}, "section-title");
        head.setGraphic(Controls.styled(new Region(), "chevron"));
        Consumer<Boolean> unfold = open -> {
            if (open && body.getChildren().isEmpty()) {
                rules.forEach(rule -> body.getChildren().add(row(rule)));
                refresh();
            }
            Controls.present(body, open);
            Controls.state(head, "folded", !open);
            Controls.present(chosen, !open && !chosen.getText().isEmpty());
            head.setAccessibleText(title + (open ? ", open" : ", folded"));
        };
        unfold.accept(false);
        head.setOnAction(event -> unfold.accept(!body.isVisible()));
        refreshers.add(() -> {
            List<String> on =
                    rules.stream().filter(choices::isOn).map(RuleInfo::title).toList();
            chosen.setText(String.join(" · ", on));
            Controls.present(chosen, !body.isVisible() && !on.isEmpty());
            count.setText(on.size() + " of " + rules.size());
        });
        return Controls.column("rule-group", Controls.row("group-head", head, Controls.spring(), count), chosen, body);
    }

    private Node row(RuleInfo rule) {
        Label knockOn = Controls.paragraph("", "option-summary", "knock-on");
        Controls.present(knockOn, false);
        ButtonBase toggle = toggle(rule, on -> {
            String changes = choices.change(rule, on);
            refresh();
            knockOn.setText(changes);
            Controls.present(knockOn, !changes.isEmpty());
        });
        toggle.setId("rule-" + rule.id());
        toggle.setAccessibleHelp(rule.summary());
        VBox settings = Controls.column("settings");
        library.settings(rule.id(), scenario).stream()
                .filter(setting -> !isPlayers(rule, setting) && !TurnFiles.LIVE.equals(rule.id() + "." + setting.key()))
                .forEach(setting -> settings.getChildren().add(field(rule, setting)));
        Controls.present(settings, false);
        Hyperlink unfold = Controls.link("Settings", () -> Controls.present(settings, !settings.isVisible()));
        Controls.present(unfold, !settings.getChildren().isEmpty());
        refreshers.add(() -> {
            settings.setDisable(!choices.isOn(rule));
            Controls.present(knockOn, false);
        });
        String summary = rule.summary()
                + RuleChoices.sentence(" Needs ", choices.needs(rule))
                + RuleChoices.sentence(" Not with ", choices.conflicts(rule));
        Hyperlink read = Controls.link("Read", () -> rulebook.open(rule.id()));
        read.setAccessibleText("Read the rule: " + rule.title());
        return Controls.column(
                "option",
                Controls.row("option-head", toggle, Controls.spring(), unfold, read),
                Controls.paragraph(summary, "option-summary"),
                knockOn,
                settings);
    }

    private Node field(RuleInfo rule, Setting setting) {
        SettingField field =
                new SettingField(setting, choices.value(rule, setting), value -> choices.set(rule, setting, value));
        refreshers.add(() -> field.show(choices.value(rule, setting)));
        return field;
    }

    private ButtonBase toggle(RuleInfo rule, Consumer<Boolean> switched) {
        if (rule.kind() == RuleInfo.Kind.OPTION) {
            CheckBox box = new CheckBox(rule.title());
            box.setOnAction(event -> switched.accept(box.isSelected()));
            refreshers.add(() -> box.setSelected(choices.isOn(rule)));
            return box;
        }
        RadioButton radio = new RadioButton(rule.title());
        radio.setToggleGroup(sequences);
        radio.selectedProperty().subscribe((was, selected) -> {
            if (selected && !choices.isOn(rule)) {
                switched.accept(true);
            }
        });
        refreshers.add(() -> radio.setSelected(choices.isOn(rule)));
        return radio;
    }

    /** How many are playing is asked before all else. */
    private boolean isPlayers(RuleInfo rule, Setting setting) {
        return setting.key().equals("players") && scenario.rules().contains(rule.id());
    }

    private void refresh() {
        refreshers.forEach(Runnable::run);
        on.set(choices.chosen());
        offerSeats();
    }

    private void offerSeats() {
        try {
            seats.offer(library.seats(scenario, choices.newGame()));
        } catch (BadInput halfTyped) {
            // The setting's own field says what is wrong, and the seats stay as they were until it is mended.
        }
    }
}
