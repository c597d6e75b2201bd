package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.library.Library;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.engine.referee.Registry;
import vedette.host.home.InstalledLibrary;

class PresetsTest {
    @Test
    void everyPresetOfEveryBattleCanBePlayedAndEveryOptionHasOneGroup() {
        Registry registry = Registry.installed();
        Library library = new InstalledLibrary(registry, Path.of("unused"));
        for (Scenario battle : library.scenarios()) {
            assertThat(library.presets(battle)).hasSize(4).allSatisfy(preset -> {
                List<String> without = battle.rules().stream()
                        .filter(id -> !preset.rules().contains(id))
                        .toList();
                assertThat(registry.choose(
                                        battle,
                                        preset.rules(),
                                        without,
                                        registry.asPublished(preset.settings().isEmpty() ? List.of() : preset.rules()))
                                .revisions()
                                .keySet())
                        .containsAll(preset.rules());
            });
        }
        assertThat(library.groups().stream().flatMap(group -> group.rules().stream()))
                .containsExactlyInAnyOrderElementsOf(library.rules().stream()
                        .filter(rule -> rule.kind() == RuleInfo.Kind.OPTION)
                        .map(RuleInfo::id)
                        .toList());
    }

    @Test
    void aPresetReplacesTheRulesAndOtherOptionsChangeIt(@TempDir Path folder) {
        Terminal terminal = new Terminal(folder);
        String battle = "gettysburg-mcpherson";

        assertThat(Terminal.texts(terminal.json("new", battle, terminal.file("a"), "--preset", "classic")
                        .path("rules")))
                .contains("alternating-turns", "orders")
                .doesNotContain("time-cards", "concealment");
        assertThat(Terminal.texts(terminal.json(
                                "new",
                                battle,
                                terminal.file("b"),
                                "--preset",
                                "classic",
                                "--with",
                                "time-cards,concealment",
                                "--without",
                                "orders")
                        .path("rules")))
                .contains("time-cards", "concealment")
                .doesNotContain("alternating-turns", "orders", "observation");
        assertThat(terminal.error(2, "new", battle, terminal.file("c"), "--preset", "all"))
                .contains("first-game, classic, everything and as-published");
    }

    @Test
    void asPublishedTurnsOurAdditionsOffUnlessOneIsAskedFor(@TempDir Path folder) {
        Terminal terminal = new Terminal(folder);
        String plain = terminal.file("a");
        String marching = terminal.file("b");
        terminal.text("new", "gettysburg-mcpherson", plain, "--preset", "as-published", "--without", "concealment");
        terminal.text(
                "new",
                "gettysburg-mcpherson",
                marching,
                "--preset",
                "as-published",
                "--without",
                "concealment",
                "--set",
                "time-cards.approach-march=yes");
        terminal.text(
                "new",
                "gettysburg-mcpherson",
                terminal.file("c"),
                "--preset",
                "as-published",
                "--with",
                "alternating-turns");

        assertThat(terminal.error(1, "do", plain, "--seat", "confederate", "move Heth 1915"))
                .contains("only by card");
        assertThat(terminal.text("do", marching, "--seat", "confederate", "move Heth 1915"))
                .contains("1915");
    }

    @Test
    void alternatingTurnsAreAdvisedOnlyWhereTheyCanBePlayed(@TempDir Path folder) {
        Terminal terminal = new Terminal(folder);
        assertThat(terminal.text("new", "gettysburg-mcpherson", terminal.file("a"), "--mail", "umpired"))
                .contains("alternating-turns");
        assertThat(terminal.text("new", "blind-valley", terminal.file("b"), "--mail", "umpired"))
                .doesNotContain("alternating-turns");
    }
}
