package vedette.api.session;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.scenario.Table;

/**
 * A battle in the making, which need not be playable yet.
 *
 * @param papers the order of battle, the scenario and the battle's own tables, each at its spot
 */
public record Blueprint(BattleMap map, Outline papers) {
    public static final Spot ARMIES = Spot.ROOT.at("armies");
    public static final Spot SCENARIO = Spot.ROOT.at("scenario");

    /** Each table lies under its id, as a list of rows of which the first is the header. */
    public static final Spot TABLES = Spot.ROOT.at("tables");

    /** Stands for the map, which is no part of the papers. */
    public static final Spot MAP = Spot.ROOT.at("map");

    /** A table as the papers hold one. */
    public static Outline cells(Table table) {
        return new Outline.Items(Stream.concat(Stream.of(table.header()), table.rows().stream())
                .map(Outline::ofWords)
                .toList());
    }

    /** A name for its files, made from its title. */
    public String id() {
        String id = Stream.of(text(SCENARIO.at("title")).split("[\\s-]+"))
                .map(Names::fold)
                .filter(word -> !word.isEmpty())
                .limit(8)
                .collect(Collectors.joining("-"));
        return id.isEmpty() ? "battle" : id;
    }

    public Outline get(Spot spot) {
        return papers.get(spot);
    }

    public String text(Spot spot) {
        return get(spot).text();
    }

    /** The spot of each item in a list. */
    public List<Spot> each(Spot list) {
        return IntStream.range(0, get(list).items().size()).mapToObj(list::at).toList();
    }

    public Blueprint with(Spot spot, Outline value) {
        return new Blueprint(map, papers.with(spot, value));
    }

    public Blueprint with(Spot spot, String text) {
        return with(spot, new Outline.Text(text));
    }

    public Blueprint with(BattleMap other) {
        return new Blueprint(other, papers);
    }

    public Blueprint changing(Spot spot, UnaryOperator<Outline> change) {
        return with(spot, change.apply(get(spot)));
    }

    public Blueprint adding(Spot list, Outline item) {
        return changing(list, items -> items.withItems(all -> all.add(item)));
    }

    public Blueprint removing(Spot item) {
        return changing(item.parent(), items -> items.withItems(all -> all.remove(item.position())));
    }
}
