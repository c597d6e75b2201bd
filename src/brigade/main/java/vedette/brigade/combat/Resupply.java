package vedette.brigade.combat;

import vedette.api.army.Arm;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Task;

/** Cures the low ammunition of a seat's brigades that have a wagon near. Rulebook: Fire. */
public record Resupply(String seat) implements Task {
    private static final int WAGON_REACH = 2;

    @Override
    public boolean isForeseeable() {
        return true;
    }

    @Override
    public void run(Play play) {
        for (Unit unit : play.units()) {
            if (unit.isOnMap()
                    && unit.seat().equals(seat)
                    && unit.condition().lowOnAmmunition()
                    && hasWagon(play, unit)) {
                play.update(unit.with(unit.condition().withLowAmmunition(false)));
                play.tell(
                        Audience.side(unit.side()),
                        News.report("fire", unit.name() + " is resupplied.").at(unit.hex()));
            }
        }
    }

    private static boolean hasWagon(Play play, Unit unit) {
        return play.board().stands().stream()
                .filter(stand -> stand.isTroops()
                        && stand.unit().arm() == Arm.WAGON
                        && stand.side().equals(unit.side()))
                .anyMatch(wagon ->
                        unit.position().hexes().stream().anyMatch(hex -> hex.distanceTo(wagon.hex()) <= WAGON_REACH));
    }
}
