package vedette.api.authoring;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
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
 * @param shown the key of the scenario that the papers hold; empty for the one that was opened
 * @param others the other scenarios that share the map or the armies, by key
 */
public record BattleDraft(BattleMap map, DraftTree papers, String shown, SortedMap<String, Other> others) {

    /** A scenario that is not shown, and which of the map, the armies and the tables it shares. */
    public record Other(DraftTree scenario, Set<DraftPath> shared) {

        /** Only such a one can be shown. */
        public boolean sharesAll() {
            return shared.equals(ALL_PARTS);
        }
    }

    public static final DraftPath ARMIES = DraftPath.ROOT.at("armies");
    public static final DraftPath SCENARIO = DraftPath.ROOT.at("scenario");

    /** Each table lies under its id, as a list of rows of which the first is the header. */
    public static final DraftPath TABLES = DraftPath.ROOT.at("tables");

    /** Stands for the map, which is no part of the papers. */
    public static final DraftPath MAP = DraftPath.ROOT.at("map");

    public static final Set<DraftPath> ALL_PARTS = Set.of(MAP, ARMIES, TABLES);

    public BattleDraft(BattleMap map, DraftTree papers) {
        this(map, papers, "", new TreeMap<>());
    }

    /** A table as the papers hold one. */
    public static DraftTree cells(Table table) {
        return new DraftTree.Items(Stream.concat(Stream.of(table.header()), table.rows().stream())
                .map(DraftTree::ofWords)
                .toList());
    }

    /** A name for its files, made from its title. */
    public String id() {
        return idOf(text(SCENARIO.at("title")));
    }

    public static String idOf(String title) {
        String id = Stream.of(title.split("[\\s-]+"))
                .map(Names::fold)
                .filter(word -> !word.isEmpty())
                .limit(8)
                .collect(Collectors.joining("-"));
        return id.isEmpty() ? "battle" : id;
    }

    public DraftTree get(DraftPath spot) {
        return papers.get(spot);
    }

    public String text(DraftPath spot) {
        return get(spot).text();
    }

    /** The spot of each item in a list. */
    public List<DraftPath> each(DraftPath list) {
        return IntStream.range(0, get(list).items().size()).mapToObj(list::at).toList();
    }

    public BattleDraft with(DraftPath spot, DraftTree value) {
        return new BattleDraft(map, papers.with(spot, value), shown, others);
    }

    public BattleDraft with(DraftPath spot, String text) {
        return with(spot, new DraftTree.Text(text));
    }

    public BattleDraft with(BattleMap other) {
        return new BattleDraft(other, papers, shown, others);
    }

    public BattleDraft changing(DraftPath spot, UnaryOperator<DraftTree> change) {
        return with(spot, change.apply(get(spot)));
    }

    public BattleDraft adding(DraftPath list, DraftTree item) {
        return changing(list, items -> items.withItems(all -> all.add(item)));
    }

    public BattleDraft removing(DraftPath item) {
        return changing(item.parent(), items -> items.withItems(all -> all.remove(item.position())));
    }

    public BattleDraft withOther(String key, Other other) {
        SortedMap<String, Other> changed = new TreeMap<>(others);
        changed.put(key, other);
        return new BattleDraft(map, papers, shown, changed);
    }

    /** The same battle, with another of its scenarios in the papers. */
    public BattleDraft showing(String key) {
        if (key.equals(shown)) {
            return this;
        }
        SortedMap<String, Other> rest = new TreeMap<>(others);
        DraftTree next = Objects.requireNonNull(rest.remove(key)).scenario();
        rest.put(shown, new Other(get(SCENARIO), ALL_PARTS));
        // The names of the shared files go with the papers.
        for (String reference : List.of("map", "order-of-battle", "tables")) {
            next = next.with(reference, get(SCENARIO).get(reference));
        }
        return new BattleDraft(map, papers.with(SCENARIO, next), key, rest);
    }

    /** Makes a change to the map or the armies, and has every scenario that shares that part follow it. */
    public BattleDraft inEveryScenario(DraftPath part, UnaryOperator<BattleDraft> change) {
        BattleDraft changed = change.apply(this);
        for (Map.Entry<String, Other> other : others.entrySet()) {
            if (other.getValue().shared().contains(part)) {
                changed = changed.withOther(
                        other.getKey(),
                        new Other(
                                change.apply(with(SCENARIO, other.getValue().scenario()))
                                        .get(SCENARIO),
                                other.getValue().shared()));
            }
        }
        return changed;
    }
}
