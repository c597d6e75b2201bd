package vedette.options.cards;

import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vedette.api.BadInput;
import vedette.engine.rule.Policy;
import vedette.options.shared.ListSetting;

/** The budget and the size of a hand, by the clock. It is public, and depends on nothing hidden. */
final class Schedule {
    static final Policy<Schedule> POLICY = new Policy<>("schedule");

    private static final Pattern CHANGE = Pattern.compile("(\\S+)\\s+([1-9]\\d?)\\s+([1-9]\\d?)");

    /** What holds from some time on. */
    record Terms(int budget, int hand) {}

    private final TreeMap<LocalDateTime, Terms> terms = new TreeMap<>();

    /** Reads changes such as {@code 1863-07-03T13:00 30 8; 1863-07-03T15:00 12 6}. */
    Schedule(Terms usual, String changes) {
        terms.put(LocalDateTime.MIN, usual);
        ListSetting.entries(changes).forEach(this::add);
    }

    Terms at(LocalDateTime time) {
        return Objects.requireNonNull(terms.floorEntry(time)).getValue();
    }

    Terms usual() {
        return at(LocalDateTime.MIN);
    }

    private void add(String change) {
        String problem =
                "has \"" + change + "\": expected a time, a budget and a hand size, such as 1863-07-03T13:00 30 8.";
        Matcher parts = CHANGE.matcher(change);
        if (!parts.matches()) {
            throw BadInput.inSetting(TimeCards.ID + ".schedule", problem);
        }
        try {
            terms.put(
                    LocalDateTime.parse(parts.group(1)),
                    new Terms(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3))));
        } catch (DateTimeParseException e) {
            throw BadInput.inSetting(TimeCards.ID + ".schedule", problem);
        }
    }
}
