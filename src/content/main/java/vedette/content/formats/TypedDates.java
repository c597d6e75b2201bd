package vedette.content.formats;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vedette.api.authoring.Times;

/** Reads what {@link Times} does, and a date in figures with its year last if it can mean only one day. */
final class TypedDates {
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)[-/.](\\d\\d?)[-/.](\\d{4})(\\D.*|)");
    private static final DateTimeFormatter SPOKEN = DateTimeFormatter.ofPattern("d MMMM", Locale.ENGLISH);

    private TypedDates() {}

    static Optional<LocalDateTime> moment(String text) {
        Matcher form = YEAR_LAST.matcher(text);
        List<LocalDate> days = readings(form);
        return Times.moment(days.size() == 1 ? days.get(0) + form.group(4) : text);
    }

    /** The objection to a date whose day and month could be either way round. */
    static Optional<String> ambiguity(String text) {
        return Optional.of(readings(YEAR_LAST.matcher(text)))
                .filter(days -> days.size() == 2)
                .map(days -> FileProblems.quoted(text) + " is ambiguous: it could be " + SPOKEN.format(days.get(0))
                        + " or " + SPOKEN.format(days.get(1)) + "; write the date as " + days.get(0) + " or "
                        + days.get(1));
    }

    private static List<LocalDate> readings(Matcher form) {
        if (!form.matches()) {
            return List.of();
        }
        int first = Integer.parseInt(form.group(1));
        int second = Integer.parseInt(form.group(2));
        int year = Integer.parseInt(form.group(3));
        return Stream.of(date(year, second, first), date(year, first, second))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    private static Optional<LocalDate> date(int year, int month, int day) {
        try {
            return Optional.of(LocalDate.of(year, month, day));
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }
}
