package vedette.options.cards;

import java.util.List;
import vedette.brigade.combat.Resupply;
import vedette.brigade.morale.Recovery;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Task;

/** Makes a seat active, after its approach march if this is its first sitting; or ends the turn. */
record Activation(String seat) implements Task {
    private static final Slice<Boolean> HAS_SAT = Slice.forOneTurn("time-cards.sat", Codec.FLAG);

    /** The start of a turn: the budget, the hands, and who goes first. */
    record Deal() implements Task {
        @Override
        public void run(Play play) {
            Schedule.Terms terms = play.policy(Schedule.POLICY).at(play.clock());
            String starter = Budget.find(play)
                    .map(last -> last.nextStarter(TimeCards.opponent(play, last.starter())))
                    .orElse(play.scenario().first());
            Budget.set(play, new Budget(terms.budget(), starter, 0, List.of()));
            play.scenario().seats().forEach(seat -> Hand.refill(play, seat.id(), terms.hand()));
            play.then(new Activation(starter));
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
        String other = TimeCards.opponent(play, seat);
        play.then(new Resupply(seat), new Resupply(other), new Recovery(seat), new Recovery(other));
        sit(play, other);
        sit(play, seat);
    }

    private static void sit(Play play, String seat) {
        if (play.get(HAS_SAT, seat).isEmpty()) {
            play.put(HAS_SAT, seat, true, Audience.EVERYONE);
            play.then(new ApproachMarch(seat));
        }
    }
}
