package vedette.brigade.extension;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.map.Hex;
import vedette.engine.piece.Stand;

/**
 * What one stand brings to a shot.
 *
 * @param most the points of level, or the gun points, that its hex may fire
 * @param rate fire points for each of those
 * @param remarks why it is not the usual. Both sides read them in the working of the shot
 */
public record Firepower(Stand firer, Hex target, int most, Fraction rate, List<String> remarks) {
    public Firepower {
        remarks = List.copyOf(remarks);
    }

    public boolean isGuns() {
        return firer.unit().arm() == Arm.ARTILLERY;
    }

    public int range() {
        return firer.hex().distanceTo(target);
    }

    public Firepower halved(String remark) {
        return atRate(rate.times(Fraction.HALF), remark);
    }

    public Firepower atRate(Fraction changed, String remark) {
        return new Firepower(firer, target, most, changed, with(remark));
    }

    public Firepower limitedTo(int limit, String remark) {
        return new Firepower(firer, target, Math.min(most, limit), rate, with(remark));
    }

    private List<String> with(String remark) {
        return Stream.concat(remarks.stream(), Stream.of(remark)).toList();
    }
}
