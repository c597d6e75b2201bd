package vedette.host.report;

import java.time.LocalDateTime;
import vedette.api.Names;
import vedette.api.scenario.Timetable;

/** Dates as reports print them, in any locale. */
public final class Dates {
    private Dates() {}

    /** "1 July 1863, 9:00 am". */
    public static String spoken(LocalDateTime time) {
        return time.getDayOfMonth() + " " + Names.capitalised(Names.words(time.getMonth())) + " " + time.getYear()
                + ", " + Timetable.spoken(time.toLocalTime());
    }
}
