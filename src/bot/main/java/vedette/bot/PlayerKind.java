package vedette.bot;

import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;

/** The computer players that can be chosen, by the ids of these constants. */
public enum PlayerKind {
    /** The bot at its full strength. */
    BOT,
    /** The bot with no eye for flanks or cards, and an unsteady judgement. */
    EASY,
    RANDOM,
    /** It never moves what is on the map, and fires at whatever it can. */
    STAND;

    public static PlayerKind named(String id) {
        return Names.constant(PlayerKind.class, id)
                .orElseThrow(() -> new BadInput("There is no player \"" + id + "\". The players are "
                        + Names.listed(Stream.of(values()).map(Names::id).toList()) + "."));
    }

    public Player create(long seed) {
        return switch (this) {
            case BOT -> new Bot(Skill.GENERAL, seed);
            case EASY -> new Bot(Skill.COLONEL, seed);
            case RANDOM -> new RandomPlayer(seed);
            case STAND -> new StandingPlayer();
        };
    }
}
