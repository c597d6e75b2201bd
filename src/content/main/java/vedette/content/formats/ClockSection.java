package vedette.content.formats;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import vedette.api.authoring.Times;
import vedette.api.scenario.Timetable;

/** Reads a scenario's clock, and then the times that must be turns of it. */
final class ClockSection {
    private static final int MOST_DAYS = 30;
    private static final LocalTime USUAL_DAWN = LocalTime.of(5, 0);
    private static final LocalTime USUAL_DUSK = LocalTime.of(21, 0);
    private static final String TURNS = "turns start on the hour, and by day on the half hour too";

    private final Optional<Timetable> timetable;

    ClockSection(YamlValue field) {
        YamlSection clock = field.section("start end dawn dusk twilight");
        LocalTime dawn = onATurn(clock.required("dawn")).orElse(USUAL_DAWN);
        LocalTime dusk = onATurn(clock.required("dusk")).orElse(USUAL_DUSK);
        if (!dawn.isBefore(dusk)) {
            clock.optional("dusk").reject("dusk, " + dusk + ", must come after dawn, " + dawn);
            dawn = USUAL_DAWN;
            dusk = USUAL_DUSK;
        }
        Timetable days = new Timetable(
                LocalDateTime.MIN, LocalDateTime.MAX, dawn, dusk, twilight(clock.optional("twilight"), dawn, dusk));
        Optional<LocalDateTime> start = bound(clock.required("start"), days);
        Optional<LocalDateTime> end = bound(clock.required("end"), days);
        if (start.isEmpty() || end.isEmpty()) {
            timetable = Optional.empty();
        } else if (!end.get().isAfter(start.get())
                || end.get().isAfter(start.get().plusDays(MOST_DAYS))) {
            clock.optional("end").reject("the end must come after the start, by " + MOST_DAYS + " days at most");
            timetable = Optional.empty();
        } else {
            timetable = Optional.of(new Timetable(start.get(), end.get(), dawn, dusk, days.twilight()));
        }
    }

    /** Empty where the clock has a problem. */
    Optional<Timetable> timetable() {
        return timetable;
    }

    /** A turn of the scenario. The date may be left out where the time comes only once. */
    Optional<LocalDateTime> turn(YamlValue field) {
        if (rejectsAmbiguity(field)) {
            return Optional.empty();
        }
        Optional<String> typed = field.parsed(
                Times.TIME + ", or " + Times.MOMENT,
                text -> Optional.of(text)
                        .filter(any -> Times.time(text).isPresent()
                                || Times.moment(text).isPresent()));
        if (typed.isEmpty() || timetable.isEmpty()) {
            return Optional.empty();
        }
        Timetable clock = timetable.get();
        Optional<LocalDateTime> dated = Times.moment(typed.get());
        LocalDateTime turn = dated.orElseGet(() -> first(Times.time(typed.get()).orElseThrow(), clock.start()));
        if (turn.isBefore(clock.start()) || !turn.isBefore(clock.end())) {
            field.reject(FileProblems.quoted(typed.get()) + " is outside the scenario, which starts at "
                    + Times.written(clock.start()) + " and is over at " + Times.written(clock.end()));
            return Optional.empty();
        }
        if (dated.isEmpty() && turn.plusDays(1).isBefore(clock.end())) {
            field.reject(FileProblems.quoted(typed.get()) + " comes on more than one day; add the date, as in "
                    + Times.written(turn));
        } else {
            checkIsTurn(field, turn, clock);
        }
        return Optional.of(turn);
    }

    private static LocalDateTime first(LocalTime time, LocalDateTime start) {
        LocalDateTime sameDay = start.with(time);
        return sameDay.isBefore(start) ? sameDay.plusDays(1) : sameDay;
    }

    private static Optional<LocalDateTime> bound(YamlValue field, Timetable days) {
        Optional<LocalDateTime> moment =
                rejectsAmbiguity(field) ? Optional.empty() : field.parsed(Times.MOMENT, Times::moment);
        moment.ifPresent(turn -> checkIsTurn(field, turn, days));
        return moment;
    }

    private static boolean rejectsAmbiguity(YamlValue field) {
        Optional<String> ambiguity = field.text().flatMap(Times::ambiguity);
        ambiguity.ifPresent(why -> field.reject(FileProblems.quoted(field.text().orElseThrow()) + " " + why));
        return ambiguity.isPresent();
    }

    private static void checkIsTurn(YamlValue field, LocalDateTime turn, Timetable days) {
        if (turn.getMinute() % days.minutes(turn) != 0) {
            field.reject(turn.toLocalTime() + " is not a turn; " + TURNS);
        }
    }

    private static Optional<LocalTime> onATurn(YamlValue field) {
        Optional<LocalTime> time = field.parsed(Times.TIME, Times::time);
        if (time.isPresent() && time.get().getMinute() % 30 != 0) {
            field.reject(field.key() + " must be on the hour or the half hour, not at " + time.get());
        }
        return time;
    }

    private static SortedMap<LocalTime, Integer> twilight(YamlValue field, LocalTime dawn, LocalTime dusk) {
        SortedMap<LocalTime, Integer> limits = new TreeMap<>();
        for (YamlValue entry : field.entries()) {
            Optional<LocalTime> turn = Times.time(entry.key())
                    .filter(time -> time.getMinute() % 30 == 0 && !time.isBefore(dawn) && time.isBefore(dusk));
            int limit = new YamlValue("the sight limit", entry.node(), entry.problems())
                    .whole(1, 500)
                    .orElse(1);
            if (turn.isEmpty()) {
                entry.reject(FileProblems.quoted(entry.key()) + " is not a half-hour turn from dawn to before dusk");
            } else if (!entry.isGiven()) {
                entry.reject("the twilight turn " + turn.get() + " needs a sight limit, in hexes");
            } else if (limits.put(turn.get(), limit) != null) {
                entry.reject("the twilight turn " + turn.get() + " is given twice");
            }
        }
        return limits;
    }
}
