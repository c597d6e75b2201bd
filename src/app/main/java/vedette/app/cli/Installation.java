package vedette.app.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vedette.api.session.Library;
import vedette.engine.referee.Registry;
import vedette.host.mail.PostOffice;
import vedette.host.postbox.HomePostbox;
import vedette.host.session.Home;
import vedette.host.session.InstalledLibrary;
import vedette.ui.Household;

/** What commands work with: the installed rules, the content, and the player's home. */
public final class Installation {
    private final Supplier<Registry> rules;
    private final Map<String, String> environment;
    private @Nullable Registry registry;

    /** The rules are loaded only by a command that needs them. */
    public Installation(Supplier<Registry> rules, Map<String, String> environment) {
        this.rules = rules;
        this.environment = environment;
    }

    Registry registry() {
        if (registry == null) {
            registry = rules.get();
        }
        return registry;
    }

    Library library() {
        return new InstalledLibrary(registry(), Home.folder(environment));
    }

    Home home() {
        return new Home(registry(), Home.folder(environment), new InstalledBots());
    }

    PostOffice post() {
        return new PostOffice(home());
    }

    HomePostbox postbox() {
        return new HomePostbox(post(), home().home());
    }

    /** The games and the mail in any folder, for a window. */
    Household household(Path folder) {
        Home home = new Home(registry(), folder, new InstalledBots());
        return new Household(home, new HomePostbox(new PostOffice(home), folder));
    }

    /** Whether an environment variable is set to anything. */
    boolean has(String variable) {
        return !environment.getOrDefault(variable, "").isBlank();
    }
}
