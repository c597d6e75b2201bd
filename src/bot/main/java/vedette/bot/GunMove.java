package vedette.bot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.army.Formation;
import vedette.api.command.Command;
import vedette.api.map.Facing;
import vedette.api.map.Hex;

/** Moves guns, which want a target and infantry beside them, and no enemy near enough to rush them. */
final class GunMove implements UnitMove {
    private static final int RUSH = 5;
    private static final int NEAR = 3;
    private static final double WORTH_LIMBERING = 0.7;

    private final BotContext context;
    private final BotView field;
    private final OwnUnit troop;
    private final Hex anchor;
    private final Exposure exposure;
    private final List<OwnUnit> others;

    GunMove(BotContext context, OwnUnit troop, Hex anchor) {
        this.context = context;
        this.troop = troop;
        this.anchor = anchor;
        field = context.field();
        exposure = new Exposure(context, troop);
        others = field.friends.stream()
                .filter(other -> other.isOnMap()
                        && other.fights()
                        && !other.id().equals(troop.id())
                        && other.hex().distanceTo(troop.hex()) <= 2 * Odds.GUN_RANGE)
                .toList();
    }

    @Override
    public double need() {
        if (troop.formation().fires()) {
            return wantsToLeave() ? 0.4 : gap() <= NEAR && exposure.facing(troop.hex()) != troop.facing() ? 0.5 : 0;
        }
        return toGo() > NEAR ? 0.3 : gap() <= Odds.GUN_RANGE ? 0.25 : 0;
    }

    @Override
    public Stream<Command> commands(MovePart step) {
        boolean limbered = !troop.formation().fires();
        return switch (step) {
            case READY -> Stream.of(troop.form(Formation.LIMBERED)).filter(any -> !limbered && wantsToLeave());
            case MOVE -> limbered ? move().stream() : Stream.empty();
            case DEPLOY ->
                Stream.of(troop.form(Formation.UNLIMBERED))
                        .filter(any -> limbered && troop.isOnMap() && isInPosition());
            case FACE ->
                Stream.of(exposure.facing(troop.hex()))
                        .filter(wanted -> !limbered && wanted != troop.facing() && gap() <= Odds.GUN_RANGE)
                        .map(wanted -> Command.of("face", troop.id(), wanted.name()));
            default -> Stream.empty();
        };
    }

    private boolean isInPosition() {
        boolean leaving = context.posture(troop) == DivisionTask.Posture.MOVE && toGo() > RUSH;
        return !leaving
                && rush(troop.hex()) < WORTH_LIMBERING
                && (hasTarget() || (toGo() <= NEAR && gap() <= Odds.GUN_RANGE));
    }

    /** Guns in a hex with infantry stay with it. */
    private boolean wantsToLeave() {
        if (context.posture(troop) == DivisionTask.Posture.MOVE && toGo() > RUSH) {
            return true;
        }
        if (gap() <= NEAR) {
            return gap() > 1 && rush(troop.hex()) > WORTH_LIMBERING;
        }
        return toGo() > (hasTarget() ? Odds.GUN_RANGE + 2 : RUSH + 1);
    }

    private boolean hasTarget() {
        return exposure.shot(troop.hex(), exposure.facing(troop.hex())) > 0;
    }

    private Optional<Command> move() {
        double staying = troop.isOnMap() ? score(troop.hex()) + 0.2 : Double.NEGATIVE_INFINITY;
        return context.session().reach(troop.id()).stream()
                .map(place -> Map.entry(
                        place, score(place.hex()) - 0.03 * place.cost().approximate()))
                .max(Map.Entry.comparingByValue())
                .filter(best -> best.getValue() > staying)
                .map(best -> best.getKey().command());
    }

    private double score(Hex hex) {
        double away = Math.max(0, context.distances().between(hex, anchor) - 2);
        if (field.gap(hex) > Odds.GUN_RANGE) {
            return -0.25 * away;
        }
        Facing facing = exposure.facing(hex);
        long crowd = others.stream()
                .filter(other -> other.isGuns() && other.hex().equals(hex))
                .count();
        return Math.min(1, 1.4 * exposure.shot(hex, facing))
                - 0.35 * exposure.fire(hex, facing)
                - rush(hex)
                - 0.6 * crowd
                + exposure.ground(hex, context.distances())
                - (field.map.kind(hex).closed() ? 0.3 : 0)
                - 0.25 * away;
    }

    /** The danger from brigades that no friendly one stands before. */
    private double rush(Hex hex) {
        double danger = 0;
        for (EnemyEstimate foe : field.foesWithin(hex, RUSH)) {
            int range = foe.hex().distanceTo(hex);
            boolean screened = others.stream()
                    .anyMatch(other -> other.isBrigade()
                            && other.hex().distanceTo(hex) <= NEAR
                            && other.hex().distanceTo(foe.hex()) <= range);
            danger += foe.arm().isBrigade() && !screened ? foe.credence() * 1.8 / Math.max(1, range) : 0;
        }
        return danger;
    }

    private int gap() {
        return field.gap(troop.hex());
    }

    private double toGo() {
        return context.distances().between(troop.hex(), anchor);
    }
}
