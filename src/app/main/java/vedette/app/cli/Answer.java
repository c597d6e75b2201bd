package vedette.app.cli;

import java.util.List;
import java.util.function.Supplier;

/**
 * What a command has to say. Only the form that was asked for is made.
 *
 * @param failures why it was refused, or what a check found wrong; empty when all is well
 */
record Answer(Supplier<List<String>> text, Supplier<Object> json, List<String> failures) {
    Answer(Supplier<List<String>> text, Supplier<Object> json) {
        this(text, json, List.of());
    }
}
