import org.jspecify.annotations.NullMarked;

/** The optional rules. Nothing may depend on one, so nothing is exported. */
@NullMarked
@SuppressWarnings("module")
module vedette.options {
    requires vedette.brigade;
}
