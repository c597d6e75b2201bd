package vedette.engine.piece;

import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.map.Facing;

/** What anyone can see of an unconcealed unit's bearing. */
public record Pose(Formation formation, Facing facing, MoraleState morale) {
    public boolean canFire() {
        return formation.fires() && morale != MoraleState.ROUTED;
    }
}
