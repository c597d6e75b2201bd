package vedette.host.plugins;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;

/** A plug-in's rule, whose failures name its jar, and touch only the games that have it. */
final class GuardedRule implements RuleModule {
    private final RuleModule rule;
    private final RuleInfo info;

    GuardedRule(RuleModule rule) {
        this.rule = rule;
        info = rule.info();
        if (Stream.of(info.id(), info.title(), info.summary(), info.kind()).anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("a part of its RuleInfo is null");
        }
    }

    @Override
    public RuleInfo info() {
        return info;
    }

    /** Every rule is asked, chosen or not. So a failure waits until the rule is installed in a game. */
    @Override
    public List<Setting> settings(Scenario scenario) {
        try {
            return ownSettings(scenario);
        } catch (RuntimeException reportedByRecast) {
            return List.of();
        }
    }

    @Override
    public Scenario recast(Scenario scenario, UnaryOperator<String> settings) {
        ownSettings(scenario);
        return PlugInFault.guarding(() -> rule.recast(scenario, settings));
    }

    @Override
    public void install(Installer book) {
        PlugInFault.guarding(() -> {
            rule.install(book);
            return book;
        });
    }

    @Override
    public void installWithoutMap(Installer book) {
        PlugInFault.guarding(() -> {
            rule.installWithoutMap(book);
            return book;
        });
    }

    @Override
    public Optional<String> objection(Scenario scenario, UnaryOperator<String> settings) {
        return PlugInFault.guarding(() -> rule.objection(scenario, settings));
    }

    @Override
    public Map<String, String> asPublished() {
        return PlugInFault.guarding(rule::asPublished);
    }

    @Override
    public boolean playsOffMap() {
        return PlugInFault.guarding(rule::playsOffMap);
    }

    private List<Setting> ownSettings(Scenario scenario) {
        return PlugInFault.guarding(() -> List.copyOf(rule.settings(scenario)));
    }
}
