package vedette.app.cli;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;

/** The two output streams. */
public record Console(PrintWriter out, PrintWriter err) {
    public Console(OutputStream out, OutputStream err, Charset charset) {
        this(new PrintWriter(out, false, charset), new PrintWriter(err, false, charset));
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
