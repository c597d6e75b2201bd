package vedette.options.cards;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.command.Dispatch;
import vedette.api.fact.RuleFact;
import vedette.brigade.combat.Resupply;
import vedette.brigade.morale.Recovery;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Step;
import vedette.engine.rule.Task;

/** Makes a seat active, after its approach march if this is its first sitting; or ends the turn. */
record Activation(String seat) implements Task {
    private static final Slice<Boolean> HAS_SAT = Slice.forOneTurn("time-cards.sat", Codec.FLAG);

    /** The start of a turn: the budget, the hands, and who goes first. */
    record Deal() implements Task {
        @Override
        public void run(Play play) {
            play.then(new Activation(deal(play)));
        }

        /** Gives the seat that starts. */
        static String deal(Play play) {
            Schedule.Terms terms = Fronts.terms(play);
            if (!terms.equals(play.policy(Schedule.POLICY).at(play.clock()))) {
                play.tell(
                        Audience.EVERYONE,
                        News.of(
                                        Dispatch.Kind.CLOCK,
                                        TimeCards.ID,
                                        "The front is long: this turn has " + terms.budget()
                                                + " segments, and hands of " + terms.hand() + ".")
                                .stating(RuleFact.Other.BOOKKEEPING));
            }
            String starter = Budget.find(play)
                    .map(last -> last.nextStarter(Seniors.against(play, last.starter())))
                    .orElse(Seniors.of(play, play.scenario().first()));
            Budget.set(play, new Budget(terms.budget(), starter, 0, List.of(), 0));
            Seniors.all(play.scenario()).forEach(seat -> Hand.refill(play, seat.id(), terms.hand()));
            return starter;
        }
    }

    @Override
    public boolean isForeseeable() {
        return true;
    }

    @Override
    public void run(Play play) {
        if (!Budget.of(play).endsTheTurn()) {
            play.then(new CardChoice(seat));
            sit(play, seat);
            return;
        }
        String other = Seniors.against(play, seat);
        String second = Seniors.against(play, Budget.of(play).starter());
        if (Addition.OWED_SITTING.isOn(play) && play.get(HAS_SAT, second).isEmpty()) {
            Budget.set(play, Budget.of(play).owing());
            play.then(new Activation(second));
            return;
        }
        if (Addition.FIREFIGHT.isOn(play)) {
            Firefight.resolve(play);
        }
        List<String> everyone = Stream.of(seat, other)
                .flatMap(senior -> Seniors.colleagues(play.scenario(), senior).stream())
                .toList();
        play.then(Stream.<Step>concat(
                        everyone.stream().map(Resupply::new), everyone.stream().map(Recovery::new))
                .toArray(Step[]::new));
        sit(play, other);
        sit(play, seat);
    }

    private static void sit(Play play, String seat) {
        if (play.get(HAS_SAT, seat).isEmpty()) {
            play.put(HAS_SAT, seat, true, Audience.EVERYONE);
            play.then(Seniors.colleagues(play.scenario(), seat).stream()
                    .map(ApproachMarch::new)
                    .toArray(Step[]::new));
        }
    }

    /** What a seat cannot foresee: the combat that it is answering, and the recovery that follows the turn's resupply. */
    static List<Step> unforeseen(Play play, List<Step> foreseen) {
        if (foreseen.get(0) instanceof Answer answer) {
            return List.of(Combat.answeredBy(play, answer), new Activation(Seniors.of(play, answer.seat())));
        }
        return foreseen.stream()
                .flatMap(step ->
                        step instanceof Resupply last ? Stream.<Step>of(new Recovery(last.seat())) : Stream.empty())
                .toList();
    }
}
