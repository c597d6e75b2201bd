package vedette.host.export.sheets;

import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.Closeable;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;

/** One page to draw on, measured in points from its top left corner. */
final class PdfPage implements Closeable {
    /** As narrow as A4 and as short as Letter, so that it prints on either at full size. */
    static final float WIDTH = 595;

    static final float HEIGHT = 792;

    /** The kinds of lettering. */
    enum Lettering {
        TITLE(18, "#23211d", true),
        HEADING(10.5f, "#23211d", true),
        PLAIN(8.5f, "#23211d", false),
        STRONG(8.5f, "#23211d", true),
        SMALL(7.5f, "#55514a", false),
        MARK(7.5f, "#b3231a", true),
        TAG(BoxShapes.TAG_SIZE, "#23211d", true);

        private final float size;
        private final String colour;
        private final boolean bold;

        Lettering(float size, String colour, boolean bold) {
            this.size = size;
            this.colour = colour;
            this.bold = bold;
        }
    }

    /** The font has one weight, so bold letters are outlined by this part of their size. */
    private static final float BOLDNESS = 0.03f;

    /** How far, in points, the outline of a letter may stray from its curves. */
    private static final double FLATNESS = 0.02;

    private final PDPageContentStream content;
    private final PdfFile file;

    PdfPage(PdfFile file) throws IOException {
        PDPage page = new PDPage(new PDRectangle(WIDTH, HEIGHT));
        file.document.addPage(page);
        content = new PDPageContentStream(file.document, page);
        content.setLineCapStyle(2);
        this.file = file;
    }

    /** Writes one line, in smaller letters if it would overrun its room, and gives the width that it took. */
    float write(String text, Lettering lettering, float x, float baseline, float room) throws IOException {
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("\\s", " ");
        float natural = width(composed, lettering);
        float size = natural > room ? lettering.size * room / natural : lettering.size;
        content.setNonStrokingColor(colour(lettering.colour));
        content.setStrokingColor(colour(lettering.colour));
        content.setLineWidth(size * BOLDNESS);
        Optional<TextLayout> shaped = file.shaped(composed);
        if (shaped.isPresent()) {
            fill(shaped.get()
                    .getOutline(null)
                    .getPathIterator(
                            new AffineTransform(size / PdfFile.EM, 0, 0, -size / PdfFile.EM, x, HEIGHT - baseline),
                            FLATNESS));
        } else {
            content.beginText();
            content.setRenderingMode(lettering.bold ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
            content.setFont(file.font, size);
            content.newLineAtOffset(x, HEIGHT - baseline);
            content.showText(file.printable(composed));
            content.endText();
        }
        return Math.min(natural, room);
    }

    /** Breaks a text at its spaces into lines that fit. */
    List<String> wrapped(String text, Lettering lettering, float room) throws IOException {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split("\\s", -1)) {
            String longer = line.isEmpty() ? word : line + " " + word;
            boolean fits = line.isEmpty() || width(longer, lettering) <= room;
            if (!fits) {
                lines.add(line);
            }
            line = fits ? longer : word;
        }
        lines.add(line);
        return lines;
    }

    void draw(BoxShapes figure, float x, float top) throws IOException {
        for (BoxShapes.Tag tag : figure.tags()) {
            write(tag.text(), Lettering.TAG, x + tag.x(), top + tag.y(), WIDTH);
        }
        for (BoxShapes.Pen pen : BoxShapes.Pen.values()) {
            List<BoxShapes.Line> lines =
                    figure.lines().stream().filter(line -> line.pen() == pen).toList();
            if (!lines.isEmpty()) {
                content.setStrokingColor(colour(pen.colour));
                content.setLineWidth(pen.width);
                for (BoxShapes.Line line : lines) {
                    content.moveTo(x + line.fromX(), HEIGHT - top - line.fromY());
                    content.lineTo(x + line.toX(), HEIGHT - top - line.toY());
                }
                content.stroke();
            }
        }
    }

    void rule(float x, float y, float length) throws IOException {
        draw(BoxShapes.line(length), x, y);
    }

    @Override
    public void close() throws IOException {
        content.close();
    }

    private float width(String text, Lettering lettering) throws IOException {
        return file.width(text) * lettering.size / PdfFile.EM;
    }

    private void fill(PathIterator outline) throws IOException {
        float[] point = new float[6];
        for (; !outline.isDone(); outline.next()) {
            switch (outline.currentSegment(point)) {
                case PathIterator.SEG_MOVETO -> content.moveTo(point[0], point[1]);
                case PathIterator.SEG_LINETO -> content.lineTo(point[0], point[1]);
                default -> content.closePath();
            }
        }
        content.fill();
    }

    private static PDColor colour(String rgb) {
        byte[] parts = HexFormat.of().parseHex(rgb.substring(1));
        float[] levels = new float[parts.length];
        for (int i = 0; i < parts.length; i++) {
            levels[i] = Byte.toUnsignedInt(parts[i]) / 255f;
        }
        return new PDColor(levels, PDDeviceRGB.INSTANCE);
    }
}
