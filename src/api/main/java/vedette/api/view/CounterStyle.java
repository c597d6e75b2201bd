package vedette.api.view;

/**
 * The colours of a side's counters and markers, each as {@code #rrggbb}.
 *
 * @param face the counter's ground
 * @param ink its lettering
 * @param symbol the fill of its arm's symbol
 * @param symbolInk the lines of that symbol
 * @param marker the ground of its concealment markers
 * @param markerInk their lettering
 */
public record CounterStyle(
        String id, String face, String ink, String symbol, String symbolInk, String marker, String markerInk) {}
