package vedette.brigade.morale;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vedette.api.Names;
import vedette.api.army.MoraleState;

/**
 * A result of the morale table, as its column's heading words it.
 *
 * @param retreat how many hexes the unit falls back
 * @param stragglers how many it sheds
 */
public record MoraleResult(MoraleState state, int retreat, int stragglers) {

    public static final MoraleResult NONE = new MoraleResult(MoraleState.NORMAL, 0, 0);
    public static final MoraleResult ROUT = new MoraleResult(MoraleState.ROUTED, 2, 3);

    private static final Pattern RETREAT =
            Pattern.compile("(?:fallback|back|retreats?|b)(\\d)(?:hex(?:es)?)?|(?:fallback|back|retreats?)$");
    private static final Pattern STRAGGLERS = Pattern.compile("(?:lose)?(\\d)stragglers?|(?:lose|straggles?)(\\d)$");

    /** Reads a state, a retreat and stragglers, in any order: "No Effect", "DG back 2", "Rout, retreat 3, lose 2". */
    static Optional<MoraleResult> parse(String heading) {
        Matcher back = RETREAT.matcher(Names.fold(heading.replaceAll("(?i)\\band\\b", "")));
        Optional<Integer> hexes = back.find()
                ? Optional.of(back.group(1) == null ? 1 : Integer.parseInt(back.group(1)))
                : Optional.empty();
        Matcher shed = STRAGGLERS.matcher(back.replaceFirst(""));
        Optional<Integer> lost = shed.find()
                ? Optional.of(Integer.parseInt(shed.group(shed.group(1) == null ? 2 : 1)))
                : Optional.empty();
        return plain(shed.replaceFirst(""))
                .map(usual ->
                        new MoraleResult(usual.state, hexes.orElse(usual.retreat), lost.orElse(usual.stragglers)));
    }

    public boolean routs() {
        return state == MoraleState.ROUTED;
    }

    /** A check never improves a unit, except that Blood Lust lifts one that is no worse than shaken. */
    MoraleState appliedTo(MoraleState before) {
        return state == MoraleState.BLOOD_LUST && !before.atLeastAsBadAs(MoraleState.DISORGANIZED)
                ? state
                : before.worst(state);
    }

    private static Optional<MoraleResult> plain(String word) {
        return switch (word) {
            case "bloodlust", "bl", "elated" -> Optional.of(new MoraleResult(MoraleState.BLOOD_LUST, 0, 0));
            case "", "none", "noeffect", "ne", "normal", "ok", "pass", "steady", "stand", "stands", "hold", "holds" ->
                Optional.of(NONE);
            case "sh", "shaken" -> Optional.of(new MoraleResult(MoraleState.SHAKEN, 0, 0));
            case "dg", "disorganized", "disorganised", "disordered", "disrupted" ->
                Optional.of(new MoraleResult(MoraleState.DISORGANIZED, 0, 0));
            case "r", "rout", "routs", "routed", "broken" -> Optional.of(ROUT);
            default -> Optional.empty();
        };
    }
}
