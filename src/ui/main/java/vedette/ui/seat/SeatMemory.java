package vedette.ui.seat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the screen keeps for one seat between its sittings. No other seat's screen is given it. */
public final class SeatMemory {
    private final Set<String> dismissedHints = new HashSet<>();
    private final Map<String, Boolean> unfolded = new HashMap<>();
    private String selected = "";
    private String paper = "";
    private Set<String> layers = Set.of();
    private boolean briefed;

    /** The title of the sheet that is open beside the map. */
    public String paper() {
        return paper;
    }

    public void openPaper(String title) {
        paper = title;
    }

    Set<String> layers() {
        return layers;
    }

    void keepLayers(Set<String> kinds) {
        layers = kinds;
    }

    String selected() {
        return selected;
    }

    void select(String id) {
        selected = id;
    }

    /** Whether the briefing is still to be shown. It is true only once. */
    public boolean takeBriefing() {
        boolean due = !briefed;
        briefed = true;
        return due;
    }

    public void dismiss(String hint) {
        dismissedHints.add(hint);
    }

    public void restoreHints() {
        dismissedHints.clear();
    }

    public boolean isDismissed(String hint) {
        return dismissedHints.contains(hint);
    }

    public void unfold(String force, boolean open) {
        unfolded.put(force, open);
    }

    /** Whether the player has opened or closed a roster section, if he has done either. */
    public Optional<Boolean> isUnfolded(String force) {
        return Optional.ofNullable(unfolded.get(force));
    }
}
