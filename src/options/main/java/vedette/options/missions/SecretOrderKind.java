package vedette.options.missions;

/** The four kinds of secret order, in the words of the general who writes them. */
enum SecretOrderKind {
    HOLD(
            "Your brigade is cut off, and my scouts put the enemy on every road around you.\n"
                    + "Get to %1$s, which is the nearest ground that can be held, and stay there until I reach you. Let nobody push you off it."),
    ATTACK(
            "Twice now you have halted in front of a handful of pickets, and it has been noticed.\n"
                    + "Find one of the enemy's brigades and break it before %2$s. If you hang back again, I shall give your command to a man who will fight."),
    BURN(
            "The enemy is camped in this valley, and is living off it.\n"
                    + "Put the torch to every farm and store of food that you can reach. Leave him nothing to eat and no roof to sleep under."),
    FORAGE(
            "Raiders got into our stores last night, and the army has two days' bread.\n"
                    + "Take possession of the farms and food stocks in this valley, and keep them whole until the wagons come. A burnt barn feeds nobody.");

    private final String text;

    SecretOrderKind(String text) {
        this.text = text;
    }

    String text(String ground, String deadline) {
        return text.formatted(ground, deadline);
    }

    String scoring(String ground, String deadline) {
        return switch (this) {
            case HOLD ->
                OrderProgress.CARRIED_OUT + " VP if you reach " + ground
                        + ", and end the game on it or beside it, unrouted, with no enemy there.";
            case ATTACK ->
                OrderProgress.CARRIED_OUT + " VP if you wreck or destroy a true enemy's brigade before " + deadline
                        + ".";
            case BURN -> "1 VP for each farm or food stock that you burn.";
            case FORAGE -> "1 VP for each unburnt farm or food stock in which you were the last to end a turn.";
        };
    }
}
