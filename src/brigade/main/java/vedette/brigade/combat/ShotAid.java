package vedette.brigade.combat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.army.MoraleState;
import vedette.api.chart.FireResult;
import vedette.api.command.Preview;
import vedette.api.command.Question;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.Direction;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.aid.ShotTick;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Shot;
import vedette.engine.piece.Position;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/**
 * {@code shot TARGET [with UNIT]... [across N] [marching] (by UNIT [across N] [at RANGE])... [TICK]...}, in a game of
 * sheets. It sets the units out as they are said to stand, and weighs and rolls the shot as the referee does on a map.
 */
final class ShotAid {
    private static final String RULE = "fire";
    private static final String FLANKED = "flanked";
    private static final String ACROSS = "across";
    private static final String MARCHING = "marching";
    private static final int WIDEST = 6;

    /** A firer that fills so many hexes. A range of 0 is the next one named. */
    private record Firer(Unit unit, int hexes, int range) {}

    private ShotAid() {}

    static void install(Installer book) {
        new Aid("Fire", "A shot", "shot").installRolling(book, ShotAid::read, ShotAid::form);
    }

    private static List<Question> form(Situation truth) {
        List<Question> questions = new ArrayList<>(List.of(
                Ask.unit("Target", truth, arm -> !arm.isStaff()),
                Ask.orNone("1", Ask.number("Hexes that it fills", 2, WIDEST, ACROSS)),
                Question.tick("It is in column, limbered or mounted", MARCHING),
                lastFirst(Ask.unit("Firer", truth, Arm::fights, "by")),
                Ask.orNone("1", Ask.number("Its hexes that fire", 2, WIDEST, ACROSS)),
                Ask.orNone("None", Ask.unit("A second firer", truth, Arm::fights, "by")),
                Ask.number("Range in hexes", 1, Aim.longestRange(truth, Arm.ARTILLERY), "at"),
                Question.tick("Target flanked", FLANKED)));
        truth.contributions(ShotTick.ALL).forEach(tick -> questions.add(Question.tick(tick.label(), tick.word())));
        return questions;
    }

    /** So that the form opens on a firer and a target of two sides. */
    private static Question lastFirst(Question units) {
        List<Question.Choice> turned = new ArrayList<>(units.choices());
        Collections.rotate(turned, 1);
        return Question.choice(units.label(), turned);
    }

    private static Verdict<Intent> read(Situation truth, Words words) {
        List<Unit> targets = new ArrayList<>();
        do {
            targets.add(words.unit());
        } while (words.take("with"));
        int frontage = Aid.number(words, ACROSS, 1, WIDEST, 1);
        boolean marching = words.take(MARCHING);
        List<Firer> firers = firers(words);
        Set<String> ticked = Aid.ticks(
                words,
                Stream.concat(
                                Stream.of(FLANKED),
                                truth.contributions(ShotTick.ALL).stream().map(ShotTick::word))
                        .toList());

        Hex hex = targets.get(0).hex();
        Facing facing =
                ticked.contains(FLANKED) ? Facing.towards(away(hex, 1), hex) : Facing.towards(hex, away(hex, 1));
        List<Stand> struck = new ArrayList<>();
        for (Unit target : targets) {
            Unit posed = target.with(new Position(
                    List.of(hex),
                    marching ? target.arm().marching() : target.arm().deployed(),
                    facing,
                    0));
            struck.add(new Stand(
                    posed,
                    0,
                    hex,
                    shares(target, struck.isEmpty() ? frontage : 1).get(0)));
        }
        List<Stand> firing = firers.stream()
                .flatMap(firer -> shares(firer.unit(), firer.hexes()).stream()
                        .map(level ->
                                new Stand(ShotTick.carrying(firer.unit(), ticked), 0, away(hex, firer.range()), level)))
                .toList();
        return Verdict.unless(
                objection(truth, firers, targets)
                        .or(() -> firing.stream()
                                .flatMap(firer -> truth.contributions(Brigade.FIRE_VETOES).stream()
                                        .flatMap(veto -> veto.against(truth, firer, hex).stream()))
                                .findFirst()),
                () -> {
                    Volley volley = Volley.of(truth, new Shot(firing, List.copyOf(struck)));
                    return Intent.allow(
                            () -> new Preview(
                                    volley.firerNames() + " on "
                                            + targets.get(0).name(),
                                    volley.odds(truth),
                                    List.of(),
                                    List.of(),
                                    List.of()),
                            play -> fire(play, volley, struck));
                });
    }

    private static List<Firer> firers(Words words) {
        List<Firer> firers = new ArrayList<>();
        words.next("\"by\", and a firer", word -> Optional.of(word).filter("by"::equalsIgnoreCase));
        do {
            firers.add(new Firer(words.unit(), Aid.number(words, ACROSS, 1, WIDEST, 1), 0));
            int range = Aid.number(words, "at", 1, 99, 0);
            firers.replaceAll(firer -> firer.range() == 0 ? new Firer(firer.unit(), firer.hexes(), range) : firer);
        } while (words.take("by"));
        return firers;
    }

    private static Optional<Refusal> objection(Situation truth, List<Firer> firers, List<Unit> targets) {
        List<Unit> all = Stream.concat(targets.stream(), firers.stream().map(Firer::unit))
                .toList();
        for (Unit unit : all) {
            if (!unit.isInPlay() || !unit.isTroops()) {
                return Refusal.of(RULE, unit.name() + " is no brigade, battery or wagon that is in play.");
            }
            if (Collections.frequency(all, unit) > 1) {
                return Refusal.of(RULE, unit.name() + " is named twice.");
            }
        }
        for (Firer firer : firers) {
            Unit unit = firer.unit();
            if (!unit.arm().fights() || unit.morale() == MoraleState.ROUTED) {
                return Refusal.of(RULE, unit.name() + " cannot fire.");
            }
            if (!unit.side().equals(firers.get(0).unit().side())
                    || targets.stream().anyMatch(target -> target.side().equals(unit.side()))) {
                return Refusal.of(RULE, "The firers must be of one side, and the target of another.");
            }
            if (Aim.rate(truth, unit.arm(), firer.range()).isZero()) {
                return Refusal.of(
                        RULE,
                        firer.range() == 0
                                ? "Give " + unit.name() + "'s range: \"at\", and the hexes."
                                : unit.name() + " reaches only "
                                        + Names.counted(Aim.longestRange(truth, unit.arm()), "hex", "hexes") + ".");
            }
        }
        return Optional.empty();
    }

    private static void fire(Play play, Volley volley, List<Stand> targets) {
        Hex hex = targets.get(0).hex();
        FireResolution.open(play, volley.shot().firers());
        targets.forEach(target -> FireResolution.engage(play, target.unit()));
        Optional<FireResult> result = FireResolution.roll(play, volley, targets, hex, hex);
        for (Stand target : targets) {
            Unit now = play.unit(target.unit().id());
            if (result.isPresent() && now.isInPlay() && now.arm().fights()) {
                boolean hit =
                        now.condition().casualties() > target.unit().condition().casualties();
                int rows = result.get().rows();
                String shift = rows == 0
                        ? ""
                        : ", "
                                + new Adjustment("", rows)
                                        .reason("worse", "better")
                                        .value();
                News news = News.combat(RULE, now.name() + " must check morale" + shift + ".");
                play.tell(Audience.UMPIRE, news.because(hit ? "Roll for any leader who is with it." : ""));
            }
        }
    }

    private static List<Integer> shares(Unit unit, int hexes) {
        return hexes == 1 || !unit.arm().isBrigade() ? List.of(unit.level()) : FireLevel.shared(unit.level(), hexes);
    }

    /** It may lie off the map, of which nothing is asked. */
    private static Hex away(Hex hex, int range) {
        return Stream.iterate(hex, nearer -> nearer.neighbour(Direction.ALL.get(0)))
                .skip(range)
                .findFirst()
                .orElseThrow();
    }
}
