package vedette.api.authoring;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times and dates as people type them. A date is read only if it can mean just one day. */
public final class Times {
    public static final String TIME = "a time such as 14:30 or 2:30 pm";
    public static final String MOMENT = "a date and time such as 1863-07-01 14:30";

    private static final Pattern CLOCK =
            Pattern.compile("(?i)(\\d{1,2})(?:[:.](\\d{2})(?::00)?)?\\s*(?:([ap])\\.?m\\.?)?");
    private static final Pattern DATED = Pattern.compile("(?i)(.{0,20}\\d{4}(?:[-/.]\\d\\d?){0,2})(?:T|,?\\s+)(.+)");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)[-/.](\\d\\d?)[-/.](\\d{4})(\\D.*|)");
    private static final DateTimeFormatter SPOKEN = DateTimeFormatter.ofPattern("d MMMM", Locale.ENGLISH);
    private static final DateTimeFormatter DATE = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("[uuuu M d][d MMMM uuuu][d MMM uuuu][MMMM d uuuu][MMM d uuuu]")
            .toFormatter(Locale.US)
            .withResolverStyle(ResolverStyle.STRICT);

    private Times() {}

    public static Optional<LocalTime> time(String text) {
        Matcher form = CLOCK.matcher(text);
        if (!form.matches() || (form.group(2) == null && form.group(3) == null)) {
            return Optional.empty();
        }
        int hour = Integer.parseInt(form.group(1));
        int minute = form.group(2) == null ? 0 : Integer.parseInt(form.group(2));
        if (minute > 59 || hour > 23 || (form.group(3) != null && (hour < 1 || hour > 12))) {
            return Optional.empty();
        }
        if (form.group(3) != null) {
            hour = hour % 12 + (form.group(3).equalsIgnoreCase("p") ? 12 : 0);
        }
        return Optional.of(LocalTime.of(hour, minute));
    }

    public static Optional<LocalDateTime> moment(String text) {
        Matcher figures = YEAR_LAST.matcher(text);
        List<LocalDate> days = readings(figures);
        Matcher form = DATED.matcher(days.size() == 1 ? days.get(0) + figures.group(4) : text);
        if (!form.matches()) {
            return Optional.empty();
        }
        try {
            LocalDate date = LocalDate.parse(form.group(1).replaceAll("[-/., ]+", " "), DATE);
            return time(form.group(2)).map(date::atTime);
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    public static String written(LocalDateTime moment) {
        return moment.toLocalDate() + " " + moment.toLocalTime();
    }

    /** The objection to a date whose day and month could be either way round, to follow the text itself. */
    public static Optional<String> ambiguity(String text) {
        return Optional.of(readings(YEAR_LAST.matcher(text)))
                .filter(days -> days.size() == 2)
                .map(days -> "is ambiguous: it could be " + SPOKEN.format(days.get(0)) + " or "
                        + SPOKEN.format(days.get(1)) + "; write the date as " + days.get(0) + " or " + days.get(1));
    }

    private static List<LocalDate> readings(Matcher figures) {
        if (!figures.matches()) {
            return List.of();
        }
        int first = Integer.parseInt(figures.group(1));
        int second = Integer.parseInt(figures.group(2));
        int year = Integer.parseInt(figures.group(3));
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
