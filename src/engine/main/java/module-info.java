import org.jspecify.annotations.NullMarked;

/** The referee, and the contract that rules are written to. */
@NullMarked
@SuppressWarnings("module")
module vedette.engine {
    requires transitive vedette.api;
    requires org.pcollections;
}
