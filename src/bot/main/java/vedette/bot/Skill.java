package vedette.bot;

/**
 * How well the bot plays.
 *
 * @param blur how far its judgement of a hex may be out, in strength points
 * @param seesFlanks whether it counts flank fire, given or taken
 * @param isArtful whether it extends lines, charges, uses markers, answers attacks and spends the enemy's time
 */
record Skill(double blur, boolean seesFlanks, boolean isArtful) {
    static final Skill GENERAL = new Skill(0.04, true, true);
    static final Skill COLONEL = new Skill(1.2, false, false);
}
