package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WholeMailGamesTest {
    private static final String MCPHERSON = "gettysburg-mcpherson";
    private static final String DAY = "gettysburg-day-1";
    private static final long LIMIT = 200_000;

    @TempDir
    private Path folder;

    @Test
    void twoHomesPlayADirectGameToTheSameEnd() throws IOException {
        assertSmall(MailGames.direct(folder, MCPHERSON, "--with", "alternating-turns"));
    }

    @Test
    void threeHomesPlayAnUmpiredGameToTheSameEnd() throws IOException {
        assertSmall(MailGames.umpired(folder, MCPHERSON, "--with", "alternating-turns"));
    }

    @Tag("soak")
    @ParameterizedTest
    @CsvSource({MCPHERSON + ",time-cards", DAY + ",alternating-turns", DAY + ",time-cards"})
    void directFilesStaySmallHoweverLate(String scenario, String sequence) throws IOException {
        assertSmall(MailGames.direct(folder, scenario, "--with", sequence));
    }

    @Tag("soak")
    @ParameterizedTest
    @CsvSource({MCPHERSON + ",time-cards", DAY + ",alternating-turns", DAY + ",time-cards"})
    void umpiredFilesStaySmallHoweverLate(String scenario, String sequence) throws IOException {
        assertSmall(MailGames.umpired(folder, scenario, "--with", sequence));
    }

    private static void assertSmall(List<Long> sizes) {
        System.out.println(sizes.size() + " turn files, the largest of " + Collections.max(sizes) + " bytes");
        assertThat(sizes).hasSizeGreaterThan(2).allMatch(size -> size < LIMIT);
    }
}
