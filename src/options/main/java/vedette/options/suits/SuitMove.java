package vedette.options.suits;

import vedette.api.Names;
import vedette.api.command.Click;
import vedette.brigade.combat.PassingFire;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.MovementPhase;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;

/** A player's one sitting for a card: he moves, and orders the fire and the charges that follow. */
record SuitMove(String seat) implements MovementPhase {
    @Override
    public String title(Sitting sitting) {
        return Names.capitalised(Names.words(Suit.of(sitting.scenario(), seat))) + " move";
    }

    @Override
    public String instruction(Sitting sitting) {
        return "Move, and order any fire or charge. Those are carried out when the suit has moved and has been fired on. Then choose Done.";
    }

    @Override
    public boolean suggestsWaiting() {
        return true;
    }

    @Override
    public boolean isPlannedInLine() {
        return true;
    }

    @Override
    public boolean allowsCloseCombat() {
        return true;
    }

    @Override
    public Click click() {
        return Click.FIRE;
    }

    @Override
    public void strode(Play play, Stride stride) {
        PassingFire.note(play, stride);
    }
}
