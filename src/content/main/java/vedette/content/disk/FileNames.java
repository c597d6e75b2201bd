package vedette.content.disk;

import java.io.File;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The names that Windows keeps for devices, with any ending: {@code con.battle} is the console there. */
public final class FileNames {
    private static final Pattern DEVICE = Pattern.compile("(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(?=\\.|$)");
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private FileNames() {}

    /** The name under which this system can keep a file that is named for an id. */
    public static String usable(String name) {
        return WINDOWS ? onWindows(name) : name;
    }

    /** The name from which {@link #usable} made one, on any system. */
    public static String meant(String stem) {
        String shorter = stem.replaceFirst("_$", "");
        return onWindows(shorter).equals(stem) ? shorter : stem;
    }

    static String onWindows(String name) {
        return DEVICE.matcher(name).replaceFirst("$0_");
    }

    static void check(Path file) throws FileSystemException {
        String name = String.valueOf(file.getFileName());
        if (!usable(name).equals(name)) {
            throw new FileSystemException(file.toString(), null, "Windows keeps that name for a device");
        }
    }
}
