import org.jspecify.annotations.NullMarked;

/** The base game, and the points at which optional rules extend it. */
@NullMarked
@SuppressWarnings("module")
module vedette.brigade {
    requires transitive vedette.engine;
}
