package vedette.host.home;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.library.AddOns;
import vedette.api.library.Library;
import vedette.api.library.Preset;
import vedette.api.library.RuleGroup;
import vedette.api.library.Scans;
import vedette.api.library.ScenarioSummary;
import vedette.api.play.NewGame;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Setting;
import vedette.api.view.CounterStyle;
import vedette.content.formats.Content;
import vedette.content.formats.ShippedScenarios;
import vedette.content.packs.InstalledBattles;
import vedette.content.pictures.HomeScans;
import vedette.engine.referee.Referee;
import vedette.engine.referee.Registry;
import vedette.engine.referee.RuleChoice;
import vedette.host.plugins.PlugIns;

/** The shipped content, with the battles and rules that a home has installed. */
public final class InstalledLibrary implements Library {
    private final Registry registry;
    private final Scans scans;
    private final PlugIns plugIns;
    private final InstalledBattles battles;
    private final HomeAddOns addOns;
    private final ShippedScenarios shipped = new ShippedScenarios();

    public InstalledLibrary(Registry registry, Path home) {
        this(PlugIns.load(registry, home), home);
    }

    public InstalledLibrary(PlugIns plugIns, Path home) {
        this.plugIns = plugIns;
        registry = plugIns.registry();
        battles = new InstalledBattles(home);
        addOns = new HomeAddOns(plugIns, home);
        scans = new HomeScans(home);
    }

    @Override
    public List<Scenario> scenarios() {
        return synopses().stream().map(battle -> battle.scenario().get()).toList();
    }

    @Override
    public synchronized List<ScenarioSummary> synopses() {
        return Stream.concat(
                        shipped.synopses().stream(), addOns.scenarios().stream().map(ScenarioSummary::of))
                .toList();
    }

    @Override
    public Scenario scenario(String idOrPath) {
        return battles.bundle(idOrPath).scenario();
    }

    @Override
    public Optional<AddOns> addOns() {
        return Optional.of(addOns);
    }

    @Override
    public List<RuleInfo> rules() {
        return registry.rules();
    }

    @Override
    public List<Setting> settings(String rule, Scenario scenario) {
        return registry.settings(rule, scenario);
    }

    /** A plug-in that brings no page for the rulebook is told by its own summary. */
    @Override
    public List<String> chapters() {
        return Stream.concat(Content.chapters().stream(), Library.super.chapters().stream())
                .distinct()
                .toList();
    }

    @Override
    public Optional<String> ruleText(String rule) {
        return Content.ruleText(rule)
                .or(() -> plugIns.ruleText(rule))
                .or(() -> rules().stream()
                        .filter(info -> info.id().equals(rule))
                        .findFirst()
                        .map(info -> "# " + info.title() + "\n\n" + info.summary() + "\n"));
    }

    @Override
    public CounterStyle style(String id) {
        return addOns.style(id);
    }

    @Override
    public List<RuleGroup> groups() {
        return new RulePresets(rules()).groups();
    }

    @Override
    public List<Preset> presets(Scenario scenario) {
        return new RulePresets(rules())
                .presets(
                        scenario,
                        registry.asPublished(rules().stream().map(RuleInfo::id).toList()));
    }

    @Override
    public boolean hidesNothing(List<RuleInfo> inForce) {
        return RulePresets.hideNothing(inForce);
    }

    @Override
    public List<Seat> seats(Scenario scenario, NewGame choices) {
        RuleChoice rules = registry.choose(scenario, choices.with(), choices.without(), choices.settings());
        return new Referee(registry, scenario, rules).scenario().seats();
    }

    @Override
    public Scans scans() {
        return scans;
    }
}
