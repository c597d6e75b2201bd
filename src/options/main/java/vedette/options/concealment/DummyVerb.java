package vedette.options.concealment;

import java.util.List;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code dummy FORCE infantry|cavalry|artillery HEX}: makes a dummy. */
final class DummyVerb implements Verb {
    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        Force force = words.force();
        Arm arm = words.next(
                "infantry, cavalry or artillery",
                word -> Names.constant(Arm.class, word).filter(Arm::fights));
        Hex hex = words.hex();
        if (sitting.unitsOf(force.id()).isEmpty()) {
            return Verdict.refuse(Concealment.ID, force.name() + " takes no part in this scenario.");
        }
        String text = "A dummy of " + force.name() + ", as " + Names.words(arm) + ", at "
                + sitting.map().describe(hex);
        return Verdict.unless(
                Concealment.outOfTurn(sitting).or(() -> Dummies.objection(sitting, sitting.side(), hex)),
                () -> Intent.allow(
                        () -> {
                            Preview preview = Preview.of(text, Concealment.cost(sitting, Markers.TO_A_DUMMY));
                            return sitting.map().kind(hex).closed()
                                    ? preview
                                    : preview.warning("This is open ground, where a dummy is easily found out.");
                        },
                        play -> {
                            Dummies.place(play, sitting.seat(), force.id(), arm, hex);
                            play.tell(
                                    Audience.side(sitting.side()),
                                    News.order(Concealment.ID, text + ".").at(hex));
                        }));
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        if (Concealment.outOfTurn(sitting)
                .or(() -> Markers.shortage(sitting, sitting.side(), Markers.TO_A_DUMMY))
                .isPresent()) {
            return List.of();
        }
        return sitting.commanded().stream()
                .filter(unit -> unit.isTroops() && unit.arm().fights())
                .map(unit -> Offer.of(
                                Offer.Kind.FORCE,
                                unit.profile().force(),
                                Names.capitalised(Names.words(unit.arm())) + " at…",
                                Command.of("dummy", unit.profile().force(), Names.id(unit.arm())))
                        .under("Place a dummy")
                        .needingHex())
                .distinct()
                .toList();
    }
}
