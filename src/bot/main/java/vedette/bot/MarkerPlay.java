package vedette.bot;

import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.view.Track;

/** Markers: it covers what the enemy cannot yet see, and keeps a dummy or two watching from the woods. */
record MarkerPlay(BotContext context) {
    /** Markers that are kept back for reinforcements. */
    private static final int KEPT = 6;

    private static final int BRIGADES_TO_A_DUMMY = 4;

    Stream<Command> commands() {
        BotView field = context.field();
        int left = field.track("markers").map(Track::value).orElse(0);
        if (left <= KEPT) {
            return Stream.empty();
        }
        Stream<Command> covers = field.friends.stream()
                .filter(troop -> troop.fights()
                        && troop.isOnMap()
                        && !troop.has("concealed")
                        && field.gap(troop.hex()) > Odds.GUN_RANGE / 2)
                .limit((long) left - KEPT)
                .flatMap(troop -> context.offered("conceal", troop.id()));
        boolean wantsDummy = field.friends.stream().filter(OwnUnit::isDummy).count() * BRIGADES_TO_A_DUMMY
                < field.friends.stream().filter(OwnUnit::isBrigade).count();
        Stream<Command> dummies = field.divisions.stream()
                .filter(any -> wantsDummy)
                .flatMap(division -> division.brigades().stream())
                .filter(OwnUnit::isOnMap)
                .flatMap(troop -> field.map.neighbours(troop.hex()).stream()
                        .filter(hex -> field.map.kind(hex).closed()
                                && field.gap(hex) > 3
                                && field.gap(hex) <= 2 * Odds.GUN_RANGE
                                && field.friends.stream()
                                        .noneMatch(other ->
                                                other.isDummy() && other.hex().distanceTo(hex) <= 3))
                        .map(hex -> Command.of("dummy", troop.force(), Names.id(troop.arm()), field.label(hex))))
                .limit(1);
        return Stream.concat(covers, dummies);
    }
}
