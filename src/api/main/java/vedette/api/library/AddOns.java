package vedette.api.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import vedette.api.scenario.RuleInfo;

/** What a player has added to Vedette. A method that cannot do its work throws {@link vedette.api.BadInput}. */
public interface AddOns {
    /** The usual ending of a pack's file. */
    String PACK_ENDING = ".battle";

    /**
     * An installed pack.
     *
     * @param scenarios the ids of those that can be played
     * @param faults why any other cannot
     * @param plugIns the ids of the rules that it needs, and that do not come with Vedette
     */
    record Battle(String id, String title, List<String> scenarios, List<String> faults, List<String> plugIns) {}

    /** A battle that has just been installed, and whether it took the place of an earlier copy. */
    record Installed(Battle battle, boolean replaced) {}

    /** A jar in the plug-ins folder. One that has a fault brings no rules. */
    record PlugIn(String file, List<RuleInfo> rules, Optional<String> fault) {}

    /** Packs scenario files, or folders of them, with all that they name.  The first gives the battle its id and title. */
    Battle pack(List<Path> scenarios, Path file);

    /** Whether a file is meant as a pack, sound or not. */
    boolean isPack(Path file);

    /** Checks a pack whole, and only then installs it. */
    Installed install(Path file);

    void remove(String id);

    List<Battle> battles();

    /** The jars that were there when the program started. */
    List<PlugIn> plugIns();

    Path plugInFolder();
}
