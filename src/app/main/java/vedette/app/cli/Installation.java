package vedette.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.library.Library;
import vedette.content.authoring.HomeAuthoring;
import vedette.content.packs.InstalledBattles;
import vedette.editor.EditorController;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;
import vedette.host.home.HomeAddOns;
import vedette.host.home.InstalledLibrary;
import vedette.host.mail.MailService;
import vedette.host.mail.transport.HomeMailTransport;
import vedette.host.plugins.PlugIns;
import vedette.ui.PlayerServices;

/** What commands work with: the installed rules, the content, and the player's home. */
public final class Installation {
    private final Supplier<Registry> rules;
    private final Map<String, String> environment;
    private @Nullable PlugIns plugIns;

    /** The rules are loaded only by a command that needs them. */
    public Installation(Supplier<Registry> rules, Map<String, String> environment) {
        this.rules = rules;
        this.environment = environment;
    }

    Registry registry() {
        return plugIns().registry();
    }

    Path folder() {
        return Home.folder(environment);
    }

    Library library() {
        return new InstalledLibrary(plugIns(), folder());
    }

    InstalledBattles battles() {
        return new InstalledBattles(folder());
    }

    HomeAddOns addOns() {
        return new HomeAddOns(plugIns(), folder());
    }

    /** A line for each jar that could not be loaded, if the rules have been asked for. */
    synchronized List<String> plugInFaults() {
        return Stream.ofNullable(plugIns)
                .flatMap(loaded -> loaded.jars().stream()
                        .flatMap(jar -> jar
                                .fault()
                                .map(fault ->
                                        loaded.folder().resolve(jar.file()) + ": the plug-in is not loaded: " + fault)
                                .stream()))
                .toList();
    }

    Home home() {
        return new Home(registry(), folder(), new InstalledBots());
    }

    MailService post() {
        return new MailService(home());
    }

    HomeMailTransport transport() {
        return new HomeMailTransport(post(), home().home());
    }

    /** The games and the mail in any folder, for a window. */
    PlayerServices servicesIn(Path folder) {
        Home home = new Home(registry(), folder, new InstalledBots());
        return new PlayerServices(
                home,
                new HomeMailTransport(new MailService(home), folder),
                EditorController.factory(new HomeAuthoring(
                        registry(), folder, scratch -> new Home(registry(), scratch, new InstalledBots()))),
                new WindowHosting(home, registry(), this::library));
    }

    /** Whether an environment variable is set to anything. */
    boolean has(String variable) {
        return variable(variable).isPresent();
    }

    Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }

    private synchronized PlugIns plugIns() {
        if (plugIns == null) {
            plugIns = PlugIns.load(rules.get(), folder());
        }
        return plugIns;
    }
}
