package vedette.server.screen;

import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;
import vedette.api.view.Overlay;
import vedette.api.view.SeatView;
import vedette.client.ActedBadges;
import vedette.client.Descriptions;
import vedette.client.ShownOverlays;
import vedette.paint.CounterPlaces;
import vedette.paint.OverlayPainter;
import vedette.paint.Sprite;

/** The pictures that one seat has been told of. It can fetch those and no others. */
public final class Pictures {
    /**
     * A picture where it lies, by its top left corner.
     *
     * @param picture the name by which it is fetched
     * @param piece the unit or contact of a counter; otherwise empty
     * @param layer the higher lies on top
     */
    public record Placed(
            String picture, long x, long y, long width, long height, String piece, String words, int layer) {}

    private static final int COUNTERS = 100;

    private final Ground ground;
    private final Map<String, Supplier<byte[]>> painters = latest(4000);

    public Pictures(Ground ground) {
        this.ground = ground;
    }

    public Optional<byte[]> png(String name) {
        return Optional.ofNullable(painters.get(name)).map(Supplier::get);
    }

    /** A map that forgets what was used longest ago. */
    static <K, V> Map<K, V> latest(int most) {
        return Collections.synchronizedMap(new LinkedHashMap<>(most / 4, 1, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > most;
            }
        });
    }

    /** All that lies on the ground with nothing selected, under keys that last from one view to the next. */
    Map<String, Placed> onMap(SeatView view) {
        Map<String, Placed> all = overlays(view, ShownOverlays.of(view, "", Set.of()));
        OverlayPainter painter = painter(view, List.of());
        ActedBadges acted = new ActedBadges(view);
        Map<String, Integer> parts = new HashMap<>();
        Map<Hex, Integer> heights = new HashMap<>();
        for (CounterPlaces.Placement placed : new CounterPlaces(ground.layout, view.counters()).placements()) {
            Counter counter = placed.counter();
            CounterStyle style = ground.styles.in(view).apply(counter.side());
            String key = counter.id() + " " + parts.merge(counter.id(), 1, Integer::sum);
            all.put(
                    key,
                    place(
                            Sprite.counter(placed, acted.on(counter), style, ground.marks),
                            counter.id(),
                            Descriptions.counter(counter),
                            COUNTERS + heights.merge(counter.hex(), 1, Integer::sum)));
            if (!counter.tail().isEmpty()) {
                all.put(key + " tail", place(Sprite.tail(ground.layout, painter, counter, style), "", "", 2));
            }
        }
        return all;
    }

    Map<String, Placed> overlays(SeatView view, List<Overlay> overlays) {
        OverlayPainter painter = painter(view, overlays);
        Map<String, Placed> all = new TreeMap<>();
        for (Overlay overlay : painter.inOrder()) {
            Placed placed = place(
                    Sprite.overlay(
                            ground.layout,
                            painter,
                            overlay,
                            ground.styles.in(view).apply(overlay.side())),
                    "",
                    overlay.label(),
                    1);
            all.put(placed.picture(), placed);
        }
        return all;
    }

    private OverlayPainter painter(SeatView view, List<Overlay> overlays) {
        return new OverlayPainter(ground.layout, ground.styles.in(view), overlays, ground.styles.ownSide(view));
    }

    private Placed place(Sprite sprite, String piece, String words, int layer) {
        String name = Json.digest(sprite.look().toString());
        painters.put(name, sprite.png());
        Rectangle2D at = sprite.bounds();
        return new Placed(
                name,
                Math.round(at.getX()),
                Math.round(at.getY()),
                Math.round(at.getWidth()),
                Math.round(at.getHeight()),
                piece,
                words,
                layer);
    }
}
