package vedette.brigade.sequence;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import vedette.api.command.Click;
import vedette.api.command.Command;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.brigade.combat.Aim;
import vedette.brigade.combat.FirePlan;
import vedette.brigade.combat.Volley;
import vedette.brigade.turn.Phase;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;

/** A phase in which each hex fires its small arms once and its guns once, and each target is fired on once. */
sealed interface FirePhase extends Phase {
    /** The batteries that have fired and the hexes that have been fired on. */
    List<String> spent();

    /** The shares of split fire that are still to be fired. */
    List<HeldShare> held();

    FirePhase spending(List<String> all, List<HeldShare> waiting);

    /** Whether a side's pieces may be fired on in this phase. */
    boolean mayHit(String side);

    /** Why a stand may not fire at a hex in this phase, if it may not. */
    default Optional<Refusal> bars(Situation known, Stand stand, Hex target) {
        if (spent().contains(Volley.battery(stand))) {
            return Refusal.of("fire", stand.label() + "'s hex has already fired in this phase.");
        }
        if (spent().contains(target.toString())) {
            return Refusal.of(
                    "fire",
                    known.map().label(target) + " has been fired on in this phase: all fire at one hex goes together.");
        }
        return known.board().enemiesAt(stand.side(), target).stream().allMatch(piece -> mayHit(piece.side()))
                ? Optional.empty()
                : Refusal.of(AlternatingTurns.ID, "Defensive fire is only at the side that has just moved.");
    }

    default Predicate<Hex> openTo(Situation known, Stand stand) {
        return hex -> bars(known, stand, hex).isEmpty();
    }

    @Override
    default void end(Play play) {
        HeldShare.plan(play.knownTo(seat()), held()).carryOut(play, Set.of());
    }

    @Override
    default Preview ending(Sitting sitting) {
        FirePlan plan = HeldShare.plan(sitting, held());
        return plan.isEmpty() ? Phase.super.ending(sitting) : plan.preview(sitting, "The rest of the split fire");
    }

    @Override
    default String doneLabel() {
        return "Cease fire";
    }

    @Override
    default Command idle() {
        return VolleyVerb.COMMAND;
    }

    @Override
    default boolean isMadeWithAllies() {
        return true;
    }

    @Override
    default Click click() {
        return Click.FIRE;
    }

    @Override
    default String instruction(Sitting sitting) {
        if (sitting.commanded().stream()
                .flatMap(unit -> unit.stands().stream())
                .noneMatch(stand -> Aim.targets(sitting, stand).stream().anyMatch(openTo(sitting, stand)))) {
            return "No unit of yours has a shot left. Choose Cease fire.";
        }
        return "Select a unit and click its target, or let every unit fire by its standing fire.";
    }

    /** Fire at the side that has just moved. */
    record Defensive(String seat, String against, List<String> spent, List<HeldShare> held) implements FirePhase {
        @Override
        public FirePhase spending(List<String> all, List<HeldShare> waiting) {
            return new Defensive(seat, against, all, waiting);
        }

        @Override
        public boolean mayHit(String side) {
            return side.equals(against);
        }

        @Override
        public boolean isInterjection() {
            return true;
        }

        @Override
        public boolean isOwnTurn() {
            return false;
        }

        @Override
        public String title(Sitting sitting) {
            return "Defensive fire";
        }
    }

    /** Fire by the seat that has just moved. */
    record Offensive(String seat, List<String> spent, List<HeldShare> held) implements FirePhase {
        @Override
        public FirePhase spending(List<String> all, List<HeldShare> waiting) {
            return new Offensive(seat, all, waiting);
        }

        @Override
        public boolean mayHit(String side) {
            return true;
        }

        @Override
        public String title(Sitting sitting) {
            return "Your fire";
        }
    }
}
