package vedette.ui.editor;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.session.Blueprint;
import vedette.api.session.Spot;

/** The editor's pages, in the order in which a battle is best made, and the parts of a draft that each shows. */
enum Tab {
    MAP("Map", List.of(Blueprint.MAP)),
    ARMIES("Armies", List.of(Blueprint.ARMIES)),
    SET_UP("Set-up", List.of(Placings.SET_UP, Placings.ARRIVALS)),
    SCENARIO("Scenario", List.of()),
    RULES("Rules", List.of(RulesPage.RULES, RulesPage.SETTINGS)),
    VICTORY("Victory", List.of(VictoryPage.VICTORY)),
    DETAILS("Details", DetailsPage.LISTS),
    TABLES("Tables", List.of(Blueprint.TABLES));

    final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Each list is unmodifiable, and so is a spot.
    private final List<Spot> parts;

    Tab(String title, List<Spot> parts) {
        this.title = title;
        this.parts = parts;
    }

    static Tab of(Spot spot) {
        return Stream.of(values())
                .filter(tab -> tab.parts.stream().anyMatch(part -> part.holds(spot)))
                .findFirst()
                .orElse(SCENARIO);
    }
}
