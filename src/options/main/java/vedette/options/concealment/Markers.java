package vedette.options.concealment;

import java.lang.invoke.MethodHandles;
import java.time.LocalTime;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.command.Refusal;
import vedette.api.scenario.Side;
import vedette.brigade.morale.Casualties;
import vedette.brigade.movement.Zones;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** Each side's pool of markers, and the counters that they cover. Only that side knows either. */
final class Markers {
    static final int TO_A_DUMMY = 2;

    private static final Slice<Pool> POOLS =
            Slice.lasting("concealment.pool", Codec.ofRecord(MethodHandles.lookup(), Pool.class));
    private static final Slice<Integer> COVERS = Slice.lasting("concealment.cover", Codec.WHOLE);

    /** The markers that a side has in hand, those set aside until midnight, and how many it has in all. */
    record Pool(int left, int setAside, int total) {}

    private Markers() {}

    static Pool pool(Situation situation, String side) {
        return situation.get(POOLS, side).orElseThrow();
    }

    static void fill(Play play, String side, int total) {
        play.put(POOLS, side, new Pool(total, 0, total), Audience.side(side));
    }

    /** How many markers a unit has on it. */
    static int on(Situation situation, Unit unit) {
        return situation.get(COVERS, unit.id()).orElse(0);
    }

    static boolean conceal(Situation situation, Unit unit) {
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
        Pool pool = pool(play, unit.side());
        int more = number - on(play, unit);
        // Nothing is spent until the enemy has had a chance to see it.
        boolean toPool = more > 0 || SetUp.isUnderWay(play);
        Audience owner = Audience.side(unit.side());
        play.put(
                POOLS,
                unit.side(),
                new Pool(pool.left() - (toPool ? more : 0), pool.setAside() - (toPool ? 0 : more), pool.total()),
                owner);
        if (number == 0) {
            play.remove(COVERS, unit.id());
        } else {
            play.put(COVERS, unit.id(), number, owner);
        }
    }

    /** Takes a marker off by force, showing the unit or removing the dummy. */
    static void force(Play play, Unit unit, String why) {
        if (unit.decoy() && play.unit(unit.id()).isOnMap()) {
            Casualties.dispel(play, unit, Concealment.ID, why);
        } else if (conceal(play, unit)) {
            set(play, unit, 0);
            play.tell(
                    Audience.side(unit.side()),
                    News.of(Dispatch.Kind.SIGHTING, Concealment.ID, unit.name() + " loses its marker.")
                            .because(why)
                            .at(unit.hex()));
        }
    }

    static void returnAtMidnight(Play play) {
        for (Side side : play.scenario().sides()) {
            Pool pool = pool(play, side.id());
            if (play.clock().toLocalTime().equals(LocalTime.MIDNIGHT) && pool.setAside() > 0) {
                Audience owner = Audience.side(side.id());
                play.put(POOLS, side.id(), new Pool(pool.left() + pool.setAside(), 0, pool.total()), owner);
                play.tell(
                        owner,
                        News.report(
                                Concealment.ID,
                                Names.counted(pool.setAside(), "marker returns", "markers return") + " to the pool."));
            }
        }
    }
}
