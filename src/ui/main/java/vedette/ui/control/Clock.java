package vedette.ui.control;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import vedette.api.scenario.Timetable;

/** Dates and times as the screens print them, in any locale. */
public final class Clock {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);

    private Clock() {}

    /** "4:30 pm". */
    public static String time(LocalDateTime moment) {
        return Timetable.spoken(moment.toLocalTime());
    }

    /** "2 July 1863 · 4:30 pm". */
    public static String dateAndTime(LocalDateTime moment) {
        return DATE.format(moment) + " · " + time(moment);
    }
}
