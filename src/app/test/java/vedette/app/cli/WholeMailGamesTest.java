package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeMailGamesTest {
    private static final String MCPHERSON = "gettysburg-mcpherson";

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
    @Test
    void theCardsCanBePlayedByMailOfBothKinds() throws IOException {
        assertSmall(MailGames.direct(folder.resolve("direct"), MCPHERSON, "--with", "time-cards"));
        assertSmall(MailGames.umpired(folder.resolve("umpired"), MCPHERSON, "--with", "time-cards"));
    }

    private static void assertSmall(List<Long> sizes) {
        assertThat(sizes).hasSizeGreaterThan(2).allMatch(size -> size < TurnFileSizeTest.LIMIT);
    }
}
