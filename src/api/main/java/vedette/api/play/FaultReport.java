package vedette.api.play;

import java.lang.module.ModuleDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a player may pass on about an unexpected failure. It has the kinds of exception and the lines of code, and never
 * an exception's message, which might name a hidden unit, a key or a file.
 */
public final class FaultReport {
    private static final int DEEPEST_CAUSE = 8;
    private static final int MOST_FRAMES = 40;

    private FaultReport() {}

    /** Such as "Vedette 1.2.3". */
    public static String version() {
        return "Vedette "
                + Optional.ofNullable(FaultReport.class.getModule().getDescriptor())
                        .flatMap(ModuleDescriptor::rawVersion)
                        .orElse("(unpackaged)");
    }

    public static String of(Throwable failure) {
        List<String> lines = new ArrayList<>(List.of(version() + ", Java " + Runtime.version() + ", "
                + System.getProperty("os.name") + " " + System.getProperty("os.arch")));
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(DEEPEST_CAUSE)
                .forEach(thrown -> {
                    lines.add(thrown.getClass().getName());
                    Stream.of(thrown.getStackTrace())
                            .limit(MOST_FRAMES)
                            .forEach(frame -> lines.add("  " + frame.getClassName() + "." + frame.getMethodName() + ":"
                                    + frame.getLineNumber()));
                });
        return String.join("\n", lines);
    }
}
