package vedette.options.cards;

import java.util.List;
import java.util.Optional;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.brigade.movement.MovementPhase;
import vedette.brigade.movement.Zones;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;

/** A side's free move, once a turn, for its leaders and for whatever keeps well away from the enemy. */
record ApproachMarch(String seat) implements MovementPhase {
    private static final int CLEARANCE = 6;

    @Override
    public String title(Sitting sitting) {
        return "Approach march";
    }

    @Override
    public String instruction(Sitting sitting) {
        return "At no cost, move leaders and any piece that stays more than " + CLEARANCE
                + " hexes from the enemy you have identified. What moves now cannot move by card. Then choose Done.";
    }

    @Override
    public Optional<Refusal> bars(Situation known, Unit unit) {
        return tooNear(known, unit)
                .map(enemy -> new Refusal(
                        TimeCards.ID,
                        unit.name() + " is within " + CLEARANCE + " hexes of " + describe(known, enemy)
                                + ", so it moves only by a card."));
    }

    @Override
    public Optional<Refusal> barsPlace(Situation known, Unit after) {
        return tooNear(known, after)
                .map(enemy -> new Refusal(
                        TimeCards.ID,
                        "An approach march stays more than " + CLEARANCE + " hexes from " + describe(known, enemy)
                                + "."));
    }

    @Override
    public boolean halts(Situation known, Unit after) {
        return !after.arm().isStaff() && (tooNear(known, after).isPresent() || Zones.touchEnemy(known, after));
    }

    @Override
    public boolean suggestsWaiting() {
        return true;
    }

    @Override
    public void afterwards(Play play) {
        for (Unit unit : play.units()) {
            if (unit.isInPlay()
                    && unit.seat().equals(seat)
                    && Exertion.of(play, unit).moved()) {
                Exertion.change(play, unit, exertion -> exertion.finishing("has made its approach march in this turn"));
            }
        }
    }

    private static Optional<Contact> tooNear(Situation known, Unit unit) {
        List<Hex> hexes = unit.position().hexes();
        if (!unit.arm().isStaff()
                && hexes.stream()
                        .anyMatch(hex -> known.board()
                                .anyNear(
                                        hex,
                                        CLEARANCE,
                                        piece -> piece instanceof Contact enemy && enemy.isIdentified()))) {
            for (Contact contact : known.contacts()) {
                for (Hex hex : hexes) {
                    if (hex.distanceTo(contact.hex()) <= CLEARANCE && contact.isIdentified()) {
                        return Optional.of(contact);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static String describe(Situation known, Contact enemy) {
        return enemy.label() + " at " + known.map().label(enemy.hex());
    }
}
