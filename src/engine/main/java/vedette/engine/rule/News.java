package vedette.engine.rule;

import java.time.LocalDateTime;
import java.util.List;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;

/** A line for the log, before the referee dates it. */
public final class News {
    private final Dispatch.Kind kind;
    private final String rule;
    private final String text;
    private final String detail;
    private final List<Hex> hexes;
    private final List<Fact> facts;

    private News(Dispatch.Kind kind, String rule, String text, String detail, List<Hex> hexes, List<Fact> facts) {
        this.kind = kind;
        this.rule = rule;
        this.text = text;
        this.detail = detail;
        this.hexes = hexes;
        this.facts = facts;
    }

    public static News of(Dispatch.Kind kind, String rule, String text) {
        return new News(kind, rule, text, "", List.of(), List.of());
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
        return new News(kind, rule, text, working, hexes, facts);
    }

    public News at(Hex... where) {
        return along(List.of(where));
    }

    public News along(List<Hex> path) {
        return new News(kind, rule, text, detail, List.copyOf(path), facts);
    }

    public News stating(RuleFact fact) {
        return new News(kind, rule, text, detail, hexes, List.of(fact));
    }

    public Dispatch dated(LocalDateTime time) {
        return new Dispatch(time, kind, rule, text, detail, hexes, facts);
    }

    /** With nothing that places it on a map. */
    public News nowhere() {
        return new News(
                kind,
                rule,
                text,
                detail,
                List.of(),
                facts.stream().filter(RuleFact.Other.class::isInstance).toList());
    }
}
