package vedette.client;

import java.util.HashMap;
import java.util.Map;
import vedette.api.army.Arm;
import vedette.api.sheet.Acted;
import vedette.api.view.Badge;
import vedette.api.view.Counter;
import vedette.api.view.SeatView;

/** Marks who has moved or fired in this turn. One that may still move shows its movement points instead. */
public final class ActedBadges {
    private final Map<String, Badge> byUnit = new HashMap<>();

    public ActedBadges(SeatView view) {
        OfferGroups offers = new OfferGroups(view);
        for (Acted acted : view.rows(Acted.class)) {
            String text = offers.mayMove(acted.unit()) ? acted.left() + " MP" : acted.fired() ? "fired" : "moved";
            byUnit.put(
                    acted.unit(),
                    new Badge("acted", text, acted.fired() ? "Has fired in this turn" : "Has moved in this turn"));
        }
    }

    /** A leader has none, since it would hide his troops'. */
    public Counter on(Counter counter) {
        Badge badge = byUnit.get(counter.id());
        return badge == null || counter.arm().filter(Arm::isStaff).isPresent() ? counter : counter.withBadge(badge);
    }
}
