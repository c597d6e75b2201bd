package vedette.ui.seat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import vedette.api.view.SeatView;

/** What the screen keeps for one seat between its sittings. No other seat's screen is given it. */
public final class SeatMemory {
    private final Set<String> dismissedHints = new HashSet<>();
    private final Map<String, Boolean> unfolded = new HashMap<>();
    private String selected = "";
    private final Map<String, String> papers = new HashMap<>();
    private Set<String> layers = Set.of();
    private String unfinishedNote = "";
    private boolean briefed;
    private Optional<SeatView> seen = Optional.empty();

    /** The title of the page that is open in a panel, which is named by its first. */
    public String paper(String panel) {
        return papers.getOrDefault(panel, panel);
    }

    public void openPaper(String panel, String title) {
        papers.put(panel, title);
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

    /** The view that the seat had when it last left the screen. */
    public Optional<SeatView> seen() {
        return seen;
    }

    void keepSeen(SeatView view) {
        seen = Optional.of(view);
    }

    /** Whether the briefing is still to be shown. It is true only once. */
    public boolean takeBriefing() {
        boolean due = !briefed;
        briefed = true;
        return due;
    }

    /** What he had typed for his journal, and not yet kept. */
    public String unfinishedNote() {
        return unfinishedNote;
    }

    public void keepUnfinishedNote(String text) {
        unfinishedNote = text;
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
