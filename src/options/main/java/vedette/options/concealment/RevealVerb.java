package vedette.options.concealment;

import java.util.List;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.brigade.extension.Loss;
import vedette.brigade.morale.Casualties;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code reveal UNIT}: takes a marker off by choice, or takes up a dummy. */
final class RevealVerb implements Verb {
    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        Unit unit = words.unit();
        Optional<Refusal> objection = Concealment.outOfTurn(sitting)
                .or(() -> Markers.isConcealed(sitting, unit)
                        ? Optional.empty()
                        : Refusal.of(Concealment.ID, unit.name() + " has no marker."));
        String text = unit.name() + (unit.decoy() ? " is taken up" : " is shown to the enemy");
        return Verdict.unless(
                objection,
                () -> Intent.allow(
                        () -> Preview.of(
                                text,
                                new Reason(
                                        Names.counted(Markers.on(sitting, unit), "marker", "markers"),
                                        SetUp.isUnderWay(sitting) ? "back to the pool" : "set aside until midnight")),
                        play -> {
                            play.tell(
                                    Audience.side(unit.side()),
                                    News.order(Concealment.ID, text + ".").at(unit.hex()));
                            if (unit.decoy()) {
                                takeUp(play, unit);
                            } else {
                                Markers.set(play, unit, 0);
                            }
                        }));
    }

    @Override
    public List<Offer> candidates(Sitting sitting, Unit unit) {
        return List.of(Offer.of(
                Offer.Kind.UNIT,
                unit.id(),
                unit.decoy() ? "Take up" : "Remove marker",
                Command.of("reveal", unit.id())));
    }

    private static void takeUp(Play play, Unit dummy) {
        if (!SetUp.isUnderWay(play)) {
            play.tell(
                    Audience.enemiesOf(dummy.side()),
                    News.of(
                                    Dispatch.Kind.SIGHTING,
                                    Concealment.ID,
                                    "A dummy is taken up at " + play.map().describe(dummy.hex()) + ".")
                            .at(dummy.hex()));
        }
        Casualties.remove(play, dummy, Loss.Fate.DISPELLED, 0, "");
    }
}
