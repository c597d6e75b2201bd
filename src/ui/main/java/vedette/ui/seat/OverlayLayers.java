package vedette.ui.seat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import vedette.api.view.Overlay;
import vedette.api.view.SeatView;
import vedette.client.ShownOverlays;

/** The kinds of overlay that the player has switched on for every unit. */
public final class OverlayLayers {

    private final ObjectProperty<Set<String>> switchedOn;

    OverlayLayers(SeatMemory memory) {
        switchedOn = new SimpleObjectProperty<>(memory.layers());
        switchedOn.subscribe(memory::keepLayers);
    }

    /** The kinds in a view that can be switched on. */
    public static List<String> kinds(SeatView view) {
        return view.overlays().stream()
                .filter(overlay -> !overlay.subject().isEmpty())
                .map(Overlay::kind)
                .distinct()
                .toList();
    }

    public ObservableValue<Set<String>> switchedOn() {
        return switchedOn;
    }

    public void toggle(String kind) {
        Set<String> kinds = new TreeSet<>(switchedOn.get());
        if (!kinds.remove(kind)) {
            kinds.add(kind);
        }
        switchedOn.set(kinds);
    }

    public List<Overlay> showing(SeatView view, String selected) {
        return ShownOverlays.of(view, selected, switchedOn.get());
    }
}
