package vedette.brigade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import vedette.api.chart.ModifierTable;
import vedette.api.scenario.Table;
import vedette.content.drill.DrillRunner;
import vedette.content.formats.Content;
import vedette.engine.referee.Registry;

/** A battle may bring its own tables. */
class ReplacedTablesTest {

    @Test
    void aWreckIsReportedWithTheBattlesOwnModifiers() {
        SortedMap<String, Table> tables = new TreeMap<>(Content.tables());
        Table usual = tables.get(ModifierTable.MORALE);
        tables.put(
                ModifierTable.MORALE,
                new Table(
                        usual.id(),
                        usual.title(),
                        usual.source(),
                        usual.header(),
                        List.of(List.of("Wrecked", "1 worse"), List.of("Wrecked division", "3 worse"))));

        assertThat(new DrillRunner(Registry.installed(), tables)
                        .run("""
                        drill wreck A brigade and its division are wrecked
                        . . . .
                        confederate Archer infantry 12 at 0101
                        union Meredith infantry 12 at 0401
                        umpire: correct strength Archer 2 because of a miscount
                        expect confederate log has It checks morale 1 row worse
                        expect confederate log has Its units check morale 3 rows worse
                        """, "wreck")
                        .failures())
                .isEmpty();
    }
}
