package vedette.brigade.combat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.army.MoraleState;
import vedette.api.chart.FireTables;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.map.Hex;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Firepower;
import vedette.brigade.extension.Shot;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Situation;

/**
 * A shot worked out: its points, its column, and the one list of reasons behind both. Rulebook: Fire.
 *
 * @param points before rounding down
 * @param shifts those of the reasons that move the column
 */
public record Volley(
        Shot shot,
        Fraction points,
        int shift,
        int column,
        String columnLabel,
        List<Reason> reasons,
        List<Reason> shifts) {
    private static final int MOST_GUNS = 5;

    public static Volley of(Situation situation, List<Stand> firers, Hex target) {
        return of(
                situation,
                new Shot(firers, Aim.inOrderOfExposure(situation, firers.get(0).side(), target)));
    }

    public static Volley of(Situation situation, Shot shot) {
        FireTables tables = situation.policy(FireChapter.TABLES);
        List<Reason> reasons = new ArrayList<>();
        Fraction points = Fraction.ZERO;
        for (Firepower fire : firepower(situation, shot.firers(), shot.hex())) {
            Fraction own = fire.rate().times(fire.most());
            reasons.add(new Reason(
                    describe(fire), own + (own.exceeds(Fraction.ONE) || own.isZero() ? " points" : " point")));
            points = points.plus(own);
        }
        List<Adjustment> adjustments = Adjustment.gather(situation, Brigade.FIRE_SHIFTS, shot);
        List<Reason> shifts =
                adjustments.stream().map(shift -> shift.reason("right", "left")).toList();
        reasons.addAll(shifts);
        int column = tables.column(points.floor(), Adjustment.sum(adjustments));
        return new Volley(
                shot, points, Adjustment.sum(adjustments), column, tables.label(column), List.copyOf(reasons), shifts);
    }

    /** What each stand brings to a shot. The {@code most} of each is what it really fires, of its hex's limit. */
    public static List<Firepower> firepower(Situation situation, List<Stand> firers, Hex target) {
        List<Firepower> all = new ArrayList<>();
        Map<String, Integer> used = new HashMap<>();
        for (Stand firer :
                firers.stream().sorted(Comparator.comparing(Volley::isHalved)).toList()) {
            Arm arm = firer.unit().arm();
            Fraction rate = Aim.rate(situation, arm, firer.hex().distanceTo(target));
            Firepower fire =
                    new Firepower(firer, target, arm == Arm.ARTILLERY ? MOST_GUNS : FireLevel.A, rate, List.of());
            fire = isHalved(firer) ? fire.halved("DG") : fire;
            for (BiFunction<Situation, Firepower, Firepower> rule : situation.contributions(Brigade.FIREPOWER)) {
                fire = rule.apply(situation, fire);
            }
            // On a table, the umpire names only stands that have a hex each.
            int before = situation.hasMap() ? used.getOrDefault(battery(firer), 0) : 0;
            int level = Math.max(0, Math.min(firer.level(), fire.most() - before));
            used.put(battery(firer), before + level);
            all.add(new Firepower(firer, target, level, fire.rate(), fire.remarks()));
        }
        return all;
    }

    /** What fires together from one hex: its small arms, or its guns. Each fires once, up to its limit. */
    public static String battery(Stand stand) {
        return stand.hex() + (stand.unit().arm() == Arm.ARTILLERY ? " guns" : " arms");
    }

    /** The reasons, and then the odds. */
    public List<Reason> odds(Situation situation) {
        List<Reason> lines = new ArrayList<>(reasons);
        lines.add(new Reason("Column", columnLabel));
        lines.add(new Reason("Expected loss", expectedLoss(situation)));
        lines.add(new Reason("Chance of a morale check", Math.round(100 * chanceOfCheck(situation)) + "%"));
        return lines;
    }

    public Preview preview(Situation known) {
        Preview preview = new Preview(
                firerNames() + " on " + shot.target().label() + " at "
                        + known.map().label(shot.hex()),
                odds(known),
                List.of(),
                lines(),
                List.of());
        for (FireChapter.Advice advice : known.contributions(FireChapter.ADVICE)) {
            preview = advice.add(known, shot, preview);
        }
        return shot.targets().stream().allMatch(piece -> piece.pose().isPresent())
                ? preview
                : preview.warning("The target is concealed: the odds leave out what you do not know.");
    }

    public List<Preview.Line> lines() {
        return shot.firers().stream()
                .map(firer -> new Preview.Line(firer.hex(), shot.hex()))
                .toList();
    }

    String expectedLoss(Situation situation) {
        return String.format(
                Locale.ROOT,
                "%.1f SP",
                situation.policy(FireChapter.TABLES).meanLoss(column).approximate());
    }

    double chanceOfCheck(Situation situation) {
        FireTables tables = situation.policy(FireChapter.TABLES);
        return (isFeeble() ? tables.chanceOfLoss(column) : tables.chanceOfCheck(column)).approximate();
    }

    String firerNames() {
        return Names.listed(shot.firers().stream().map(Stand::label).distinct().toList());
    }

    /** Whether it is too light to force a morale check, unless it causes a loss. */
    boolean isFeeble() {
        return Fraction.ONE.exceeds(points);
    }

    private static String describe(Firepower fire) {
        String what = fire.isGuns()
                ? Names.counted(fire.most(), "gun point", "gun points")
                : fire.most() == 0 ? "no room" : FireLevel.letters(fire.most());
        return fire.firer().label() + ", " + what + " at " + Names.counted(fire.range(), "hex", "hexes")
                + fire.remarks().stream().map(remark -> ", " + remark).collect(Collectors.joining());
    }

    private static boolean isHalved(Stand firer) {
        return firer.unit().morale() == MoraleState.DISORGANIZED;
    }
}
