package vedette.brigade.sequence;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Setting;
import vedette.brigade.combat.PassingFire;
import vedette.brigade.combat.Resupply;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Stride;
import vedette.brigade.morale.Recovery;
import vedette.brigade.movement.MovementPhase;
import vedette.brigade.turn.Exertion;
import vedette.brigade.turn.TurnChapter;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Step;
import vedette.engine.rule.Task;

/** The classic sequence: each side in turn moves, is fired on, fires, and rallies. Rulebook: Alternating turns. */
public final class AlternatingTurns implements RuleModule {
    static final String ID = "alternating-turns";

    private record Round() implements Task {
        @Override
        public void run(Play play) {
            play.then(steps(play).toArray(Step[]::new));
        }

        /** A seat foresees as far as a side's last offensive fire. */
        static List<Step> unforeseen(Play play, List<Step> foreseen) {
            List<Step> steps = steps(play);
            return foreseen.get(foreseen.size() - 1) instanceof FirePhase.Offensive last
                    ? steps.subList(steps.indexOf(last.spending(List.of(), List.of())) + 1, steps.size())
                    : List.of();
        }

        private static List<Step> steps(Play play) {
            List<Seat> seats = new ArrayList<>(play.scenario().seats());
            Collections.rotate(
                    seats, -seats.indexOf(play.scenario().seat(play.scenario().first())));
            List<Step> steps = new ArrayList<>();
            // A side's players take each phase together, or its enemy would fire once for every one of them.
            for (String side : seats.stream().map(Seat::side).distinct().toList()) {
                List<String> own = seats.stream()
                        .filter(seat -> seat.side().equals(side))
                        .map(Seat::id)
                        .toList();
                own.forEach(seat -> steps.add(new Movement(seat)));
                own.forEach(seat -> steps.add(new Resupply(seat)));
                seats.stream()
                        .filter(other -> !other.side().equals(side))
                        .forEach(other -> steps.add(new FirePhase.Defensive(other.id(), side, List.of(), List.of())));
                own.forEach(seat -> steps.add(new FirePhase.Offensive(seat, List.of(), List.of())));
                own.forEach(seat -> steps.add(new Recovery(seat)));
            }
            return steps;
        }
    }

    private record Movement(String seat) implements MovementPhase {
        @Override
        public String title(Sitting sitting) {
            return "Movement and close combat";
        }

        @Override
        public String instruction(Sitting sitting) {
            return "Move any of your units, or charge an enemy next to a brigade. Then choose Done.";
        }

        @Override
        public boolean suggestsWaiting() {
            return true;
        }

        @Override
        public boolean isMadeWithAllies() {
            return true;
        }

        @Override
        public boolean allowsCloseCombat() {
            return true;
        }

        @Override
        public void strode(Play play, Stride stride) {
            PassingFire.note(play, stride);
        }

        @Override
        public void beforeCharge(Play play) {
            PassingFire.beforeFirePhase(play, unit -> true);
        }

        @Override
        public void afterwards(Play play) {
            PassingFire.beforeFirePhase(play, unit -> true);
        }
    }

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.SEQUENCE,
                        ID,
                        "Alternating turns",
                        "The classic sequence: one side moves everything, the other fires, then the first fires and rallies.")
                .atRevision(3);
    }

    @Override
    public List<Setting> settings(Scenario scenario) {
        return List.of(Setting.choice(
                "defence", "Defensive fire, until a player says otherwise", "ask", List.of("ask", "auto")));
    }

    @Override
    public void install(Installer book) {
        book.decide(Brigade.SEQUENCE, new Round());
        book.step(MethodHandles.lookup(), "round", Round.class);
        book.step(MethodHandles.lookup(), "movement", Movement.class);
        book.step(MethodHandles.lookup(), "defensive-fire", FirePhase.Defensive.class);
        book.step(MethodHandles.lookup(), "offensive-fire", FirePhase.Offensive.class);
        book.verb("fire", new FireVerb());
        book.add(Engine.NEXT_MOVE, (play, seat) -> {
            Exertion.renew(play, seat);
            play.then(new Movement(seat.id()));
        });
        book.verb(VolleyVerb.COMMAND.verb(), new VolleyVerb());
        DefendVerb.install(book);
        book.add(Engine.DEPUTIES, new FirePhaseDeputy());
        TurnChapter.beforeEndPhase(book, Round::unforeseen);
    }
}
