package vedette.options.cards;

import java.util.Optional;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.brigade.movement.MovementPhase;
import vedette.brigade.movement.Zones;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;

/** A side's free move, once a turn, for its leaders and for whatever keeps well away from the enemy. */
record ApproachMarch(String seat) implements MovementPhase {
    private static final int CLEARANCE = 6;

    @Override
    public String title(Sitting sitting) {
        return Addition.APPROACH_MARCH.isOn(sitting) ? "Approach march" : "Before the cards";
    }

    @Override
    public String instruction(Sitting sitting) {
        if (!Addition.APPROACH_MARCH.isOn(sitting)) {
            return "Discard any cards that you do not want, and give any orders. Units move only by card. Then choose Done.";
        }
        return "At no cost, move leaders and any piece that stays more than " + CLEARANCE
                + " hexes from any enemy that you know can fire. What moves now cannot move by card. Then choose Done.";
    }

    @Override
    public Optional<Refusal> bars(Situation known, Unit unit) {
        if (!Addition.APPROACH_MARCH.isOn(known)) {
            return Refusal.of(TimeCards.ID, "In this game units move only by card.");
        }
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
    public boolean isMadeWithAllies() {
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

    private static Optional<Piece> tooNear(Situation known, Unit unit) {
        if (!unit.arm().isStaff()) {
            for (Hex hex : unit.position().hexes()) {
                Optional<Piece> enemy = known.board()
                        .findNear(hex, CLEARANCE, piece -> piece instanceof Contact contact && canFire(contact));
                if (enemy.isPresent()) {
                    return enemy;
                }
            }
        }
        return Optional.empty();
    }

    /** A marker that has been identified as a brigade or guns may be deployed, for all that is known. */
    private static boolean canFire(Contact contact) {
        return contact.pose()
                .map(pose -> contact.isTroops() && pose.canFire())
                .orElseGet(() ->
                        contact.notes().stream().anyMatch(note -> note.arm().fights()));
    }

    private static String describe(Situation known, Piece enemy) {
        return enemy.label() + " at " + known.map().label(enemy.hex());
    }
}
