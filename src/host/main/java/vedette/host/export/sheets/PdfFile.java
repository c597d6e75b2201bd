package vedette.host.export.sheets;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.text.Bidi;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** A PDF that is being made, and the means to letter it in any script. */
final class PdfFile {
    /** Liberation Sans, which comes with PDFBox and covers the Latin, Greek and Cyrillic alphabets. */
    private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

    /** The size of a font's own units. */
    static final int EM = 1000;

    /** What fills the pages. */
    interface Content {
        void print(PdfFile file) throws IOException;
    }

    final PDDocument document;
    final PDType0Font font;
    private final Consumer<String> unprinted;

    private PdfFile(PDDocument document, PDType0Font font, Consumer<String> unprinted) {
        this.document = document;
        this.font = font;
        this.unprinted = unprinted;
    }

    /** {@code unprinted} hears of each text with a letter that no font of this computer has. */
    static byte[] of(String title, Consumer<String> unprinted, Content content) {
        try (PDDocument document = new PDDocument();
                InputStream file = Objects.requireNonNull(PDDocument.class.getResourceAsStream(FONT), FONT)) {
            document.getDocumentInformation().setTitle(title);
            // PDFBox would otherwise take the id from the clock.
            document.setDocumentId(0L);
            content.print(new PdfFile(document, PDType0Font.load(document, file), unprinted));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new IllegalStateException("A PDF could not be made in memory", e);
        }
    }

    /** A text that our font cannot set, as the system's fonts join and order its letters, if they have them all. */
    Optional<TextLayout> shaped(String text) {
        if (text.codePoints().allMatch(this::has) && !Bidi.requiresBidi(text.toCharArray(), 0, text.length())) {
            return Optional.empty();
        }
        return Optional.of(new Font(Font.SANS_SERIF, Font.PLAIN, EM))
                .filter(system -> system.canDisplayUpTo(text) < 0)
                .map(system -> new TextLayout(text, system, new FontRenderContext(null, true, true)));
    }

    /** The width of a text, in the font's units. */
    float width(String text) throws IOException {
        Optional<TextLayout> shaped = shaped(text);
        return shaped.isPresent() ? shaped.get().getAdvance() : font.getStringWidth(withGaps(text));
    }

    /** A text for our font, in which a letter that it lacks is a question mark. That is reported. */
    String printable(String text) {
        String printable = withGaps(text);
        if (!printable.equals(text)) {
            unprinted.accept(text);
        }
        return printable;
    }

    private String withGaps(String text) {
        return text.codePoints()
                .mapToObj(letter -> has(letter) ? Character.toString(letter) : "?")
                .collect(Collectors.joining());
    }

    private boolean has(int letter) {
        return font.getCmapLookup().getGlyphId(letter) != 0;
    }
}
