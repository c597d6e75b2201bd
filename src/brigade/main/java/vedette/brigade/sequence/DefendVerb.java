package vedette.brigade.sequence;

import java.util.List;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code defend auto|ask}: whether a seat's defensive fire goes by its standing fire, unasked. */
final class DefendVerb implements Verb {
    private static final Slice<Boolean> AUTOMATIC = Slice.lasting("alternating-turns.automatic", Codec.FLAG);

    private enum Defence {
        AUTO,
        ASK
    }

    static void install(Installer book) {
        book.verb("defend", new DefendVerb());
        book.add(
                Engine.STANDING_ORDERS,
                sitting -> sitting.asked(FirePhase.Defensive.class)
                        .flatMap(phase -> sitting.get(AUTOMATIC, phase.seat()))
                        .map(automatic -> VolleyVerb.COMMAND));
        if (book.setting("defence").equals("auto")) {
            book.add(
                    Engine.OPENING,
                    play -> play.scenario()
                            .seats()
                            .forEach(seat -> play.put(AUTOMATIC, seat.id(), true, Audience.seat(seat.id()))));
        }
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        boolean automatic = words.constant(Defence.class) == Defence.AUTO;
        String seat = sitting.seat().id();
        if (automatic == sitting.get(AUTOMATIC, seat).isPresent()) {
            return Verdict.refuse(AlternatingTurns.ID, "That is already how you defend.");
        }
        String text = automatic ? "Defensive fire goes by standing fire" : "You are asked for defensive fire";
        return Intent.allow(text, play -> {
            if (automatic) {
                play.put(AUTOMATIC, seat, true, Audience.seat(seat));
            } else {
                play.remove(AUTOMATIC, seat);
            }
            play.tell(Audience.seat(seat), News.order(AlternatingTurns.ID, text + "."));
        });
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return List.of(
                Offer.of(Offer.Kind.STANDING, "Use standing fire, and do not ask", Command.of("defend", "auto"))
                        .under("Defensive fire"),
                Offer.of(Offer.Kind.STANDING, "Ask me each time", Command.of("defend", "ask"))
                        .under("Defensive fire"));
    }
}
