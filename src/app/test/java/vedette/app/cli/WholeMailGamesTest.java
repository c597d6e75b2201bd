package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WholeMailGamesTest {
    private static final String MCPHERSON = "gettysburg-mcpherson";

    @TempDir
    private Path folder;

    @Test
    void twoHomesPlayADirectGameToTheSameEnd() throws IOException {
        assertSmall(MailGames.direct(folder, SmallBattle.writtenIn(folder), "--with", "alternating-turns"));
    }

    @Test
    @Tag("soak")
    void threeHomesPlayAnUmpiredGameToTheSameEnd() throws IOException {
        assertSmall(MailGames.umpired(folder, SmallBattle.writtenIn(folder), "--with", "alternating-turns"));
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(strings = {"alternating-turns", "time-cards"})
    void mcPhersonRidgeIsPlayedByMailOfBothKinds(String sequence) throws IOException {
        assertSmall(MailGames.direct(folder.resolve("direct"), MCPHERSON, "--with", sequence));
        assertSmall(MailGames.umpired(folder.resolve("umpired"), MCPHERSON, "--with", sequence));
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(ints = {5, 8})
    void blindValleyIsPlayedByUmpiredMail(int players) throws IOException {
        assertThat(MailGames.umpired(folder, "blind-valley", "--set", "blind-commands.players=" + players))
                .hasSizeGreaterThan(48);
        try (Stream<Path> homes = Files.list(folder)) {
            assertThat(homes).hasSize(players + 1);
        }
    }

    private static void assertSmall(List<Long> sizes) {
        assertThat(sizes).hasSizeGreaterThan(2).allMatch(size -> size < MailFileCountTest.LIMIT);
    }
}
