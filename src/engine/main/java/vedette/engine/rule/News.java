package vedette.engine.rule;

import java.time.LocalDateTime;
import java.util.List;
import vedette.api.command.Dispatch;
import vedette.api.map.Hex;

/** A line for the log, before the referee dates it. */
public final class News {
    private final Dispatch.Kind kind;
    private final String rule;
    private final String text;
    private final String detail;
    private final List<Hex> hexes;

    private News(Dispatch.Kind kind, String rule, String text, String detail, List<Hex> hexes) {
        this.kind = kind;
        this.rule = rule;
        this.text = text;
        this.detail = detail;
        this.hexes = hexes;
    }

    public static News of(Dispatch.Kind kind, String rule, String text) {
        return new News(kind, rule, text, "", List.of());
    }

    /** Word that a seat's own command was carried out as given. It is the one kind that leaves undo open. */
    public static News order(String rule, String text) {
        return of(Dispatch.Kind.ORDER, rule, text);
    }

    public static News report(String rule, String text) {
        return of(Dispatch.Kind.REPORT, rule, text);
    }

    public static News combat(String rule, String text) {
        return of(Dispatch.Kind.COMBAT, rule, text);
    }

    public News because(String working) {
        return new News(kind, rule, text, working, hexes);
    }

    public News at(Hex... where) {
        return along(List.of(where));
    }

    public News along(List<Hex> path) {
        return new News(kind, rule, text, detail, List.copyOf(path));
    }

    public Dispatch dated(LocalDateTime time) {
        return new Dispatch(time, kind, rule, text, detail, hexes);
    }
}
