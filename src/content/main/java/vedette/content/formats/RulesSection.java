package vedette.content.formats;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import vedette.api.BadInput;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.engine.referee.RuleChoice;

/** Reads a scenario's default rules and their settings, and can hold them up to the rules that are installed. */
final class RulesSection {
    private static final Pattern SETTING = Pattern.compile("[a-z][a-z0-9-]*\\.[\\p{L}\\p{N}.'’_-]+");

    private final YamlValue listed;
    private final Map<String, YamlValue> rules = new LinkedHashMap<>();
    private final SortedMap<String, YamlValue> settings = new TreeMap<>();

    RulesSection(YamlSection top) {
        listed = top.required("rules");
        UniqueNames ids = new UniqueNames("rule");
        for (YamlValue rule : listed.items()) {
            rule.lowerCaseId().filter(id -> ids.claim(id, rule)).ifPresent(id -> rules.put(id, rule));
        }
        for (YamlValue setting : top.optional("settings").entries()) {
            String key = setting.key().toLowerCase(Locale.ROOT);
            if (SETTING.matcher(key).matches()) {
                settings.put(key, setting);
            } else {
                setting.reject(
                        FileProblems.quoted(key) + " must name a rule and its setting, as time-cards.budget does");
            }
        }
    }

    List<String> rules() {
        return List.copyOf(rules.keySet());
    }

    SortedMap<String, String> settings() {
        SortedMap<String, String> values = new TreeMap<>();
        settings.forEach((key, setting) -> values.put(key, setting.text().orElse("")));
        return values;
    }

    void checkNames(Registry registry) {
        List<String> installed = registry.rules().stream().map(RuleInfo::id).toList();
        List<String> choices = registry.rules().stream()
                .filter(rule -> rule.kind() != RuleInfo.Kind.BASE)
                .map(RuleInfo::id)
                .toList();
        BiConsumer<String, YamlValue> check = (id, place) -> {
            if (!installed.contains(id)) {
                NearestName known = new NearestName(choices);
                place.reject(
                        "there is no rule " + FileProblems.quoted(id)
                                + known.nearest(id)
                                        .map(meant -> known.advice(id))
                                        .orElse(
                                                ". The battle needs the plug-in that has it: put its jar in the plug-ins folder"));
            }
        };
        rules.forEach(check);
        settings.forEach((key, place) -> check.accept(ruleOf(key), place));
    }

    /** A rule's settings and its reading of the tables depend on the scenario, so this comes once all else is sound. */
    void checkPlayable(Registry registry, Scenario scenario) {
        FileProblems problems = listed.problems();
        checkSettings(registry, scenario);
        problems.throwIfAny();
        try {
            RuleChoice choice = registry.choose(scenario, List.of(), List.of(), Map.of());
            problems.including(() -> new Referee(registry, scenario, choice));
        } catch (BadInput e) {
            e.problems().forEach(listed::reject);
        }
        problems.throwIfAny();
    }

    private void checkSettings(Registry registry, Scenario scenario) {
        settings.forEach((key, place) -> {
            Map<String, Setting> known = new TreeMap<>();
            registry.settings(ruleOf(key), scenario).forEach(each -> known.put(ruleOf(key) + "." + each.key(), each));
            Setting setting = known.get(key);
            String value = place.text().orElse("");
            if (setting == null) {
                place.rejectUnknown("setting", key, new NearestName(known.keySet()));
            } else {
                setting.objection(value)
                        .ifPresent(why -> place.reject(key + " is " + FileProblems.quoted(value) + "; " + why));
            }
        });
    }

    private static String ruleOf(String key) {
        return key.substring(0, key.indexOf('.'));
    }
}
