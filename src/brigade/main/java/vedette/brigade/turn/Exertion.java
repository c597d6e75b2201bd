package vedette.brigade.turn;

import java.lang.invoke.MethodHandles;
import java.util.function.UnaryOperator;
import vedette.api.Fraction;
import vedette.api.scenario.Seat;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/**
 * What a unit has done in this turn. Only its side knows.
 *
 * @param spent movement points
 * @param moved whether it has moved, turned or changed formation by choice
 * @param marched whether it has entered a hex by choice
 * @param stopped whether an enemy zone of control has stopped it; it may still turn, deploy or charge
 * @param finished why it may do nothing more in any movement phase; or empty
 */
public record Exertion(
        Fraction spent,
        boolean moved,
        boolean marched,
        boolean stopped,
        String finished,
        boolean fought,
        boolean fired) {
    private static final Exertion NONE = new Exertion(Fraction.ZERO, false, false, false, "", false, false);
    private static final Slice<Exertion> SLICE =
            Slice.forOneTurn("turn.exertion", Codec.ofRecord(MethodHandles.lookup(), Exertion.class));

    public static Exertion of(Situation situation, Unit unit) {
        return situation.get(SLICE, unit.id()).orElse(NONE);
    }

    public static void change(Play play, Unit unit, UnaryOperator<Exertion> change) {
        play.put(SLICE, unit.id(), change.apply(of(play, unit)), Audience.side(unit.side()));
    }

    /** Gives a seat's units all their movement points again. */
    public static void renew(Play play, Seat seat) {
        play.units().stream()
                .filter(unit -> unit.isInPlay() && unit.seat().equals(seat.id()))
                .forEach(unit -> change(play, unit, Exertion::withNewMove));
    }

    /** As if it had done nothing in this turn. */
    public static void forget(Play play, Unit unit) {
        play.remove(SLICE, unit.id());
    }

    public boolean isIdle() {
        return !moved && !fought;
    }

    public Exertion spending(Fraction points, boolean enteredHex) {
        return new Exertion(spent.plus(points), true, marched || enteredHex, stopped, finished, fought, fired);
    }

    /** With all its movement points again, in a sequence that moves a unit more than once a turn. */
    public Exertion withNewMove() {
        return new Exertion(Fraction.ZERO, moved, false, false, "", fought, fired);
    }

    public Exertion stopping() {
        return new Exertion(spent, moved, marched, true, finished, fought, fired);
    }

    /** Ends its movement for the turn. The reason follows its name in a sentence: "has already moved". */
    public Exertion finishing(String reason) {
        return new Exertion(spent, moved, marched, stopped, reason, fought, fired);
    }

    public Exertion fighting() {
        return new Exertion(spent, moved, marched, stopped, finished, true, fired);
    }

    public Exertion firing() {
        return new Exertion(spent, moved, marched, stopped, finished, true, true);
    }
}
