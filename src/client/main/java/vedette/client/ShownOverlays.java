package vedette.client;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import vedette.api.view.Overlay;
import vedette.api.view.SeatView;

/** Which of the rules' overlays show. One that has a subject waits for its selection, or for its kind's switch. */
public final class ShownOverlays {
    public static final String RADIUS = "radius";

    private ShownOverlays() {}

    /** A selected unit also shows what belongs to its division and its leader, since his radius is what binds it. */
    public static List<Overlay> of(SeatView view, String selected, Set<String> switchedOn) {
        Set<String> subjects = new HashSet<>(List.of("", selected));
        boolean ownOverlay = view.overlays().stream()
                .anyMatch(overlay ->
                        overlay.kind().equals(RADIUS) && overlay.subject().equals(selected));
        new OfferGroups(view).divisionOf(selected).ifPresent(section -> {
            subjects.add(section.force());
            section.rows().stream()
                    .filter(row -> !ownOverlay && row.arm().isStaff())
                    .forEach(row -> subjects.add(row.unit()));
        });
        return view.overlays().stream()
                .filter(overlay -> subjects.contains(overlay.subject()) || switchedOn.contains(overlay.kind()))
                .toList();
    }
}
