package vedette.host.export.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.army.OrderOfBattle;
import vedette.api.play.SheetFormat;
import vedette.api.scenario.Scenario;
import vedette.api.view.Badge;
import vedette.api.view.Offers;
import vedette.api.view.RosterSheet;
import vedette.api.view.Score;
import vedette.api.view.SeatView;
import vedette.content.formats.Content;

class RosterSheetFileTest {
    private final List<String> unprinted = new ArrayList<>();

    private static final Scenario BATTLE =
            Content.bundle("gettysburg-mcpherson").scenario();

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", " =1+1", "\t=1+1", "＝1+1"})
    void aFormulaStaysTextInEveryCellOfACsv(String name) throws IOException {
        assertThat(csv(name).get(0))
                .containsEntry("name", "'" + name)
                .containsEntry("unit", "'" + name)
                .containsEntry("force", "'" + name)
                .containsEntry("status", "'" + name)
                .containsEntry("marks", "'" + name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<b>", "Krzyżanowski", "a,\"b\";=1\nc"})
    void aCsvKeepsOtherNamesAndTheFigures(String name) throws IOException {
        assertThat(csv(name).get(0))
                .containsEntry("name", name)
                .containsEntry("strength", "12")
                .containsEntry("casualties", "2")
                .containsEntry("stragglers", "1")
                .containsEntry("left", "9")
                .containsEntry("force tallies", "Rest 2½ of 8 h");
    }

    @Test
    void markupStaysTextInAWebPage() {
        assertThat(text(SheetFormat.HTML, "<b>&lt;", "=1+1"))
                .doesNotContain("<b>")
                .contains("<th scope=\"row\">&lt;b&gt;&amp;lt;</th>", "<th scope=\"row\">=1+1</th>");
    }

    @Test
    void aPdfPrintsEveryNameInsideBothPapers() throws IOException {
        List<String> names = Stream.concat(
                        Stream.of("=1+1", "<b>", "Krzyżanowski", "W".repeat(90), "\u0378\u0379", "שלום"),
                        IntStream.range(100, 200).mapToObj(number -> "Unit" + number))
                .toList();
        List<TextPosition> letters = new ArrayList<>();
        PDFTextStripper reader = new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition letter) {
                letters.add(letter);
                super.processTextPosition(letter);
            }
        };
        try (PDDocument pdf =
                Loader.loadPDF(RosterSheetFile.of(BATTLE, view(names), SheetFormat.PDF, unprinted::add))) {
            assertThat(reader.getText(pdf))
                    .contains(names.subList(6, 106))
                    .contains("=1+1", "<b>", "Krzyżanowski", "??");
            assertThat(pdf.getPages())
                    .hasSizeGreaterThan(2)
                    .extracting(PDPage::getMediaBox)
                    .allSatisfy(box -> {
                        assertThat(box.getWidth()).isLessThanOrEqualTo(PDRectangle.A4.getWidth());
                        assertThat(box.getHeight()).isLessThanOrEqualTo(PDRectangle.LETTER.getHeight());
                    });
        }
        assertThat(unprinted).contains("\u0378\u0379").doesNotContain("Krzyżanowski");
        assertThat(letters)
                .allMatch(letter -> letter.getFont().isEmbedded())
                .allMatch(letter -> letter.getX() >= 36 && letter.getEndX() <= PdfPage.WIDTH - 36)
                .allMatch(letter -> letter.getY() >= 36 && letter.getY() <= PdfPage.HEIGHT - 36);
    }

    @Test
    void eachFireLevelStandsOverTheBoxAtWhichItBegins() {
        // 12 points are AB; 11 are A, 6 are B and 3 are C.
        assertThat(BoxShapes.strength(row("Archer"), new OrderOfBattle("", "", List.of(), List.of()))
                        .tags())
                .extracting(BoxShapes.Tag::text, tag -> (int) tag.x() / 9)
                .containsExactly(tuple("AB", 0), tuple("A", 1), tuple("B", 6), tuple("C", 9));
    }

    @Test
    void aCasualtyIsACrossAndAStragglerOneStroke() {
        Map<BoxShapes.Pen, Long> lines =
                BoxShapes.strength(row("Archer"), new OrderOfBattle("", "", List.of(), List.of())).lines().stream()
                        .collect(Collectors.groupingBy(BoxShapes.Line::pen, Collectors.counting()));
        assertThat(lines)
                .isEqualTo(Map.of(BoxShapes.Pen.BOX, 12 * 4L, BoxShapes.Pen.LOSS, 2 * 2 + 1L, BoxShapes.Pen.WRECK, 1L));
        assertThat(BoxShapes.tally(5).lines()).hasSize(5);
    }

    private static List<Map<String, String>> csv(String name) throws IOException {
        try (MappingIterator<Map<String, String>> lines = new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .readValues(text(SheetFormat.CSV, name).substring(1))) {
            return lines.readAll();
        }
    }

    private static String text(SheetFormat format, String... names) {
        return new String(RosterSheetFile.of(BATTLE, view(List.of(names)), format, text -> {}), StandardCharsets.UTF_8);
    }

    /** The first name also stands wherever else a battle's files can put a word. */
    private static SeatView view(List<String> names) {
        String word = names.get(0);
        RosterSheet.Section section = new RosterSheet.Section(
                word,
                word,
                word,
                1,
                3,
                List.of(new RosterSheet.Tally("Rest", 5, "2½ of 8 h")),
                List.of(new Badge(word, word, word)),
                List.of(word),
                names.stream().map(RosterSheetFileTest::row).toList());
        return new SeatView(
                "union",
                BATTLE.timetable().start(),
                BATTLE.timetable().light(BATTLE.timetable().start()),
                1,
                0,
                false,
                List.of(),
                Optional.empty(),
                false,
                List.of(),
                List.of(),
                List.of(new RosterSheet("union", List.of(section))),
                List.of(),
                List.of(),
                List.of(),
                0,
                new Score(List.of(new Score.Line("union", word, Fraction.HALF))),
                Optional.empty(),
                List.of(),
                new TreeMap<>(),
                Offers.NONE,
                List.of(),
                List.of());
    }

    private static RosterSheet.Row row(String name) {
        return new RosterSheet.Row(
                name,
                name,
                Arm.INFANTRY,
                12,
                2,
                1,
                6,
                "A",
                "B",
                Optional.empty(),
                name,
                List.of(new Badge("x", name, name)));
    }
}
