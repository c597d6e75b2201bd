package vedette.api.scenario;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A scenario's clock. Rulebook: Clock.
 *
 * @param start the first turn
 * @param end the game is over when the clock reaches it
 * @param dawn the first 30-minute turn of each day
 * @param dusk the first 60-minute turn of each night
 * @param twilight the sight limit, in hexes, of each turn between dawn and dusk that has one
 */
public record Timetable(
        LocalDateTime start,
        LocalDateTime end,
        LocalTime dawn,
        LocalTime dusk,
        SortedMap<LocalTime, Integer> twilight) {
    /** The sight limit in daylight: further than any map is wide. */
    public static final int UNLIMITED = 1000;

    public Timetable {
        twilight = Collections.unmodifiableSortedMap(new TreeMap<>(twilight));
    }

    /** A time as the game prints it in any locale: "4:30 pm". */
    public static String spoken(LocalTime time) {
        int hour = (time.getHour() + 11) % 12 + 1;
        return hour + (time.getMinute() < 10 ? ":0" : ":") + time.getMinute() + (time.getHour() < 12 ? " am" : " pm");
    }

    public Light light(LocalDateTime turn) {
        LocalTime time = turn.toLocalTime();
        if (isDark(time)) {
            return Light.NIGHT;
        }
        return twilight.containsKey(time) ? Light.TWILIGHT : Light.DAYLIGHT;
    }

    /** How many hexes anyone can see in a turn. */
    public int sightLimit(LocalDateTime turn) {
        LocalTime time = turn.toLocalTime();
        return isDark(time) ? 1 : twilight.getOrDefault(time, UNLIMITED);
    }

    /** Where dawn or dusk is on the half hour, the night turn beside it is short. */
    public int minutes(LocalDateTime turn) {
        LocalTime time = turn.toLocalTime();
        boolean isShort = (time.plusMinutes(30).equals(dawn) && dawn.getMinute() != 0)
                || (time.equals(dusk) && dusk.getMinute() != 0);
        return isDark(time) && !isShort ? 60 : 30;
    }

    public LocalDateTime after(LocalDateTime turn) {
        return turn.plusMinutes(minutes(turn));
    }

    /** How many turns the scenario lasts. */
    public int turns() {
        return (int) Stream.iterate(start, end::isAfter, this::after).count();
    }

    /** "10:30 am"; after the first day, "day 2, 10:30 am". */
    public String stamp(LocalDateTime time) {
        long day = time.toLocalDate().toEpochDay() - start.toLocalDate().toEpochDay() + 1;
        return (day > 1 ? "day " + day + ", " : "") + spoken(time.toLocalTime());
    }

    private boolean isDark(LocalTime time) {
        return time.isBefore(dawn) || !time.isBefore(dusk);
    }
}
