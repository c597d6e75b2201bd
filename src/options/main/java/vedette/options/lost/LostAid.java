package vedette.options.lost;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.command.Preview;
import vedette.api.command.Question;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Adjustment;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** {@code chit UNIT} and {@code lost UNIT [division] [corps]}, in a game of sheets. The answer is in inches. */
record LostAid(LostRoll lostRoll) {
    private static final String HEADING = "The woods";

    void install(Installer book) {
        new Aid(HEADING, "A unit earns a chit", "chit")
                .install(book, LostAid::chit, truth -> List.of(Ask.unit("Unit", truth, arm -> !arm.isStaff())));
        new Aid(HEADING, "Roll for getting lost", "lost")
                .installRolling(
                        book,
                        this::roll,
                        truth -> List.of(
                                Ask.units("Unit", truth, unit -> unit.isInPlay() && Chits.of(truth, unit) > 0),
                                Question.tick("Its division's leader is attached", Names.id(Force.Echelon.DIVISION)),
                                Question.tick("Its corps's leader is attached", Names.id(Force.Echelon.CORPS))));
    }

    private static Verdict<Unit> unit(Words words) {
        return Aid.unit(words, arm -> !arm.isStaff(), "a brigade, guns or a wagon");
    }

    private static Verdict<Intent> chit(Situation truth, Words words) {
        return unit(words).then(unit -> {
            int chits = Chits.of(truth, unit) + 1;
            String text = unit.name() + " earns a chit in the woods, and has " + chits;
            return Intent.allow(text, play -> {
                Chits.set(play, unit, chits);
                play.tell(Audience.side(unit.side()), News.report(LostInWoods.ID, text + "."));
            });
        });
    }

    private Verdict<Intent> roll(Situation truth, Words words) {
        return unit(words).then(unit -> {
            Set<Force.Echelon> led =
                    Aid.ticks(words, List.of(Names.id(Force.Echelon.DIVISION), Names.id(Force.Echelon.CORPS))).stream()
                            .flatMap(word -> Names.constant(Force.Echelon.class, word).stream())
                            .collect(Collectors.toSet());
            List<Adjustment> modifiers = lostRoll.modifiers(unit, Chits.of(truth, unit), led);
            return Chits.of(truth, unit) == 0
                    ? Verdict.refuse(LostInWoods.ID, unit.name() + " has no chits, and does not roll.")
                    : Intent.allow(
                            () -> Preview.of(
                                    unit.name() + " rolls d10" + LostRoll.inWords(modifiers),
                                    new Reason("Lost", lostRoll.risk(modifiers) + " times in " + LostRoll.DIE)),
                            play -> lostRoll.roll(play, unit, modifiers, mishap -> inInches(play, unit, mishap))
                                    .ifPresent(working -> play.tell(
                                            Audience.side(unit.side()),
                                            News.report(LostInWoods.ID, unit.name() + " is lost in the woods.")
                                                    .because(working))));
        });
    }

    private static String inInches(Play play, Unit unit, LostTable.Mishap mishap) {
        String back = "back " + Names.counted(LostRoll.inches(play, unit, mishap.cut(), "lost-cut"), "inch", "inches");
        Optional<TruePlace.Hand> hand = mishap.drift().isNone() ? Optional.empty() : LostRoll.hand(play, unit);
        return back
                + hand.map(way -> ", " + Names.words(way) + " "
                                + Names.counted(
                                        LostRoll.inches(play, unit, mishap.drift(), "lost-drift"), "inch", "inches"))
                        .orElse(", no drift");
    }
}
