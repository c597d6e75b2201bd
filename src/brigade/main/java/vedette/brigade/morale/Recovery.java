package vedette.brigade.morale;

import java.util.List;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.army.MoraleState;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Task;

/**
 * A seat's straggler recovery, and then its rally. Rulebook: Morale.
 */
public record Recovery(String seat) implements Task {
    private static final String RULE = "morale";
    private static final int SAFE_DISTANCE = 4;

    private static final int RALLIES_ON = 2;
    private static final int RALLY_DISTANCE = 6;
    private static final int RUN = 3;

    @Override
    public void run(Play play) {
        for (Unit unit : play.units()) {
            if (play.unit(unit.id()).isOnMap() && unit.seat().equals(seat) && unit.isTroops()) {
                recoverStragglers(play, unit);
                rally(play, play.unit(unit.id()));
            }
        }
    }

    private void recoverStragglers(Play play, Unit unit) {
        if (unit.condition().stragglers() == 0
                || !Exertion.of(play, unit).isIdle()
                || isNearEnemy(play.knownTo(seat), unit)) {
            return;
        }
        rollForStragglers(play, unit, Adjustment.gather(play, Brigade.RECOVERY, unit));
    }

    /** On the map, a roll that brings nobody back is not worth a line. */
    static void rollForStragglers(Play play, Unit unit, List<Adjustment> bonuses) {
        Audience owner = Audience.side(unit.side());
        int die = play.roll(6, "recovery", unit.id(), owner);
        int earned =
                play.policy(MoraleTables.POLICY).recovered(Morale.rating(play, unit), die + Adjustment.sum(bonuses));
        int back = Math.min(earned, unit.condition().stragglers());
        if (back > 0 || !play.hasMap()) {
            Casualties.record(play, unit.with(unit.condition().plusStragglers(-back)), "Recovered");
            play.tell(
                    owner,
                    News.report(RULE, unit.name() + " recovers " + Names.counted(back, "straggler", "stragglers") + ".")
                            .because("Roll " + die
                                    + bonuses.stream()
                                            .map(bonus -> ", " + bonus.signed() + " " + bonus.label())
                                            .collect(Collectors.joining())
                                    + ".")
                            .at(unit.hex()));
        }
    }

    private static boolean isNearEnemy(Situation known, Unit unit) {
        return known.board().enemiesOf(unit.side()).stream()
                .anyMatch(enemy ->
                        unit.position().hexes().stream().anyMatch(hex -> hex.distanceTo(enemy.hex()) < SAFE_DISTANCE));
    }

    private static void rally(Play play, Unit unit) {
        if (!unit.morale().atLeastAsBadAs(MoraleState.SHAKEN)) {
            return;
        }
        if (unit.morale() == MoraleState.ROUTED
                && Retreat.nearestEnemy(play, unit)
                        .filter(enemy -> enemy.distanceTo(unit.hex()) < RALLY_DISTANCE)
                        .isPresent()) {
            Retreat.flee(play, unit.id(), RUN, RALLY_DISTANCE);
            return;
        }
        rollToRally(play, unit, MoraleChapter.bestLeader(play, unit));
    }

    /** {@code leader} is the best rating in its hex. */
    static void rollToRally(Play play, Unit unit, int leader) {
        Audience owner = Audience.side(unit.side());
        String working = "";
        boolean rallies = true;
        if (unit.morale() == MoraleState.ROUTED) {
            int die = play.roll(6, "rally", unit.id(), owner);

            rallies = die - leader <= RALLIES_ON;
            working = "Roll " + die + (leader > 0 ? ", less " + leader + " for its leader" : "") + "; it needs "
                    + RALLIES_ON + " or less.";
        }
        MoraleState state = rallies ? MoraleState.values()[unit.morale().ordinal() - 1] : unit.morale();
        play.update(unit.with(unit.condition().withMorale(state)));
        play.tell(
                owner,
                News.report(
                                RULE,
                                unit.name() + (rallies ? " rallies, and is " : " is still ") + Names.words(state) + ".")
                        .because(working)
                        .at(unit.hex()));
    }
}
