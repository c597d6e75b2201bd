package vedette.options.concealment;

import java.lang.invoke.MethodHandles;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.scenario.Side;
import vedette.brigade.morale.Casualties;
import vedette.brigade.movement.Zones;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Imagining;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Posting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** Each side's pool of markers, and the counters that they cover. Only that side knows either. */
final class Markers {
    static final int TO_A_DUMMY = 2;

    private static final Slice<Pool> POOLS =
            Slice.lasting("concealment.pool", Codec.ofRecord(MethodHandles.lookup(), Pool.class));
    static final Slice<Integer> COVERS = Slice.lasting("concealment.cover", Codec.WHOLE);

    /** The markers that a side has in hand, those set aside until midnight, and how many it has in all. */
    record Pool(int left, int setAside, int total) {}

    /** Whether a unit has a marker. */
    enum Cover {
        CONCEALED,
        SHOWN
    }

    private Markers() {}

    static Pool pool(Situation situation, String side) {
        return situation.get(POOLS, side).orElseThrow();
    }

    static void fill(Play play, String side, int total) {
        store(play, side, new Pool(total, 0, total), "The pool at the start");
    }

    /** Changes a pool, tells its side, and posts the change to the umpire's accounts. */
    static void store(Play play, String side, Pool pool, String reason) {
        Pool before = play.get(POOLS, side).orElse(new Pool(0, 0, 0));
        play.put(POOLS, side, pool, Audience.side(side));
        postings(side, pool.left() - before.left(), pool.setAside() - before.setAside(), reason)
                .forEach(play::post);
    }

    /** The markers in hand are counted from the counters that they cover, so a pool that has drifted will show. */
    static List<Posting> balances(Situation truth) {
        return truth.scenario().sides().stream()
                .flatMap(side -> {
                    Pool pool = pool(truth, side.id());
                    int placed = truth.units().stream()
                            .filter(unit -> unit.side().equals(side.id()))
                            .mapToInt(unit -> on(truth, unit))
                            .sum();
                    return postings(side.id(), pool.total() - pool.setAside() - placed, pool.setAside(), "");
                })
                .toList();
    }

    private static Stream<Posting> postings(String side, int left, int setAside, String reason) {
        return Stream.of(Posting.of("markers", side, left, reason), Posting.of("markers-aside", side, setAside, reason))
                .filter(posting -> !posting.amount().isZero());
    }

    /** How many markers a unit has on it. */
    static int on(Situation situation, Unit unit) {
        return situation.get(COVERS, unit.id()).orElse(0);
    }

    static boolean isConcealed(Situation situation, Unit unit) {
        return on(situation, unit) > 0;
    }

    /** How many it takes to conceal a unit as it stands. */
    static int needed(Unit unit) {
        return unit.decoy() ? TO_A_DUMMY : Zones.front(unit).size();
    }

    static Optional<Refusal> shortage(Situation known, String side, int wanted) {
        int left = pool(known, side).left();
        return left >= wanted
                ? Optional.empty()
                : Refusal.of(
                        Concealment.ID,
                        "That takes " + Names.counted(wanted, "marker", "markers") + ", and the pool has " + left
                                + ". Those set aside return at midnight.");
    }

    /** Brings the markers on a unit to a number: more come from the pool, and the rest are set aside. */
    static void set(Play play, Unit unit, int number) {
        // Nothing is spent until the enemy has had a chance to see it.
        set(play, unit, number, SetUp.isUnderWay(play));
    }

    private static void set(Play play, Unit unit, int number, boolean unspent) {
        Pool pool = pool(play, unit.side());
        int more = number - on(play, unit);
        boolean toPool = more > 0 || unspent;
        Audience owner = Audience.side(unit.side());
        store(
                play,
                unit.side(),
                new Pool(pool.left() - (toPool ? more : 0), pool.setAside() - (toPool ? 0 : more), pool.total()),
                (more > 0 ? "Put on " : "Taken off ") + unit.name());
        if (number == 0) {
            play.remove(COVERS, unit.id());
            play.remove(MarkerRegister.NUMBERS, unit.id());
        } else {
            play.put(COVERS, unit.id(), number, owner);
        }
    }

    /** Takes a marker off by force, showing the unit or removing the dummy. */
    static void expose(Play play, Unit unit, String why) {
        if (unit.decoy() && play.unit(unit.id()).isOnMap()) {
            Casualties.dispel(play, unit, Concealment.ID, why);
        } else if (isConcealed(play, unit)) {
            set(play, unit, 0);
            play.tell(
                    Audience.side(unit.side()),
                    News.of(Dispatch.Kind.SIGHTING, Concealment.ID, unit.name() + " loses its marker.")
                            .because(why)
                            .at(unit.hex()));
        }
    }

    /** The umpire's correction to the markers in hand, or to those set aside. The side's total changes with it. */
    static Verdict<Correction.Change> correct(Situation truth, Words words, boolean setAside) {
        Side side = words.side();
        int number = words.number(0, Concealment.MOST_MARKERS);
        Pool was = pool(truth, side.id());
        Pool pool = setAside
                ? new Pool(was.left(), number, was.total() + number - was.setAside())
                : new Pool(number, was.setAside(), was.total() + number - was.left());
        String text = "the " + side.name() + " side has " + Names.counted(number, "marker", "markers")
                + (setAside ? " set aside" : " in its pool");
        return Verdict.allow(new Correction.Change(
                text, Audience.side(side.id()), play -> store(play, side.id(), pool, "Corrected by the umpire")));
    }

    /** The umpire's correction to whether a unit is concealed. A marker that he takes off goes back to the pool. */
    static Verdict<Correction.Change> correctCover(Situation truth, Words words) {
        Unit unit = words.unit();
        int markers = words.constant(Cover.class) == Cover.CONCEALED ? needed(unit) : 0;
        int more = markers - on(truth, unit);
        if (!unit.isInPlay() || !unit.isTroops() || more == 0) {
            return Verdict.refuse(
                    Concealment.ID,
                    unit.isInPlay() && unit.isTroops()
                            ? unit.name() + " is so already."
                            : "Only brigades, guns and wagons that are in play can be concealed or shown.");
        }
        return Verdict.unless(
                shortage(truth, unit.side(), more),
                () -> Verdict.allow(new Correction.Change(
                        unit.name() + (more > 0 ? " is concealed" : " has no marker"),
                        Audience.side(unit.side()),
                        play -> set(play, unit, markers, true))));
    }

    static void returnAtMidnight(Play play) {
        for (Side side : play.scenario().sides()) {
            Pool pool = pool(play, side.id());
            if (play.clock().toLocalTime().equals(LocalTime.MIDNIGHT) && pool.setAside() > 0) {
                Audience owner = Audience.side(side.id());
                store(
                        play,
                        side.id(),
                        new Pool(pool.left() + pool.setAside(), 0, pool.total()),
                        "Returned at midnight");
                play.tell(
                        owner,
                        News.report(
                                Concealment.ID,
                                Names.counted(pool.setAside(), "marker returns", "markers return") + " to the pool."));
            }
        }
    }

    /** In a sandbox the other sides' markers are on what the seat sees as markers, and all the rest are in their pools. */
    static void redraw(Play play, Imagining imagining) {
        if (SetUp.isUnderWay(imagining.known())) {
            return;
        }
        play.remove(SetUp.UNDER_WAY, Slice.ONLY);
        play.keys(COVERS).stream()
                .filter(id -> imagining.known().get(Unit.SLICE, id).isEmpty())
                .forEach(id -> play.remove(COVERS, id));
        imagining.masked().forEach(unit -> play.put(COVERS, unit.id(), needed(unit), Audience.side(unit.side())));
        for (Side side : play.scenario().sides()) {
            int placed = imagining.masked().stream()
                    .filter(unit -> unit.side().equals(side.id()))
                    .mapToInt(Markers::needed)
                    .sum();
            int total = Math.max(placed, pool(play, side.id()).total());
            if (imagining.isForeign(side.id())) {
                store(play, side.id(), new Pool(total - placed, 0, total), "");
            }
        }
    }
}
