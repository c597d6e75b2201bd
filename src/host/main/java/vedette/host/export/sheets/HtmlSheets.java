package vedette.host.export.sheets;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.text.Html;
import vedette.api.view.Badge;
import vedette.api.view.RosterSheet;

/** The sheets as one web page, which needs no other file and may run no script. */
final class HtmlSheets {
    private static final String STYLE = """
            <style>
            body { font: 9pt Inter, system-ui, sans-serif; color: #23211d; max-width: 185mm; margin: 2em auto; }
            h1, h2, .force { font-family: "EB Garamond", Palatino, Georgia, serif; font-weight: normal; }
            h1 { font-size: 22pt; margin: 0; }
            h2, .force { font-size: 13pt; }
            table { width: 100%; border-collapse: collapse; }
            th, td { text-align: left; padding: 2pt 6pt 2pt 0; border-bottom: 0.5pt solid #e9e3d3; }
            tbody th { font-weight: normal; }
            tbody .force { padding-top: 12pt; border-bottom: 0.8pt solid #23211d; }
            thead, small, .note { font: 8pt Inter, system-ui, sans-serif; color: #6f6a5e; }
            svg { vertical-align: middle; stroke-linecap: square; }
            mark { background: none; color: #b3231a; font: bold 8pt Inter, system-ui, sans-serif; }
            section + section { break-before: page; margin-top: 4em; }
            tbody { break-inside: avoid; }
            @page { margin: 14mm; }
            @media print { body, section + section { margin: 0 auto; } }
            </style>
            """;

    private final StringBuilder page = new StringBuilder(Html.opening(false) + STYLE);
    private final SheetWording wording;

    private HtmlSheets(SheetWording wording) {
        this.wording = wording;
    }

    static String of(SheetWording wording) {
        HtmlSheets html = new HtmlSheets(wording);
        html.add(Html.text("title", wording.dateline()), "</head>", "<body>");
        wording.view().rosters().forEach(html::sheet);
        html.add("</body>", "</html>");
        return html.page.toString();
    }

    private void sheet(RosterSheet sheet) {
        add(
                "<section>",
                Html.text("h1", wording.title(sheet)),
                Html.text("p", wording.dateline()),
                "<table><thead><tr>");
        SheetWording.COLUMNS.forEach(column -> add(Html.text("th", column)));
        add("</tr></thead>");
        sheet.sections().forEach(this::section);
        add("</table>", Html.text("h2", wording.scoreTitle(sheet)), "<table>");
        wording.score(sheet)
                .forEach(line -> add("<tr>" + Html.text("td", line.reason())
                        + Html.text("td", line.points().toString()) + "</tr>"));
        add("</table>");
        Stream.concat(Stream.of(SheetWording.KEY), SheetWording.meanings(sheet).stream())
                .forEach(note -> add("<p class=\"note\">" + Html.escaped(note) + "</p>"));
        add("</section>");
    }

    private void section(RosterSheet.Section section) {
        add(
                "<tbody>",
                "<tr><th class=\"force\" colspan=\"6\" scope=\"rowgroup\">" + Html.escaped(section.name()) + " "
                        + Html.text("small", section.parent()) + marks(section.badges()) + "</th></tr>");
        if (section.wreckedAt() > 0) {
            count("Wrecked brigades", BoxShapes.wreckage(section), SheetWording.wreckage(section));
        }
        section.tallies().forEach(tally -> count(tally.label(), BoxShapes.tally(tally.halves()), tally.text()));
        section.notes()
                .forEach(note -> add("<tr class=\"note\"><td colspan=\"6\">" + Html.escaped(note) + "</td></tr>"));
        for (RosterSheet.Row row : section.rows()) {
            add("<tr><th scope=\"row\">" + Html.escaped(row.name()) + "</th>" + Html.text("td", Names.words(row.arm()))
                    + Html.text("td", row.rating()) + "<td>" + Html.text("strong", row.level()) + "</td><td>"
                    + svg(BoxShapes.strength(row, wording.scenario().armies()), SheetWording.strength(row))
                    + "</td><td>"
                    + Html.escaped(row.status())
                    + marks(row.badges()) + "</td></tr>");
        }
        add("</tbody>");
    }

    private void count(String label, BoxShapes figure, String figures) {
        add("<tr class=\"note\"><td colspan=\"4\">" + Html.escaped(label) + "</td><td>" + svg(figure, figures) + "</td>"
                + Html.text("td", figures) + "</tr>");
    }

    private void add(String... lines) {
        for (String line : lines) {
            page.append(line).append('\n');
        }
    }

    private static String marks(List<Badge> badges) {
        return badges.stream()
                .map(badge -> " " + Html.text("mark", SheetWording.mark(badge)))
                .collect(Collectors.joining());
    }

    private static String svg(BoxShapes figure, String meaning) {
        if (figure.lines().isEmpty()) {
            return "";
        }
        Map<BoxShapes.Pen, String> paths = new EnumMap<>(BoxShapes.Pen.class);
        figure.lines()
                .forEach(line -> paths.merge(
                        line.pen(),
                        "M" + line.fromX() + " " + line.fromY() + "L" + line.toX() + " " + line.toY(),
                        String::concat));
        StringBuilder svg = new StringBuilder("<svg role=\"img\" width=\"" + figure.width() + "pt\" height=\""
                + figure.height() + "pt\" viewBox=\"0 0 " + figure.width() + " " + figure.height() + "\">"
                + Html.text("title", meaning));
        paths.forEach((pen, path) -> svg.append(
                "<path stroke=\"" + pen.colour + "\" stroke-width=\"" + pen.width + "\" d=\"" + path + "\"/>"));
        figure.tags()
                .forEach(tag -> svg.append("<text x=\"" + tag.x() + "\" y=\"" + tag.y() + "\" font-size=\""
                        + BoxShapes.TAG_SIZE + "\">" + Html.escaped(tag.text()) + "</text>"));
        return svg + "</svg>";
    }
}
