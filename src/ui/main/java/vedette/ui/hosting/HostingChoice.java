package vedette.ui.hosting;

import vedette.api.Names;
import vedette.api.play.Game;
import vedette.ui.shell.Settings;

/** Whether a game is hosted when this computer opens it, and for whom. */
public enum HostingChoice {
    NOT_HOSTED,
    THIS_COMPUTER,
    NETWORK;

    public static HostingChoice of(Settings settings, Game game) {
        return settings.get(key(game))
                .flatMap(id -> Names.constant(HostingChoice.class, id))
                .orElse(NOT_HOSTED);
    }

    public void keep(Settings settings, Game game) {
        settings.put(key(game), Names.id(this));
    }

    private static String key(Game game) {
        return "hosted." + game.file().toAbsolutePath();
    }
}
