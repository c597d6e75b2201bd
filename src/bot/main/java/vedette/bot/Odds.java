package vedette.bot;

import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.army.MoraleState;
import vedette.api.map.Facing;
import vedette.api.map.Hex;

/** The bot's feel for fire: what a shot is worth, in strength points, with the morale check that it may force. */
record Odds(BotView field, FireOdds tables) {
    private static final double A_CHECK = 0.45;
    private static final double A_CHECK_IN_FLANK = 1.2;
    private static final int MOST_GUNS = 5;
    static final int GUN_RANGE = 10;

    /** The fire points of one hex of troops at a range. */
    private double points(Arm arm, int level, MoraleState morale, int range) {
        return tables.rate(arm, range)
                * Math.min(level, arm == Arm.ARTILLERY ? MOST_GUNS : FireLevel.A)
                * (morale == MoraleState.DISORGANIZED ? 0.5 : 1);
    }

    /** A unit's worth in a fight, in fire levels. */
    static double power(Arm arm, int level, MoraleState morale) {
        double steadiness = morale == MoraleState.ROUTED ? 0.2 : morale == MoraleState.DISORGANIZED ? 0.6 : 1;
        return level * steadiness * (arm == Arm.ARTILLERY ? 0.5 : 1);
    }

    /** What one of its own units could do to a foe from a hex, were it facing him. */
    double dealt(OwnUnit troop, Hex from, EnemyEstimate foe) {
        int range = from.distanceTo(foe.hex());
        double points = range > 1 && troop.isShortOfAmmunition()
                ? 0
                : points(troop.arm(), troop.level(), troop.morale(), range);
        if (points == 0 || !field.sees(from, foe.hex())) {
            return 0;
        }
        boolean flank = foe.showsFlankTo(from);
        double worth = worth(points, from, foe.hex(), flank || foe.isExposed(), flank);
        return worth
                * foe.credence()
                * (foe.arm() == Arm.ARTILLERY ? 0.7 : 1)
                * (foe.morale().atLeastAsBadAs(MoraleState.SHAKEN) ? 1.15 : 1);
    }

    /** What a foe could do to one of its own units in a hex, were he facing it. */
    double taken(EnemyEstimate foe, OwnUnit troop, Hex at, Facing facing) {
        double points = foe.arm().fights() ? points(foe.arm(), foe.level(), foe.morale(), at.distanceTo(foe.hex())) : 0;
        if (points == 0 || !field.sees(foe.hex(), at)) {
            return 0;
        }
        boolean flank = !facing.covers(at, foe.hex());
        return worth(points, foe.hex(), at, flank || troop.morale().atLeastAsBadAs(MoraleState.DISORGANIZED), flank)
                * foe.credence()
                * troop.brittleness();
    }

    private double worth(double points, Hex from, Hex at, boolean exposed, boolean flank) {
        boolean works = field.hasWorks(at)
                || field.map.kind(at).cover().columns() > 0
                || field.map
                        .screening(at, from)
                        .filter(kind -> kind.cover().columns() > 0)
                        .isPresent();
        int shift = (exposed ? 2 : 0)
                - (field.map.level(from) < field.map.level(at) ? 1 : 0)
                - (works ? 1 : 0)
                - (field.isNight() ? 2 : 0);
        int column = tables.column(points, shift);
        return tables.meanLoss(column)
                + tables.chanceOfCheck(column)
                        * (flank ? A_CHECK_IN_FLANK : A_CHECK)
                        * (works ? 0.6 : 1)
                        * (column == 0 ? 0.5 : 1);
    }
}
