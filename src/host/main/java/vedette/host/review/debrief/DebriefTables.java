package vedette.host.review.debrief;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.scenario.Scenario;
import vedette.api.sheet.MessageRow;
import vedette.api.text.Html;
import vedette.api.view.LogSheet;

/** The messages, op sheets and journals of a debrief, set out from the umpire's sheets. */
final class DebriefTables {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}:'’-]*[\\p{L}\\p{N}]|[^\\p{L}\\p{N}]");

    private DebriefTables() {}

    /** How a side's messages fared, in a sentence. */
    static String tally(List<MessageRow> messages) {
        long arrived = messages.stream()
                .filter(message -> message.received().isPresent())
                .count();
        long whole = messages.stream().filter(MessageRow::isWhole).count();
        long noise = messages.stream().filter(MessageRow::noise).count();
        return Names.counted(messages.size(), "message", "messages") + ": " + whole + " arrived as sent, "
                + (arrived - whole) + " arrived changed, and " + (messages.size() - arrived) + " never arrived. "
                + noise + (noise == 1 ? " was" : " were") + " the umpire's noise.";
    }

    static String messages(List<MessageRow> messages, Scenario scenario) {
        return messages.isEmpty()
                ? Html.text("p class=\"aside\"", "No message was written in this turn.")
                : table(
                        "messages",
                        List.of("Message", "As sent", "As received", "Fate"),
                        Html.each(messages, message -> message(message, scenario)));
    }

    /** Whole rows, less the columns that are blank all the way down. */
    static String sheet(String title, LogSheet sheet) {
        List<Integer> columns = IntStream.range(0, sheet.headings().size())
                .filter(column -> sheet.rows().stream()
                        .anyMatch(row -> !row.cells().get(column).isEmpty()))
                .boxed()
                .toList();
        List<String> headings = columns.stream().map(sheet.headings()::get).toList();
        return Html.text("h3", title)
                + table("sheet", headings, Html.each(sheet.rows(), row -> sheetRow(row, columns)));
    }

    private static String sheetRow(LogSheet.Row row, List<Integer> columns) {
        return Html.around(
                "tr", Html.each(columns, column -> Html.text("td", row.cells().get(column))));
    }

    private static String message(MessageRow message, Scenario scenario) {
        String sent = message.sent().reads(scenario.map());
        String received =
                message.received().map(copy -> copy.reads(scenario.map())).orElse("");
        return Html.around(
                "tr",
                Html.around(
                        "td",
                        Html.text("b", message.by()),
                        Html.text("small", "to " + message.to().name())),
                Html.around("td", received.isEmpty() ? Html.escaped(sent) : marked(sent, received, "u")),
                received.isEmpty()
                        ? Html.text("td class=\"aside\"", "It never arrived.")
                        : Html.around("td", marked(received, sent, "mark")),
                Html.around(
                        "td",
                        Html.escaped(message.fate()),
                        Html.text(
                                "small",
                                message.arrived()
                                        .map(time -> "arrived "
                                                + scenario.timetable().stamp(time))
                                        .orElse(message.lost() ? "lost" : "waiting"))));
    }

    /** A text, with the words that another lacks inside a tag. */
    private static String marked(String text, String other, String tag) {
        Set<String> shared = words(other).collect(Collectors.toSet());
        return words(text)
                .map(word -> shared.contains(word) || !Character.isLetterOrDigit(word.codePointAt(0))
                        ? Html.escaped(word)
                        : Html.text(tag, word))
                .collect(Collectors.joining())
                .replace("</" + tag + "> <" + tag + ">", " ");
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group);
    }

    private static String table(String kind, List<String> headings, String rows) {
        return Html.around(
                "table class=\"" + kind + "\"",
                Html.around("thead", Html.around("tr", Html.each(headings, heading -> Html.text("th", heading)))),
                Html.around("tbody", rows));
    }
}
