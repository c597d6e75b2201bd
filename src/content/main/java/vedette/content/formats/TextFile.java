package vedette.content.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vedette.api.BadInput;

/**
 * A file's text, however it was saved. Every text format is decoded here.
 *
 * @param source where it came from, as error messages name it
 * @param text with plain line feeds and spaces, composed accents, and no byte-order mark
 */
public record TextFile(String source, String text) {
    private static final int MOST_MEGABYTES = 16;
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final Pattern LINE_END = Pattern.compile("\\r*\\n|[\\r\\x{85}\\x{2028}\\x{2029}]");
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}&&[^ ]]");
    private static final Pattern UNSEEN =
            Pattern.compile("[\\x{FEFF}\\x{200B}\\x{200E}\\x{200F}\\x{AD}\\f]|\\x1A\\n?\\z");
    private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Cc}\\x{FFFD}-\\x{FFFF}&&[^\\t\\n]]");
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*$");
    private static final Pattern ENDING = Pattern.compile("(?i)(?<=.)(\\.(oob|scenario))?\\.[a-z]+$");

    public static TextFile read(Path path) {
        if (Files.isDirectory(path)) {
            throw new BadInput(path + ": this is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
            if (bytes.length > MOST_MEGABYTES << 20) {
                throw new BadInput(path + ": the file is larger than the limit of " + MOST_MEGABYTES + " MB");
            }
            return decode(bytes, path.toString());
        } catch (NoSuchFileException e) {
            throw new BadInput(path + ": there is no such file", e);
        } catch (AccessDeniedException e) {
            throw new BadInput(path + ": you have no permission to read the file", e);
        } catch (IOException e) {
            throw new BadInput(path + ": the file cannot be read: " + e.getMessage(), e);
        }
    }

    /** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and with any line ends. */
    public static TextFile decode(byte[] bytes, String source) {
        String text = wideCharset(bytes).map(wide -> new String(bytes, wide)).orElseGet(() -> narrow(bytes));
        text = plain(text);
        Matcher stray = NOT_TEXT.matcher(text);
        if (stray.find()) {
            long line = text.substring(0, stray.end()).lines().count();
            throw new BadInput(source + ":" + line + ": this is not plain text; the file is damaged, or must be"
                    + " saved again as text (UTF-8)");
        }
        return new TextFile(source, text);
    }

    /** Any text with plain line feeds and spaces, and composed accents. */
    public static String plain(String text) {
        String spaced =
                ODD_SPACE.matcher(LINE_END.matcher(text).replaceAll("\n")).replaceAll(" ");
        return Normalizer.normalize(UNSEEN.matcher(spaced).replaceAll(""), Normalizer.Form.NFC);
    }

    /** A text with one space for each run of line breaks and control characters. */
    public static String oneLine(String text) {
        return BREAKS.matcher(text).replaceAll(" ").strip();
    }

    /** The text without the Markdown fence that may come with a paste. Every line keeps its number. */
    public String unfenced() {
        return FENCE.matcher(text).replaceAll("");
    }

    /** The file's name, without its folders. */
    public String name() {
        return source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
    }

    /** The name without its ending: {@code oob/gettysburg.oob.yaml} has the id {@code gettysburg}. */
    public String id() {
        return idOf(name());
    }

    static String idOf(String fileName) {
        return ENDING.matcher(fileName).replaceFirst("");
    }

    /** UTF-16 shows by its mark, or by the zero byte in its first character. */
    private static Optional<Charset> wideCharset(byte[] bytes) {
        if (bytes.length < 2) {
            return Optional.empty();
        }
        int first = Byte.toUnsignedInt(bytes[0]);
        int second = Byte.toUnsignedInt(bytes[1]);
        if ((first == 0xFE && second == 0xFF) || first == 0) {
            return Optional.of(StandardCharsets.UTF_16BE);
        }
        return (first == 0xFF && second == 0xFE) || second == 0
                ? Optional.of(StandardCharsets.UTF_16LE)
                : Optional.empty();
    }

    /** Any byte that is not UTF-8 is Windows-1252, so a file that two editors have saved reads well too. */
    private static String narrow(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
        while (utf8.decode(in, out, true).isError()) {
            out.put(new String(new byte[] {in.get()}, WINDOWS));
        }
        return out.flip().toString();
    }
}
