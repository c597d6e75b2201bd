package vedette.options.fatigue;

import java.lang.invoke.MethodHandles;
import java.time.Duration;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.army.Force;
import vedette.api.sheet.PencilRow;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Display;
import vedette.engine.rule.Play;
import vedette.engine.rule.Posting;
import vedette.engine.rule.Situation;

/**
 * A division's rest since midnight, and its fatigue. Only its side knows.
 *
 * @param strokes half hours; two make a cross
 */
record Rest(int strokes, int fatigue) {
    static final int ENOUGH = 16;
    private static final int BOXES_FOR_FS = 3;
    static final String ACCOUNT = "rest";
    static final Slice<Rest> SLICE = Slice.lasting("fatigue.rest", Codec.ofRecord(MethodHandles.lookup(), Rest.class));

    /** The moment that a roster shows 8 crosses, all its Fs go. */
    Rest plus(int more) {
        return new Rest(strokes + more, strokes + more >= ENOUGH ? 0 : fatigue);
    }

    /** The check at the day's end: an F for too little rest, and then a clean sheet. */
    Rest checked() {
        return new Rest(0, strokes < ENOUGH ? fatigue + 1 : fatigue);
    }

    /** Makes this a division's rest, tells its side, and posts the change to the umpire's accounts. */
    void store(Play play, Force force, String reason) {
        Rest before = play.get(SLICE, force.id()).orElse(new Rest(0, 0));
        play.put(SLICE, force.id(), this, Audience.side(force.side()));
        new Rest(strokes - before.strokes, fatigue - before.fatigue)
                .postings(force.id(), reason)
                .forEach(play::post);
    }

    Stream<Posting> postings(String force, String reason) {
        return Stream.of(Posting.of(ACCOUNT, force, strokes, reason), Posting.of(Fatigue.ID, force, fatigue, reason))
                .filter(posting -> !posting.amount().isZero());
    }

    /** How much more it needs today. */
    Duration lacking() {
        return Duration.ofMinutes((long) Fatigue.MINUTES_TO_A_STROKE * Math.max(0, ENOUGH - strokes));
    }

    String hours() {
        return new Fraction(strokes, 2) + " of " + ENOUGH / 2 + " h";
    }

    /** Boxes for every division that has brigades, whether or not they have come. */
    static void showBoxes(Display display) {
        Situation known = display.known();
        known.units().stream()
                .filter(unit -> unit.isTroops() && unit.arm().isBrigade())
                .map(unit -> known.force(unit.profile().force()))
                .distinct()
                .forEach(force -> {
                    Rest rest = known.get(SLICE, force.id()).orElse(new Rest(0, 0));
                    display.record(new PencilRow(
                            force.side(), force.id(), "Hours of rest", ENOUGH / 2, Math.min(rest.strokes, ENOUGH)));
                    display.record(new PencilRow(
                            force.side(), force.id(), "Fs", Math.max(BOXES_FOR_FS, rest.fatigue), 2 * rest.fatigue));
                });
    }
}
