package house;

import vedette.api.scenario.RuleInfo;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Modifier;
import vedette.brigade.extension.Shot;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** A house rule: muskets loaded at leisure fire one column to the right. */
public final class FirstVolley implements RuleModule {
    private static final Slice<Boolean> HAS_FIRED = Slice.lasting("first-volley.fired", Codec.FLAG);

    @Override
    public RuleInfo info() {
        return RuleInfo.of(RuleInfo.Kind.OPTION, "first-volley", "First volley", "A brigade's first shot is its best.");
    }

    @Override
    public void install(Installer book) {
        book.add(Brigade.FIRE_SHIFTS, Modifier.when("First volley", 1, FirstVolley::isFirst));
        book.add(Brigade.FIRED, FirstVolley::remember);
    }

    private static boolean isFirst(Situation situation, Shot shot) {
        return shot.firers().stream()
                .map(Stand::unit)
                .allMatch(unit -> unit.arm().isBrigade() && situation.get(HAS_FIRED, unit.id()).isEmpty());
    }

    /** The firer's own side is told, so that its previews are right. */
    private static void remember(Play play, Shot shot) {
        shot.firers().forEach(firer -> play.put(HAS_FIRED, firer.unit().id(), true, Audience.side(firer.side())));
    }
}
