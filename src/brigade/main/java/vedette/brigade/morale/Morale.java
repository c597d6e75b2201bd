package vedette.brigade.morale;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Formation;
import vedette.api.army.MoraleRating;
import vedette.api.army.MoraleState;
import vedette.api.chart.ModifierTable;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.api.map.TerrainKind;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.turn.PlainSight;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.Situation;

/** Morale checks and straggler checks. The dice and the row are the owner's secret. Rulebook: Morale. */
public final class Morale {
    /** Reactions to a unit that has just routed, before it runs. */
    public static final Point<BiConsumer<Play, Unit>> ROUTED = new Point<>("routed");

    private static final String RULE = "morale";
    private static final int BLOOD_LUST_ENDS = 44;

    private Morale() {}

    /** A unit's rating, after whatever has worsened it. */
    public static MoraleRating rating(Situation situation, Unit unit) {
        return unit.profile().morale().worse(lettersWorse(situation, unit));
    }

    /** Rolls for stragglers after a loss. */
    public static void checkStragglers(Play play, Unit unit, int loss) {
        if (unit.isOnMap() && unit.arm().isBrigade()) {
            Casualties.straggle(play, unit, rollStragglers(play, unit, loss));
        }
    }

    /** The stragglers that one die gives a brigade, as after so great a loss. */
    public static int rollStragglers(Play play, Unit unit, int loss) {
        int die = play.roll(6, "stragglers", unit.id(), Audience.side(unit.side()));
        return play.policy(MoraleTables.POLICY).stragglers(rating(play, unit), loss, die);
    }

    /**
     * Checks a unit's morale and changes its state. The caller makes any retreat.
     *
     * @param at the hex in which it is attacked
     * @param circumstances rows worse that come from the attack itself
     */
    public static MoraleResult check(Play play, Unit unit, Hex at, boolean flanked, List<Adjustment> circumstances) {
        List<Adjustment> rows = rows(play, unit, at, flanked, circumstances);
        MoraleTables tables = play.policy(MoraleTables.POLICY);
        int row = row(play, unit, rows);
        Audience owner = Audience.side(unit.side());
        List<Integer> dice = List.of(play.roll(6, RULE, unit.id(), owner), play.roll(6, RULE, unit.id(), owner));
        int roll = 10 * dice.get(0) + dice.get(1);

        boolean lustful = unit.morale() == MoraleState.BLOOD_LUST;
        MoraleResult result = lustful ? MoraleResult.NONE : tables.result(row, roll);
        MoraleState state =
                lustful && roll < BLOOD_LUST_ENDS ? MoraleState.BLOOD_LUST : result.appliedTo(unit.morale());
        play.update(unit.with(unit.condition().withMorale(state)));
        News news = News.combat(RULE, unit.name() + " " + outcome(unit.morale(), state, result) + ".")
                .at(at);
        String working = rows.stream()
                .map(adjustment -> "; " + adjustment.reason("worse", "better"))
                .collect(Collectors.joining());
        RuleFact.MoraleChecked fact =
                new RuleFact.MoraleChecked(unit.id(), dice, tables.label(row), state, result.retreat());
        play.tell(
                owner,
                news.stating(fact).because("Morale roll " + roll + " on row " + tables.label(row) + working + "."));
        if (PlainSight.witnesses(play, unit).equals(Audience.EVERYONE)) {
            play.tell(Audience.enemiesOf(unit.side()), news.stating(fact.withoutWorking()));
        }
        if (state == MoraleState.ROUTED && unit.morale() != state) {
            Brigade.announce(play, ROUTED, play.unit(unit.id()));
        }
        return result;
    }

    /** Makes the retreat that a result calls for. */
    public static void fallBack(Play play, String unitId, MoraleResult result, Retreat retreat) {
        retreat.by(play, unitId, result.retreat());
        shed(play, unitId, result);
    }

    /** Takes the stragglers that a result calls for. */
    public static void shed(Play play, String unitId, MoraleResult result) {
        if (result.stragglers() > 0 && play.unit(unitId).isOnMap()) {
            Casualties.straggle(play, play.unit(unitId), result.stragglers());
        }
    }

    /** The circumstances of a unit that charges. */
    public static List<Adjustment> closing(Situation known) {
        return List.of(modifier(known, "closing"));
    }

    /** Those of a unit that is charged. */
    public static List<Adjustment> closedOn(Situation known, Hex at, Hex from) {
        return Stream.concat(Stream.of(modifier(known, "close combat")), cover(known, at, List.of(from)).stream())
                .toList();
    }

    /** What a hexside that stands between a unit and all its attackers adds to the cover of its own hex. */
    public static Optional<Adjustment> cover(Situation known, Hex at, List<Hex> attackers) {
        ModifierTable table = known.policy(MoraleTables.POLICY).modifiers();
        return table.screen(known.map(), at, attackers)
                .map(kind -> new Adjustment(
                        table.rowOf(kind),
                        table.of(kind)
                                - Math.min(
                                        0,
                                        coverIn(known, at)
                                                .map(Adjustment::amount)
                                                .orElse(0))))
                .filter(more -> more.amount() < 0);
    }

    /** The better of a hex's works and its terrain. */
    static Optional<Adjustment> coverIn(Situation known, Hex hex) {
        ModifierTable table = known.policy(MoraleTables.POLICY).modifiers();
        TerrainKind kind = known.map().kind(hex);
        return Stream.concat(
                        known.works(hex).map(works -> modifier(known, "works")).stream(),
                        Stream.of(new Adjustment(table.rowOf(kind), table.of(kind))))
                .filter(rows -> rows.amount() != 0)
                .min(Comparator.comparingInt(Adjustment::amount));
    }

    static Adjustment modifier(Situation known, String circumstance) {
        return new Adjustment(
                circumstance, known.policy(MoraleTables.POLICY).modifiers().of(circumstance));
    }

    /** "4 rows worse". */
    static String rowsWorse(Situation known, String circumstance) {
        return Names.counted(modifier(known, circumstance).amount(), "row", "rows") + " worse";
    }

    static Adjustment forLeader(Situation known, int rating) {
        return new Adjustment("leader", modifier(known, "leader " + rating).amount());
    }

    static List<Adjustment> rows(
            Situation situation, Unit unit, Hex at, boolean flanked, List<Adjustment> circumstances) {
        List<Adjustment> rows = new ArrayList<>(circumstances);
        boolean inColumn = unit.formation() == Formation.COLUMN || unit.formation() == Formation.LIMBERED;
        Stream.of(inColumn ? "in column" : "", flanked ? "flanked" : "")
                .filter(row -> !row.isEmpty())
                .map(row -> modifier(situation, row))
                .max(Comparator.comparingInt(Adjustment::amount))
                .ifPresent(rows::add);
        rows.addAll(Adjustment.gather(
                situation, Brigade.MORALE_ROWS, unit.with(unit.position().at(at))));
        return rows;
    }

    static int row(Situation situation, Unit unit, List<Adjustment> rows) {
        return situation
                .policy(MoraleTables.POLICY)
                .row(unit.profile().morale().ordinal() + lettersWorse(situation, unit), Adjustment.sum(rows));
    }

    private static int lettersWorse(Situation situation, Unit unit) {
        return Math.max(0, Adjustment.sum(Adjustment.gather(situation, Brigade.RATING, unit)));
    }

    private static String outcome(MoraleState before, MoraleState after, MoraleResult result) {
        if (result.routs()) {
            return "routs";
        }
        String change = switch (after) {
            case BLOOD_LUST -> "is seized by blood lust";
            case NORMAL -> "loses its blood lust";
            default -> "is " + Names.words(after);
        };
        if (result.retreat() > 0) {
            return after == before ? "gives way" : change + ", and gives way";
        }
        return after == before ? "stands" : change;
    }
}
