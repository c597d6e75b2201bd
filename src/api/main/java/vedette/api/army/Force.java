package vedette.api.army;

/**
 * An army, corps or division.
 *
 * @param id one word, unique among an order of battle's forces, as commands name it: {@code Heth}
 * @param name as a roster heads it: "Heth's Division"
 * @param parent the id of the force above it; empty for an army
 * @param wreckedAt how many wrecked brigades wreck a division; 0 for more than half
 */
public record Force(String id, String name, String side, Echelon echelon, String parent, int wreckedAt) {
    /** An artillery reserve is a corps or a division that holds only guns. */
    public enum Echelon {
        ARMY,
        CORPS,
        DIVISION
    }
}
