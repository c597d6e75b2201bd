package vedette.brigade.sequence;

import java.util.List;
import java.util.Optional;
import vedette.api.command.Command;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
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

    FirePhase spending(List<String> all);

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

    @Override
    default void end(Play play) {}

    @Override
    default String doneLabel() {
        return "Cease fire";
    }

    @Override
    default Command idle() {
        return Volleys.COMMAND;
    }

    @Override
    default String instruction(Sitting sitting) {
        return "Select a unit and click its target, or let every unit fire by its standing fire.";
    }

    /** Fire at the side that has just moved. */
    record Defensive(String seat, String against, List<String> spent) implements FirePhase {
        @Override
        public FirePhase spending(List<String> all) {
            return new Defensive(seat, against, all);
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
    record Offensive(String seat, List<String> spent) implements FirePhase {
        @Override
        public FirePhase spending(List<String> all) {
            return new Offensive(seat, all);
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
