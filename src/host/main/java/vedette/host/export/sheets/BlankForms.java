package vedette.host.export.sheets;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.sheet.LetterRow;
import vedette.api.sheet.SlipRow;

/** Forms to cut apart and fill in by hand, a page of each kind. */
public final class BlankForms {
    private static final float MARGIN = 36;
    private static final float PADDING = 12;
    private static final float LINE = 21;

    /** A field to write in. One with choices has a box before each, and the last of the others has the spare lines. */
    private record Field(String label, List<String> choices) {
        Field(String label, String... choices) {
            this(label, List.of(choices));
        }
    }

    private record Blank(String title, int across, int down, List<Field> fields) {}

    private static final List<Blank> FORMS = List.of(
            new Blank(
                    "Slip",
                    3,
                    6,
                    List.of(
                            new Field("To"),
                            new Field("About"),
                            new Field(
                                    "",
                                    Stream.of(SlipRow.Word.values())
                                            .map(SlipRow.Word::text)
                                            .toList()))),
            new Blank(
                    "Secret orders",
                    1,
                    3,
                    List.of(
                            new Field("To"),
                            new Field("You are", "Union", "Confederate"),
                            new Field("You are to", words(LetterRow.Errand.values())),
                            new Field("Scored on"),
                            new Field("Orders"))),
            new Blank(
                    "Order",
                    2,
                    3,
                    List.of(
                            new Field("From"),
                            new Field("To"),
                            new Field("Time"),
                            new Field("How", "Written", "Oral", "In person"),
                            new Field("Task", "Move", "Defend", "Attack"),
                            new Field("Goal"))),
            new Blank(
                    "Op sheet",
                    1,
                    2,
                    List.of(
                            new Field("No., and time"),
                            new Field("Forces"),
                            new Field("Mission", "Move", "Hasty defence", "Attack", "Prepared defence"),
                            new Field("Objective"),
                            new Field("Route"),
                            new Field("Assembly"),
                            new Field("Start"),
                            new Field("Words"))),
            new Blank(
                    "Message",
                    2,
                    3,
                    List.of(
                            new Field("From, and time"),
                            new Field("About", "The enemy", "Our own"),
                            new Field("Place"),
                            new Field("Arm", "Infantry", "Cavalry", "Guns"),
                            new Field("Strength, and heading"),
                            new Field("Words"))),
            new Blank("Marker register", 3, 1, List.of(new Field("No., and what it is"))));

    private BlankForms() {}

    public static byte[] pdf() {
        return PdfFile.of("Blank forms", none -> {}, file -> {
            for (Blank form : FORMS) {
                try (PdfPage page = new PdfPage(file)) {
                    float width = (PdfPage.WIDTH - 2 * MARGIN) / form.across();
                    float height = (PdfPage.HEIGHT - 2 * MARGIN) / form.down();
                    for (int place = 0; place < form.across() * form.down(); place++) {
                        int row = place / form.across();
                        print(
                                page,
                                form,
                                MARGIN + (place % form.across()) * width,
                                MARGIN + row * height,
                                width,
                                height);
                    }
                }
            }
        });
    }

    private static List<String> words(Enum<?>[] constants) {
        return Stream.of(constants)
                .map(constant -> Names.capitalised(Names.words(constant)))
                .toList();
    }

    private static void print(PdfPage page, Blank form, float left, float top, float width, float height)
            throws IOException {
        float start = left + PADDING;
        float room = width - 2 * PADDING;
        page.draw(BoxShapes.frame(width, height), left, top);
        page.write(form.title(), PdfPage.Lettering.HEADING, start, top + LINE, room);
        float y = top + 2 * LINE;
        for (Field field : form.fields()) {
            float x = start
                    + (field.label().isEmpty()
                            ? 0
                            : page.write(field.label(), PdfPage.Lettering.SMALL, start, y, room) + PADDING / 2);
            if (field.choices().isEmpty()) {
                page.rule(x, y + 1, start + room - x);
            }
            for (String choice : field.choices()) {
                page.draw(BoxShapes.frame(7, 7), x, y - 7);
                x += PADDING + page.write(choice, PdfPage.Lettering.PLAIN, x + PADDING - 1, y, room) + PADDING;
            }
            y += LINE;
        }
        for (;
                y < top + height - PADDING
                        && form.fields().get(form.fields().size() - 1).choices().isEmpty();
                y += LINE) {
            page.rule(start, y + 1, room);
        }
    }
}
