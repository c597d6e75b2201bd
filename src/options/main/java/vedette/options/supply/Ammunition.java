package vedette.options.supply;

import java.lang.invoke.MethodHandles;
import java.util.List;
import vedette.api.command.Verdict;
import vedette.api.scenario.Side;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Play;
import vedette.engine.rule.Posting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** Each side's pool of artillery ammunition, which only it knows. */
record Ammunition(int left, int total) {
    static final int MOST = 9999;
    static final String ACCOUNT = "gun-ammunition";
    private static final Slice<Ammunition> POOLS =
            Slice.lasting("gun-supply.pool", Codec.ofRecord(MethodHandles.lookup(), Ammunition.class));

    static Ammunition of(Situation known, String side) {
        return known.get(POOLS, side).orElse(new Ammunition(0, 0));
    }

    /** Changes what is left, tells the side, and posts the change to the umpire's accounts. */
    static void set(Play play, String side, int left, String reason) {
        Ammunition before = of(play, side);
        play.put(POOLS, side, new Ammunition(left, Math.max(left, before.total)), Audience.side(side));
        if (left != before.left) {
            play.post(Posting.of(ACCOUNT, side, left - before.left, reason));
        }
    }

    static List<Posting> balances(Situation truth) {
        return truth.scenario().sides().stream()
                .map(side -> Posting.of(ACCOUNT, side.id(), of(truth, side.id()).left, ""))
                .filter(posting -> !posting.amount().isZero())
                .toList();
    }

    static Verdict<Correction.Change> correct(Words words) {
        Side side = words.side();
        int left = words.number(0, MOST);
        return Verdict.allow(new Correction.Change(
                "the " + side.name() + " side has " + left + " artillery ammunition",
                Audience.side(side.id()),
                play -> set(play, side.id(), left, "Corrected by the umpire")));
    }
}
