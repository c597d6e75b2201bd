package vedette.options.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.chart.TableFaults;
import vedette.api.scenario.Table;
import vedette.engine.rule.Policy;

/** The deck's table: how many of each card a side has, and what each costs. */
final class Deck {
    static final Policy<Deck> POLICY = new Policy<>("deck");

    private static final int MOST = 99;

    private final List<TimeCard> cards = new ArrayList<>();
    private final Map<TimeCard, Integer> costs = new EnumMap<>(TimeCard.class);

    Deck(Table table) {
        TableFaults faults = new TableFaults();
        for (TimeCard card : TimeCard.values()) {
            faults.reading(() -> cards.addAll(Collections.nCopies(whole(table, card, "Copies", 0), card)));
            faults.reading(() -> costs.put(card, whole(table, card, "Cost", 1)));
        }
        faults.throwIfAny();
    }

    static List<String> unreadParts(Table table) {
        return table.unreadParts(
                Stream.of(TimeCard.values()).map(TimeCard::title).toList(), List.of("Copies", "Cost"));
    }

    List<TimeCard> cards() {
        return List.copyOf(cards);
    }

    int cost(TimeCard card) {
        return Objects.requireNonNull(costs.get(card));
    }

    private static int whole(Table table, TimeCard card, String column, int least) {
        Fraction number = table.number(card.title(), column);
        if (number.denominator() != 1 || number.floor() < least || number.floor() > MOST) {
            throw table.badCell(card.title(), column, "a whole number from " + least + " to " + MOST);
        }
        return number.floor();
    }
}
