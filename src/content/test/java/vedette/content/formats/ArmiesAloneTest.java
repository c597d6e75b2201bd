package vedette.content.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;

class ArmiesAloneTest {
    @Test
    void aGameOfSheetsReadsItsFirstTurnAsAScenarioDoes() {
        assertThat(ArmiesAlone.firstTurn("9/17/1862 6 am")).isEqualTo(LocalDateTime.of(1862, 9, 17, 6, 0));
        assertThatThrownBy(() -> ArmiesAlone.firstTurn("1/7/1863 08:00"))
                .hasMessageContaining("\"1/7/1863 08:00\" is ambiguous: it could be 1 July or 7 January");
    }
}
