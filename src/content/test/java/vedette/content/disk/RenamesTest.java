package vedette.content.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenamesTest {
    @TempDir
    Path folder;

    private final List<Long> pauses = new ArrayList<>();

    @Test
    void aFileThatIsHeldForAMomentIsRenamedOnceItIsFree() throws IOException {
        Path draft = Files.writeString(folder.resolve("draft"), "new");
        Path sheet = folder.resolve("sheet.pdf");
        Renames.retry(
                () -> {
                    if (pauses.size() < 3) {
                        throw pauses.isEmpty()
                                ? new AccessDeniedException("draft")
                                : new FileSystemException("draft", null, "in use");
                    }
                    Files.move(draft, sheet);
                },
                sheet,
                pauses::add);
        assertThat(sheet).hasContent("new");
        assertThat(pauses).containsExactly(10L, 20L, 40L);
    }

    @Test
    void aFileThatStaysHeldIsNotBlamedOnPermissions() throws IOException {
        Path sheet = Files.writeString(folder.resolve("sheet.pdf"), "old");
        assertThatThrownBy(() -> Renames.retry(
                        () -> {
                            throw new AccessDeniedException("sheet.pdf");
                        },
                        sheet,
                        pauses::add))
                .isInstanceOfSatisfying(
                        IOException.class,
                        failure -> assertThat(IoMessages.cause(failure)).startsWith("another program has it open"));
        assertThat(pauses.stream().mapToLong(Long::longValue).sum()).isBetween(2_000L, 3_000L);
    }

    @Test
    void aNameThatIsTakenIsNotWaitedFor() {
        assertThatThrownBy(() -> Renames.retry(
                        () -> {
                            throw new FileAlreadyExistsException("game");
                        },
                        folder,
                        pauses::add))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(pauses).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "con.battle,con_.battle",
        "AUX.style.yaml,AUX_.style.yaml",
        "com1,com1_",
        "console.battle,console.battle",
        "bacon.battle,bacon.battle"
    })
    void windowsKeepsItsDevicesNames(String name, String there) {
        assertThat(FileNames.onWindows(name)).isEqualTo(there);
        assertThat(FileNames.meant(there.split("\\.")[0])).isEqualTo(name.split("\\.")[0]);
    }
}
