package vedette.app.cli;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The two output streams, in UTF-8 whatever the locale. */
public record Console(PrintWriter out, PrintWriter err) {
    public Console(OutputStream out, OutputStream err) {
        this(new PrintWriter(out, false, StandardCharsets.UTF_8), new PrintWriter(err, false, StandardCharsets.UTF_8));
    }

    void print(List<String> lines) {
        lines.forEach(line -> out.println(printable(line)));
    }

    void complain(List<String> lines) {
        lines.forEach(line -> err.println(printable(line)));
    }

    /** Names come from other people's files, and must not carry control codes to a terminal. */
    private static String printable(String line) {
        return line.replaceAll("[\\p{Cc}&&[^\\t\\n]]", "?");
    }
}
