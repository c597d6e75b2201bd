package vedette.api.authoring;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.SortedMap;
import vedette.api.scenario.Table;

/** Where battles are made. A method that cannot do its work throws {@link vedette.api.BadInput}. All may be slow. */
public interface BattleAuthoring {
    /** Work that was not saved when a window was lost. */
    record Unsaved(Path folder, String title, Instant kept) {}

    /** Whether a file is a map, an order of battle or a scenario. */
    boolean edits(Path file);

    /** A battle with open ground and two empty armies. */
    OpenBattle create();

    OpenBattle open(Path file);

    /** A copy of a shipped scenario, or of the installed battle that has one. */
    OpenBattle copy(String scenario);

    /** The latest first, without any that another window has open. */
    List<Unsaved> unsaved();

    OpenBattle recover(Unsaved work);

    void discard(Unsaved work);

    /** The files lately opened or saved, the latest first. */
    List<Path> recent();

    /** The shipped tables, by id. */
    SortedMap<String, Table> tables();

    /** What the cells of a shipped table mean. */
    String notes(String table);

    Imports imports();
}
