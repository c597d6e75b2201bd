package vedette.engine.referee;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.engine.rule.RuleModule;

/** The rules that are installed, and which of them may be played together. */
public final class Registry {
    private static final String PLAIN_SEQUENCE = "alternating-turns";

    private final SortedMap<String, RuleModule> modules = new TreeMap<>();

    public Registry(Collection<? extends RuleModule> found) {
        Stream.concat(Stream.of(new UndoRule()), found.stream()).forEach(module -> {
            if (modules.put(module.info().id(), module) != null) {
                throw new BadInput(
                        "Two installed rules have the id \"" + module.info().id() + "\".");
            }
        });
    }

    /** The rules that {@link ServiceLoader} finds. */
    public static Registry installed() {
        return new Registry(ServiceLoader.load(RuleModule.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList());
    }

    /** The rules that it was made from, to make a larger one. */
    public List<RuleModule> found() {
        return modules.values().stream()
                .filter(module -> !(module instanceof UndoRule))
                .toList();
    }

    /** Every rule, by id. */
    public List<RuleInfo> rules() {
        return modules.values().stream().map(RuleModule::info).toList();
    }

    /** A rule's settings, each falling back to the scenario's value for it. */
    public List<Setting> settings(String rule, Scenario scenario) {
        return module(rule).settings(scenario).stream()
                .map(setting -> new Setting(
                        setting.key(),
                        setting.title(),
                        scenario.settings().getOrDefault(rule + "." + setting.key(), setting.fallback()),
                        setting.choices(),
                        setting.least(),
                        setting.most()))
                .toList();
    }

    /** Whether a rule does not come with Vedette. */
    public boolean isPlugIn(String id) {
        return !module(id).getClass().getName().startsWith("vedette.");
    }

    /** The ids of the tables that some rules read. */
    public SortedSet<String> tables(Collection<String> ids) {
        return ids.stream().flatMap(id -> module(id).tables().stream()).collect(Collectors.toCollection(TreeSet::new));
    }

    /** What some rules pass over in a scenario's tables. */
    public List<String> unreadParts(Collection<String> ids, Scenario scenario) {
        return ids.stream()
                .flatMap(id -> module(id).unreadParts(scenario).stream())
                .toList();
    }

    /** Those of a scenario's tables that no installed rule reads. A plug-in that names no table, or is missing, may read any. */
    public List<String> unreadTables(Scenario scenario) {
        boolean unsure = !modules.keySet().containsAll(scenario.rules())
                || modules.values().stream()
                        .anyMatch(module -> module.tables().isEmpty()
                                && isPlugIn(module.info().id()));
        SortedSet<String> read = tables(modules.keySet());
        return scenario.tables().keySet().stream()
                .filter(id -> !unsure && !read.contains(id))
                .toList();
    }

    /** The settings, by {@code rule.key}, that play some rules as they were published. */
    public SortedMap<String, String> asPublished(Collection<String> ids) {
        SortedMap<String, String> settings = new TreeMap<>();
        ids.stream()
                .filter(modules::containsKey)
                .forEach(id -> module(id).asPublished().forEach((key, value) -> settings.put(id + "." + key, value)));
        return settings;
    }

    /**
     * Settles a new game's rules. A sequence of play that is asked for replaces the scenario's.
     *
     * @throws BadInput if a rule or a setting is unknown, or if the rules cannot be played together
     */
    public RuleChoice choose(Scenario scenario, List<String> with, List<String> without, Map<String, String> settings) {
        SortedSet<String> ids = new TreeSet<>(scenario.rules());
        if (with.stream().anyMatch(this::isSequence)) {
            ids.removeIf(this::isSequence);
        }
        ids.addAll(with);
        for (String id : without) {
            if (module(id).info().kind() == RuleInfo.Kind.BASE || with.contains(id)) {
                throw new BadInput("The rule " + id + " cannot be left out: it is "
                        + (with.contains(id) ? "also asked for." : "part of the base game."));
            }
            ids.remove(id);
        }
        if (ids.stream().noneMatch(this::isSequence) && !without.contains(PLAIN_SEQUENCE)) {
            ids.add(PLAIN_SEQUENCE);
        }
        rules().stream().filter(rule -> rule.kind() == RuleInfo.Kind.BASE).forEach(rule -> ids.add(rule.id()));
        checkTogether(ids);
        SortedMap<String, Integer> revisions = new TreeMap<>();
        ids.forEach(id -> revisions.put(id, module(id).info().revision()));
        SortedMap<String, String> values = values(ids, scenario, settings);
        List<String> problems = ids.stream()
                .flatMap(id -> module(id).objection(scenario, key -> values.getOrDefault(id + "." + key, "")).stream())
                .toList();
        if (!problems.isEmpty()) {
            throw new BadInput(problems);
        }
        return new RuleChoice(revisions, values);
    }

    /** The chosen rules in the order of installing: base chapters first, then by dependency, then by id. */
    List<RuleModule> inOrder(RuleChoice choice) {
        Set<String> placed = new LinkedHashSet<>();
        choice.revisions().keySet().stream()
                .sorted(Comparator.comparing(id -> module(id).info().kind() != RuleInfo.Kind.BASE))
                .forEach(id -> place(id, placed, new HashSet<>()));
        return placed.stream().map(this::module).toList();
    }

    private void place(String id, Set<String> placed, Set<String> dependants) {
        if (!placed.contains(id) && dependants.add(id)) {
            module(id).info().needs().stream().sorted().forEach(needed -> place(needed, placed, dependants));
            placed.add(id);
        }
    }

    private void checkTogether(SortedSet<String> ids) {
        List<String> problems = new ArrayList<>();
        List<String> sequences = ids.stream().filter(this::isSequence).toList();
        if (sequences.size() != 1) {
            problems.add("A game needs exactly one sequence of play; this one has "
                    + (sequences.isEmpty() ? "none" : Names.listed(sequences)) + ".");
        }
        for (String id : ids) {
            RuleInfo rule = module(id).info();
            rule.needs().stream()
                    .filter(needed -> !ids.contains(needed))
                    .forEach(needed -> problems.add("The rule " + id + " needs " + needed + "."));
            rule.conflicts().stream()
                    .filter(ids::contains)
                    .forEach(
                            other -> problems.add("The rules " + id + " and " + other + " cannot be played together."));
        }
        if (!problems.isEmpty()) {
            throw new BadInput(problems);
        }
    }

    private SortedMap<String, String> values(SortedSet<String> ids, Scenario scenario, Map<String, String> chosen) {
        SortedMap<String, String> values = new TreeMap<>();
        List<BadInput.Problem> problems = new ArrayList<>();
        for (String id : ids) {
            for (Setting setting : settings(id, scenario)) {
                String key = id + "." + setting.key();
                String value = chosen.getOrDefault(key, setting.fallback());
                setting.objection(value)
                        .ifPresent(why ->
                                problems.add(BadInput.Problem.inSetting(key, "is \"" + value + "\": " + why + ".")));
                values.put(key, value);
            }
        }
        Stream<String> fromScenario =
                scenario.settings().keySet().stream().filter(key -> ids.contains(key.split("\\.", 2)[0]));
        Stream.concat(chosen.keySet().stream(), fromScenario)
                .filter(key -> !values.containsKey(key))
                .sorted()
                .forEach(key -> problems.add(new BadInput.Problem(
                        "",
                        0,
                        "No rule in this game has a setting " + key + ". The settings are "
                                + String.join(", ", values.keySet()) + ".")));
        if (!problems.isEmpty()) {
            throw BadInput.of(problems);
        }
        return values;
    }

    private boolean isSequence(String id) {
        return module(id).info().kind() == RuleInfo.Kind.SEQUENCE;
    }

    private RuleModule module(String id) {
        RuleModule module = modules.get(id);
        if (module == null) {
            throw new BadInput("The rule \"" + id + "\" is not installed. The rules that can be chosen are "
                    + rules().stream()
                            .filter(rule -> rule.kind() != RuleInfo.Kind.BASE)
                            .map(RuleInfo::id)
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        return module;
    }
}
