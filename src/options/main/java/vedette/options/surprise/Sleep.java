package vedette.options.surprise;

import java.lang.invoke.MethodHandles;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import vedette.api.command.Refusal;
import vedette.api.scenario.Timetable;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/**
 * Who is asleep. Only the sleepers' side knows.
 *
 * @param reveille the turn in which everyone is awake
 */
record Sleep(String attacker, LocalDateTime reveille) {
    private static final Slice<Waking> WAKINGS =
            Slice.lasting("surprise.waking", Codec.ofRecord(MethodHandles.lookup(), Waking.class));

    /**
     * When a unit wakes.
     *
     * @param cause in words that follow "it"
     * @param atOnce whether it woke the moment that it had cause
     */
    record Waking(LocalDateTime time, String cause, boolean atOnce) {}

    boolean isOver(Situation situation) {
        return !situation.clock().isBefore(reveille);
    }

    boolean holds(Situation situation, Unit unit) {
        return !isOver(situation)
                && unit.isOnMap()
                && !unit.side().equals(attacker)
                && waking(situation, unit)
                        .filter(waking -> !waking.time().isAfter(situation.clock()))
                        .isEmpty();
    }

    List<Unit> sleepers(Situation situation) {
        return isOver(situation)
                ? List.of()
                : situation.units().stream()
                        .filter(unit -> holds(situation, unit))
                        .toList();
    }

    static Optional<Waking> waking(Situation situation, Unit unit) {
        return situation.get(WAKINGS, unit.id());
    }

    static void wakeNow(Play play, Unit unit, String cause) {
        play.put(WAKINGS, unit.id(), new Waking(play.clock(), cause, true), Audience.side(unit.side()));
    }

    static void wakeNextTurn(Play play, Unit unit, String cause) {
        if (waking(play, unit).isEmpty()) {
            play.put(
                    WAKINGS,
                    unit.id(),
                    new Waking(play.scenario().timetable().after(play.clock()), cause, false),
                    Audience.side(unit.side()));
        }
    }

    Optional<Refusal> objection(Situation known, Unit unit) {
        return holds(known, unit)
                ? Refusal.of(Surprise.ID, unit.name() + " is asleep: " + explanation(known, unit) + ".")
                : Optional.empty();
    }

    /** Why a sleeper is still asleep, and until when. */
    String explanation(Situation known, Unit unit) {
        return waking(known, unit)
                .map(waking -> "it " + waking.cause() + ", and wakes in the next turn")
                .orElse("it has seen and heard nothing, and wakes at " + Timetable.spoken(reveille.toLocalTime())
                        + " at the latest");
    }
}
