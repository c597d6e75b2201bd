package vedette.engine.data;

/**
 * A rule's own part of the state: values of one type, by key. A value is the umpire's secret unless it is put with an
 * audience.
 *
 * @param id {@code rule.name}, which is part of the save format
 */
public record Slice<T>(String id, Codec<T> codec) {
    /** The key of a slice that holds just one value. */
    public static final String ONLY = "";

    private static final String ONE_TURN = "~";

    public static <T> Slice<T> lasting(String id, Codec<T> codec) {
        return new Slice<>(id, codec);
    }

    /** A slice that lasts one turn. Its id is marked, so the referee needs no list of them. */
    public static <T> Slice<T> forOneTurn(String id, Codec<T> codec) {
        return new Slice<>(id + ONE_TURN, codec);
    }

    public static boolean lastsOneTurn(String id) {
        return id.endsWith(ONE_TURN);
    }
}
