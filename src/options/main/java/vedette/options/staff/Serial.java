package vedette.options.staff;

import java.util.Locale;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Words;

/** Numbers for a seat's papers. Each seat counts its own, and a number is never used twice. */
public final class Serial {
    private static final Slice<Integer> LAST = Slice.lasting("off-map-command.serial", Codec.WHOLE);
    private static final int HIGHEST = 999_999;

    private Serial() {}

    public static int next(Play play, String seat, String series) {
        String key = seat + "/" + series;
        int number = play.get(LAST, key).orElse(0) + 1;
        play.put(LAST, key, number, Audience.seat(seat));
        return number;
    }

    /** A key that sorts by seat, then by number. */
    public static String key(String seat, int number) {
        return String.format(Locale.ROOT, "%s/%06d", seat, number);
    }

    public static int read(Words words) {
        return words.number(1, HIGHEST);
    }
}
