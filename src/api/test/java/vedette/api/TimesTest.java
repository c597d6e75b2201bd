package vedette.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;
import vedette.api.authoring.Times;

class TimesTest {
    private static final LocalDateTime ANTIETAM = LocalDateTime.of(1862, 9, 17, 6, 0);

    @Test
    void aDateThatCanMeanOnlyOneDayIsReadEitherWayRound() {
        for (String text : new String[] {
            "17/09/1862 06:00", "9/17/1862 6:00:00 AM", "17.9.1862, 6.00", "09-17-1862 6 am", "1862-09-17T06:00"
        }) {
            assertThat(Times.moment(text)).as(text).contains(ANTIETAM);
            assertThat(Times.ambiguity(text)).as(text).isEmpty();
        }
        assertThat(Times.moment("7/7/1863 06:00")).contains(LocalDateTime.of(1863, 7, 7, 6, 0));
    }

    @Test
    void noDayIsGuessed() {
        for (String text : new String[] {"1/7/1863 06:00", "31/9/1862 06:00", "13/13/1862 06:00", "17/9/62 06:00"}) {
            assertThat(Times.moment(text)).as(text).isEmpty();
        }
        assertThat(Times.ambiguity("1/7/1863"))
                .contains("is ambiguous: it could be 1 July or 7 January;"
                        + " write the date as 1863-07-01 or 1863-01-07");
    }
}
