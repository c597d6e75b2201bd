package vedette.ui.start;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import vedette.api.Names;
import vedette.api.library.Preset;
import vedette.api.play.NewGame;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;

/** The rules and settings chosen for a new game. Every change leaves a mix that can be played. */
public final class RuleChoices {
    private final Scenario scenario;
    private final List<RuleInfo> rules;
    private final SortedSet<String> on;
    private final SortedMap<String, String> settings = new TreeMap<>();

    private Set<String> presetKeys = Set.of();

    public RuleChoices(Scenario scenario, List<RuleInfo> rules) {
        this.scenario = scenario;
        this.rules = List.copyOf(rules);
        on = new TreeSet<>(scenario.rules());
        keepASequence();
    }

    List<RuleInfo> ofKind(RuleInfo.Kind kind) {
        return rules.stream().filter(rule -> rule.kind() == kind).toList();
    }

    /** The rules with these ids, in the ids' order. */
    List<RuleInfo> named(List<String> ids) {
        return ids.stream()
                .flatMap(id -> rules.stream().filter(rule -> rule.id().equals(id)))
                .toList();
    }

    public List<String> chosen() {
        return List.copyOf(on);
    }

    public void choose(List<String> ids) {
        on.clear();
        on.addAll(ids);
    }

    /** Takes a preset's rules and settings, and drops the settings of the one before it. */
    void choose(Preset preset) {
        choose(preset.rules());
        settings.keySet().removeAll(presetKeys);
        settings.putAll(preset.settings());
        presetKeys = preset.settings().keySet();
    }

    /** Whether things stand as a preset would leave them. */
    boolean follow(Preset preset) {
        return preset.rules().equals(chosen())
                && presetKeys.equals(preset.settings().keySet())
                && preset.settings().entrySet().stream()
                        .allMatch(setting ->
                                settings.getOrDefault(setting.getKey(), "").equals(setting.getValue()));
    }

    String value(RuleInfo rule, Setting setting) {
        return settings.getOrDefault(rule.id() + "." + setting.key(), setting.fallback());
    }

    /** Switches a rule, and says in words what else had to change, if anything did. */
    public String change(RuleInfo rule, boolean wanted) {
        List<String> before = chosen();
        if (wanted) {
            switchOn(rule);
        } else {
            switchOff(rule);
        }
        List<RuleInfo> changed = rules.stream()
                .filter(other -> !other.equals(rule)
                        && isOn(other) != before.contains(other.id())
                        && !(other.kind() == RuleInfo.Kind.SEQUENCE && rule.kind() == other.kind()))
                .toList();
        return (sentence(
                                "This also switched on ",
                                changed.stream().filter(this::isOn).toList())
                        + sentence(
                                " This switched off ",
                                changed.stream().filter(other -> !isOn(other)).toList()))
                .strip();
    }

    /** Some rules' titles after a lead; nothing if there are none. */
    static String sentence(String lead, List<RuleInfo> listed) {
        return listed.isEmpty()
                ? ""
                : lead + Names.listed(listed.stream().map(RuleInfo::title).toList()) + ".";
    }

    /** Whether a sequence of play can take the present one's place with no other rule switched off. */
    boolean canReplaceSequence(RuleInfo sequence) {
        List<String> others = ofKind(RuleInfo.Kind.SEQUENCE).stream()
                .map(RuleInfo::id)
                .filter(id -> !id.equals(sequence.id()))
                .toList();
        return rules.stream()
                .filter(rule -> isOn(rule) && rule.kind() != RuleInfo.Kind.SEQUENCE)
                .noneMatch(rule ->
                        conflict(rule, sequence) || rule.needs().stream().anyMatch(others::contains));
    }

    boolean isOn(RuleInfo rule) {
        return on.contains(rule.id());
    }

    /** Switches a rule on with all that it needs, and switches off all that cannot stand with it. */
    void switchOn(RuleInfo rule) {
        if (rule.kind() == RuleInfo.Kind.BASE || !on.add(rule.id())) {
            return;
        }
        rules.stream().filter(other -> excludes(rule, other)).forEach(this::switchOff);
        needs(rule).forEach(this::switchOn);
    }

    /** Switches a rule off with all that needs it. */
    void switchOff(RuleInfo rule) {
        if (on.remove(rule.id())) {
            rules.stream().filter(other -> other.needs().contains(rule.id())).forEach(this::switchOff);
            keepASequence();
        }
    }

    /** The rules that this one needs, the base chapters aside. */
    List<RuleInfo> needs(RuleInfo rule) {
        return rules.stream()
                .filter(other ->
                        other.kind() != RuleInfo.Kind.BASE && rule.needs().contains(other.id()))
                .toList();
    }

    List<RuleInfo> conflicts(RuleInfo rule) {
        return rules.stream().filter(other -> conflict(rule, other)).toList();
    }

    /** Keeps only what differs from the scenario, which may vary a value by the clock. */
    void set(RuleInfo rule, Setting setting, String value) {
        String key = rule.id() + "." + setting.key();
        if (value.equals(setting.fallback()) && !presetKeys.contains(key)) {
            settings.remove(key);
        } else {
            settings.put(key, value);
        }
    }

    NewGame newGame() {
        SortedMap<String, String> inForce = new TreeMap<>(settings);
        inForce.keySet().removeIf(key -> on.stream().noneMatch(rule -> key.startsWith(rule + ".")));
        return new NewGame(
                scenario.id(),
                on.stream().filter(rule -> !scenario.rules().contains(rule)).toList(),
                scenario.rules().stream().filter(rule -> !on.contains(rule)).toList(),
                inForce,
                Optional.empty());
    }

    private void keepASequence() {
        List<RuleInfo> sequences = ofKind(RuleInfo.Kind.SEQUENCE);
        if (sequences.stream().noneMatch(this::isOn)) {
            sequences.stream()
                    .filter(sequence -> conflicts(sequence).stream().noneMatch(this::isOn))
                    .findFirst()
                    .ifPresent(this::switchOn);
        }
    }

    private static boolean excludes(RuleInfo rule, RuleInfo other) {
        boolean rivals = rule.kind() == RuleInfo.Kind.SEQUENCE && other.kind() == rule.kind() && !other.equals(rule);
        return rivals || conflict(rule, other);
    }

    private static boolean conflict(RuleInfo rule, RuleInfo other) {
        return rule.conflicts().contains(other.id()) || other.conflicts().contains(rule.id());
    }
}
