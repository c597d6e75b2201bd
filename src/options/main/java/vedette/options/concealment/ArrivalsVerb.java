package vedette.options.concealment;

import java.util.List;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code arrivals concealed|shown}: whether a seat's reinforcements take a marker as they enter. They do unless told. */
final class ArrivalsVerb implements Verb {
    private static final Slice<Boolean> SHOWN = Slice.lasting("concealment.arrivals-shown", Codec.FLAG);

    private enum Manner {
        CONCEALED,
        SHOWN
    }

    static void cover(Play play, Unit unit) {
        boolean wanted = unit.isTroops()
                && !Markers.isConcealed(play, unit)
                && !play.get(SHOWN, unit.seat()).orElse(false);
        if (wanted
                && Markers.shortage(play, unit.side(), Markers.needed(unit))
                        .or(() -> Concealment.besideEnemy(
                                play.knownTo(unit.seat()),
                                unit.side(),
                                unit.position().hexes()))
                        .isEmpty()) {
            Markers.set(play, unit, Markers.needed(unit));
        }
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        boolean shown = words.constant(Manner.class) == Manner.SHOWN;
        String seat = sitting.seat().id();
        String text = "Reinforcements enter " + (shown ? "without markers" : "concealed");
        if (shown == sitting.get(SHOWN, seat).orElse(false)) {
            return Verdict.refuse(Concealment.ID, text + " already.");
        }
        return Intent.allow(text, play -> {
            play.put(SHOWN, seat, shown, Audience.seat(seat));
            play.tell(Audience.seat(seat), News.order(Concealment.ID, text + "."));
        });
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return List.of(
                Offer.of(
                                Offer.Kind.STANDING,
                                "Conceal reinforcements as they enter",
                                Command.of("arrivals", "concealed"))
                        .under(Concealment.HEADING),
                Offer.of(
                                Offer.Kind.STANDING,
                                "Let reinforcements enter without markers",
                                Command.of("arrivals", "shown"))
                        .under(Concealment.HEADING));
    }
}
