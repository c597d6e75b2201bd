package vedette.content.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import vedette.api.BadInput;
import vedette.api.map.BattleMap;
import vedette.api.scenario.Scenario;
import vedette.api.view.CounterStyle;
import vedette.engine.referee.Registry;

/**
 * The texts of a pack, which stand alone: a scenario among them can name another of them, or what is shipped, and
 * nothing on any disk.
 *
 * @param source the pack, as messages name it
 * @param texts by file name
 */
public record BattleFiles(
        String source, List<String> scenarioIds, List<String> styleIds, SortedMap<String, String> texts) {
    public static final String SCENARIO_ENDING = ".scenario.yaml";
    public static final String STYLE_ENDING = ".yaml";

    /** Whether Vedette has a scenario of its own with this id. */
    public static boolean isShipped(String scenarioId) {
        return ShippedFiles.SCENARIOS.has(scenarioId);
    }

    public ScenarioBundle bundle(String scenarioId) {
        return ScenarioBundle.gather(scenario(scenarioId), this::companion);
    }

    /** Reads every scenario and style, as {@code check} would, and throws all their problems at once. */
    public List<Scenario> checked(Registry registry) {
        FileProblems problems = new FileProblems(source);
        List<Scenario> scenarios = new ArrayList<>();
        for (String id : scenarioIds) {
            problems.including(() -> checkedScenario(id, registry)).ifPresent(scenarios::add);
        }
        styleIds.forEach(id -> problems.including(() -> checkedStyle(id)));
        try {
            problems.throwIfAny();
        } catch (BadInput e) {
            // Scenarios share a map, and would each repeat its problems.
            throw new BadInput(e.problems().stream().distinct().toList());
        }
        return scenarios;
    }

    public Scenario checkedScenario(String id, Registry registry) {
        if (isShipped(id)) {
            throw new BadInput(source + ": Vedette has a scenario of its own called " + id
                    + ". Give this one's file another name.");
        }
        return ScenarioFile.check(
                scenario(id),
                new ScenarioSources() {
                    @Override
                    public TextFile find(String part, ShippedFiles folder, String reference) {
                        return companion(part, folder, reference);
                    }

                    @Override
                    public boolean isPacked() {
                        return true;
                    }
                },
                registry);
    }

    /** The maps of the scenarios that can be read. */
    public List<BattleMap> maps() {
        FileProblems passedOver = new FileProblems(source);
        return scenarioIds.stream()
                .flatMap(id -> passedOver.including(() -> bundle(id).scenario().map()).stream())
                .toList();
    }

    public String styleText(String id) {
        return file(id + STYLE_ENDING).text();
    }

    private CounterStyle checkedStyle(String id) {
        if (ShippedFiles.STYLES.has(id)) {
            throw new BadInput(source + ": Vedette has a counter style of its own called " + id);
        }
        return Content.style(file(id + STYLE_ENDING));
    }

    private YamlDocument scenario(String id) {
        return YamlDocument.parse(file(id + SCENARIO_ENDING));
    }

    /** A pack has no folders, so only the last part of a path counts. */
    private TextFile companion(String part, ShippedFiles kind, String reference) {
        return kind.file(reference).orElseGet(() -> file(new TextFile(reference, "").name()));
    }

    private TextFile file(String name) {
        String text = texts.get(name);
        if (text == null) {
            throw new BadInput("the pack holds no file " + FileProblems.quoted(name));
        }
        return new TextFile(source + "/" + name, text);
    }
}
