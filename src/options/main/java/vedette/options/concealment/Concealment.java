package vedette.options.concealment;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.command.Form;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Setting;
import vedette.api.scenario.Side;
import vedette.api.sheet.PencilRow;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.Zones;
import vedette.brigade.setup.SetUpChapter;
import vedette.brigade.turn.SkippableDecision;
import vedette.engine.piece.Detail;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Appearance;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Truth;
import vedette.options.shared.Deployments;
import vedette.options.shared.Scouts;
import vedette.options.shared.SightRange;

/** Markers that hide what a counter is, and dummies that are nothing else. Rulebook: Concealment. */
public final class Concealment implements RuleModule {
    static final String ID = "concealment";
    static final String HEADING = "Markers";

    static final int MOST_MARKERS = 9999;

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.OPTION,
                        ID,
                        "Concealment",
                        "Markers hide what a counter is, and two of them make a dummy.")
                .atRevision(3);
    }

    /** Where the scenario names no number, a side has about three markers for two counters. */
    @Override
    public List<Setting> settings(Scenario scenario) {
        Stream<Setting> pools = scenario.sides().stream().map(side -> {
            int counters = (int) Deployments.units(scenario)
                    .filter(unit -> unit.side().equals(side.id()) && !unit.arm().isStaff())
                    .count();
            return Setting.number(side.id(), side.name() + " markers", (3 * counters + 1) / 2, 0, MOST_MARKERS);
        });
        return Stream.concat(
                        pools,
                        Stream.of(
                                Setting.choice("proposal", "Propose markers at set-up", "yes", List.of("yes", "no")),
                                Setting.choice(
                                        "set-up", "The seats set up", "in-turn", List.of("in-turn", "together"))))
                .toList();
    }

    @Override
    public void install(Installer book) {
        keepPools(book);
        boolean together = book.setting("set-up").equals("together");
        book.decide(SetUpChapter.HAS_OTHER_PHASE, true);
        book.decide(SetUp.PROPOSES, book.setting("proposal").equals("yes"));
        book.add(Engine.OPENING, play -> SetUp.begin(play, together));

        book.step(MethodHandles.lookup(), "set-up-dummies", SetUp.LateDummies.class);
        book.step(MethodHandles.lookup(), "set-up", SetUp.class);
        book.step(MethodHandles.lookup(), "set-up-finish", SetUp.Finish.class);
        book.verb("conceal", new ConcealVerb());
        book.verb("reveal", new RevealVerb());
        book.verb("dummy", new DummyVerb());
        book.verb("arrivals", new ArrivalsVerb());

        book.correction(
                Form.choice("concealment", "Concealment", Form.Subject.UNIT, Markers.Cover.class),
                Markers::correctCover);
        book.add(Engine.IMAGINING, Markers::redraw);
        book.amend(
                Engine.UNFORESEEN,
                rest -> (play, foreseen) ->
                        foreseen.get(0) instanceof SetUp first ? first.unforeseen(play) : rest.apply(play, foreseen));
        book.add(
                Engine.APPEARANCES,
                Appearance.local(Appearance.masking(Concealment::appearance), Markers.COVERS, SetUp.UNDER_WAY));
        book.add(Engine.BEFORE_LOOKING, Concealment::settle);

        book.add(Brigade.APPEARING, ArrivalsVerb::cover);
        book.add(Brigade.ENTERED, Concealment::unmaskNeighbours);

        book.add(Brigade.RUN_INTO, (play, unit) -> Markers.expose(play, unit, "The enemy has run into it."));
        book.add(
                Brigade.MOVEMENT_ENDED,
                (play, seat) ->
                        Scouts.find(play, seat).forEach(unit -> Markers.expose(play, unit, "Cavalry has scouted it.")));
        book.add(Brigade.STRIDES, Concealment::coverWiderLine);
    }

    @Override
    public void installWithoutMap(Installer book) {
        keepPools(book);
        book.add(
                Engine.APPEARANCES,
                (truth, viewer, stand, soFar) -> Markers.isConcealed(truth, stand.unit()) ? Detail.MARKER : soFar);
        MarkerRegister.install(book);
    }

    private static void keepPools(Installer book) {
        for (Side side : book.scenario().sides()) {
            int total = book.number(side.id());
            book.add(Engine.OPENING, play -> Markers.fill(play, side.id(), total));
        }
        book.correction(
                Form.number("markers", "Markers in the pool", Form.Subject.SIDE),
                (truth, words) -> Markers.correct(truth, words, false));
        book.correction(
                Form.number("markers-aside", "Markers set aside", Form.Subject.SIDE),
                (truth, words) -> Markers.correct(truth, words, true));
        book.add(Engine.BALANCES, Markers::balances);
        book.add(Engine.DISPLAYS, Concealment::display);
        book.add(Brigade.TURN_START, Markers::returnAtMidnight);
        book.add(Brigade.ENGAGED, (play, unit) -> Markers.expose(play, unit, "It is in a fight."));
        book.add(Brigade.LOSSES, (play, loss) -> {
            if (!loss.unit().isInPlay() && Markers.isConcealed(play, loss.unit())) {
                Markers.set(play, loss.unit(), 0);
            }
        });
    }

    static Optional<Refusal> outOfTurn(Sitting sitting) {
        return sitting.asked(SkippableDecision.class)
                        .filter(SkippableDecision::isOwnTurn)
                        .isPresent()
                ? Optional.empty()
                : Refusal.of(ID, "Markers are placed and removed only in your own turn.");
    }

    static Optional<Refusal> besideEnemy(Situation known, String side, List<Hex> hexes) {
        return hexes.stream()
                        .anyMatch(
                                hex -> !known.board().enemiesTouching(side, hex).isEmpty())
                ? Refusal.of(ID, "A marker cannot be placed next to an enemy piece.")
                : Optional.empty();
    }

    static Reason cost(Sitting sitting, int markers) {
        return new Reason(
                "Markers",
                markers + " of " + Markers.pool(sitting, sitting.side()).left() + " left");
    }

    private static Detail appearance(Truth truth, Seat viewer, Stand stand, Detail soFar) {
        if (SetUp.isUnderWay(truth) || (stand.isStaff() && !leaderShows(truth, viewer, stand))) {
            return Detail.HIDDEN;
        }
        if (soFar != Detail.SHOWN || !Markers.isConcealed(truth, stand.unit())) {
            return soFar;
        }
        return stand.isTail() ? Detail.UNMARKED : Detail.MARKER;
    }

    private static boolean leaderShows(Truth truth, Seat viewer, Stand leader) {
        List<Detail> company = truth.board().standsAt(leader.hex()).stream()
                .filter(stand -> !stand.isStaff() && stand.side().equals(leader.side()))
                .filter(stand -> !stand.isTail() || !Markers.isConcealed(truth, stand.unit()))
                .map(stand -> truth.detail(viewer, stand))
                .filter(Detail::isVisible)
                .toList();
        if (!company.isEmpty()) {
            return company.contains(Detail.SHOWN);
        }
        return truth.board()
                .findNear(
                        leader.hex(),
                        SightRange.RANGE,
                        piece -> piece instanceof Stand stand
                                && stand.isTroops()
                                && stand.side().equals(viewer.side())
                                && truth.sees(stand.hex(), leader.hex()))
                .isPresent();
    }

    static void unmaskNeighbours(Play play, Unit mover) {
        if (mover.isTroops()) {
            Zones.front(mover).stream()
                    .flatMap(hex -> play.board().enemiesTouching(mover.side(), hex).stream())
                    .map(piece -> ((Stand) piece).unit())
                    .distinct()
                    .toList()
                    .forEach(unit -> Markers.expose(play, unit, "A real unit has come next to it."));
        }
    }

    /** Removes every dummy that touches the enemy, all at once, and keeps one marker on each hex of a line. */
    private static void settle(Play play) {
        List<Unit> touched = new ArrayList<>();
        // This runs at every step of a move, and nearly always only dummies have several markers.
        boolean anyWide =
                play.all(Markers.COVERS).stream().filter(markers -> markers > 1).count()
                        > play.units().stream()
                                .filter(unit -> unit.decoy() && unit.isInPlay())
                                .count();
        for (Unit unit : play.units()) {
            if (unit.isOnMap() && unit.decoy() && !SetUp.isUnderWay(play) && Zones.touchEnemy(play, unit)) {
                touched.add(unit);
            } else if (unit.isOnMap()
                    && (anyWide || unit.position().isExtended())
                    && Markers.isConcealed(play, unit)
                    && Markers.on(play, unit) != Markers.needed(unit)) {
                Markers.set(play, unit, Markers.needed(unit));
            }
        }
        touched.forEach(dummy -> Markers.expose(play, dummy, "It was next to the enemy."));
    }

    private static Verdict<Stride> coverWiderLine(Situation known, Stride stride) {
        Unit after = stride.after();
        int more = after.position().isExtended() && Markers.isConcealed(known, after)
                ? Markers.needed(after) - Markers.on(known, after)
                : 0;
        if (more <= 0) {
            return Verdict.allow(stride);
        }
        List<Hex> added = after.position().hexes().stream()
                .filter(hex -> !stride.before().position().hexes().contains(hex))
                .toList();
        return Verdict.unless(
                besideEnemy(known, after.side(), added).or(() -> Markers.shortage(known, after.side(), more)),
                () -> Verdict.allow(stride));
    }

    private static void display(Display display) {
        Situation known = display.known();
        for (Side side : display.sides()) {
            Markers.Pool pool = Markers.pool(known, side.id());
            display.record(new PencilRow(
                    side.id(), "", "Markers out of the pool", pool.total(), 2 * (pool.total() - pool.left())));
            display.record(new PencilRow(side.id(), "", "Of those, set aside", pool.total(), 2 * pool.setAside()));
            display.track(
                    "markers",
                    display.sides().size() == 1 ? "Markers" : side.name() + " markers",
                    pool.left(),
                    pool.total());
        }
        known.units().stream()
                .filter(unit -> Markers.isConcealed(known, unit))
                .forEach(unit -> display.badge(
                        unit,
                        "concealed",
                        MarkerRegister.numberOf(known, unit)
                                .map(number -> "? " + number)
                                .orElse("?"),
                        "Concealed: the enemy sees only a marker"));
    }
}
