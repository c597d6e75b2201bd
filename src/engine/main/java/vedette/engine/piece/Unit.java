package vedette.engine.piece;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.army.UnitProfile;
import vedette.api.map.Hex;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;

/**
 * A counter as it truly is. Only the umpire and its own side ever hold one; an enemy holds a {@link Contact}.
 *
 * @param seat the seat that commands it
 * @param decoy whether it is a dummy, which has no strength, takes no room and holds no ground
 */
public record Unit(
        UnitProfile profile, String seat, boolean decoy, Presence presence, Position position, Condition condition) {
    public static final Slice<Unit> SLICE = Slice.lasting("unit", Codec.ofRecord(MethodHandles.lookup(), Unit.class));

    public String id() {
        return profile.id();
    }

    public String name() {
        return profile.name();
    }

    public String side() {
        return profile.side();
    }

    public Arm arm() {
        return profile.arm();
    }

    public Hex hex() {
        return position.hex();
    }

    public Formation formation() {
        return position.formation();
    }

    public MoraleState morale() {
        return condition.morale();
    }

    public boolean isOnMap() {
        return presence == Presence.ON_MAP;
    }

    /** Whether it is on the map or may enter it. */
    public boolean isInPlay() {
        return presence == Presence.ON_MAP || presence == Presence.WAITING;
    }

    /** Whether it has left the game, rather than being on the map or still to come. */
    public boolean isGone() {
        return presence == Presence.GONE;
    }

    /** Whether it is a body of men, guns or wagons: neither a dummy nor a leader. */
    public boolean isTroops() {
        return !decoy && !arm().isStaff();
    }

    /** The strength points, or gun points, that are still with it. */
    public int strength() {
        return profile.strength() - condition.casualties() - condition.stragglers();
    }

    /** Its fire level in points, or its gun points. A wagon counts as an A and a train as AAA. */
    public int level() {
        if (!isTroops()) {
            return 0;
        }
        return switch (arm()) {
            case WAGON -> FireLevel.A;
            case TRAIN -> 3 * FireLevel.A;
            case ARTILLERY -> strength();
            default -> profile.fireLevel(strength());
        };
    }

    public boolean isWrecked() {
        return !decoy && arm().isBrigade() && profile.strength() - strength() >= profile.wreckedAt();
    }

    /** Its part in each hex that it fills, its own hex first. Off the map it has none. */
    public List<Stand> stands() {
        List<Stand> stands = new ArrayList<>(position.hexes().size());
        addStandsTo(stands);
        return Collections.unmodifiableList(stands);
    }

    /** What a column has not yet paid out along the road is still in its last hex. */
    void addStandsTo(List<Stand> stands) {
        if (!isOnMap()) {
            return;
        }
        List<Hex> hexes = position.hexes();
        int level = level();
        List<Integer> shares = position.isExtended() ? FireLevel.shared(level, hexes.size()) : List.of();
        for (int index = 0; index < hexes.size(); index++) {
            int inColumn = index < hexes.size() - 1 ? position.perHex() : level - index * position.perHex();
            stands.add(new Stand(this, index, hexes.get(index), shares.isEmpty() ? inColumn : shares.get(index)));
        }
    }

    /** In a new position, less any hexes at its end that it is too small to fill. */
    public Unit with(Position changed) {
        int share = Math.max(1, changed.perHex());
        int most = Math.max(1, (level() + share - 1) / share);
        Position fitted = changed.hexes().size() > most
                ? changed.alongRoad(changed.hexes().subList(0, most), changed.perHex())
                : changed;
        return new Unit(profile, seat, decoy, presence, fitted, condition);
    }

    public Unit with(Condition changed) {
        return new Unit(profile, seat, decoy, presence, position, changed).with(position);
    }

    public Unit with(Presence changed) {
        return new Unit(profile, seat, decoy, changed, position, condition);
    }
}
