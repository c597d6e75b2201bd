package vedette.api.authoring;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import vedette.api.map.BattleMap;
import vedette.api.play.Game;

/** One battle that is open for editing, and its files. Any thread may call it, and every call may be slow. */
public interface OpenBattle extends AutoCloseable {
    /** The battle as it was opened. */
    BattleDraft opened();

    /** The file that was opened: a map, an order of battle or a scenario. */
    Optional<Path> file();

    /** The part that the file holds, as one of the spots of {@link BattleDraft}. */
    DraftPath subject();

    DraftCheck check(BattleDraft draft);

    /** The draft with the map, or the order of battle, that a file holds. */
    BattleDraft with(BattleDraft draft, Path file);

    /** An imported map. Its picture is kept in the home. */
    BattleMap map(Imported imported);

    /** Imported armies, or a chart, as the papers hold them. */
    DraftTree outline(Imported imported);

    /** The files that saving would replace, and that hold something which was neither read nor written here. */
    List<Path> endangered(BattleDraft draft, Path file);

    /** Writes the file, and beside it each other part that needs a file. One that has not changed is left alone. */
    void save(BattleDraft draft, Path file);

    /** Keeps a copy to recover after a crash, until {@link #forget} or {@link #close}. */
    void keep(BattleDraft draft);

    void forget();

    /** Writes the whole battle in a scratch folder, which lasts until the battle is closed, and names its scenarios. */
    List<Path> stage(BattleDraft draft);

    /** Starts a game that is listed nowhere, and whose save goes when the battle is closed. */
    Game trial(BattleDraft draft);

    @Override
    void close();
}
