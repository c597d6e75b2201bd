package vedette.client;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import vedette.api.scenario.Timetable;

/** Dates and times as the screens print them, in any locale. */
public final class ClockText {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);

    private static final DateTimeFormatter BRIEF = DateTimeFormatter.ofPattern("h:mm", Locale.ENGLISH);
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM", Locale.ENGLISH);

    private ClockText() {}

    /** "4:30 pm". */
    public static String time(LocalDateTime moment) {
        return Timetable.spoken(moment.toLocalTime());
    }

    /** "4:30". */
    public static String briefTime(LocalDateTime moment) {
        return BRIEF.format(moment);
    }

    /** "12 December". */
    public static String day(LocalDate day) {
        return DAY.format(day);
    }

    /** "2 July 1863 · 4:30 pm". */
    public static String dateAndTime(LocalDateTime moment) {
        return DATE.format(moment) + " · " + time(moment);
    }
}
