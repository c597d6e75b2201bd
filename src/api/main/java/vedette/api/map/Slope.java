package vedette.api.map;

/** A hexside that is harder to cross than its levels alone would make it. */
public enum Slope {
    STEEP,
    VERY_STEEP
}
