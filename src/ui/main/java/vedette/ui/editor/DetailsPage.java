package vedette.ui.editor;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import vedette.api.map.Works;
import vedette.api.scenario.Mission;
import vedette.api.session.Blueprint;
import vedette.api.session.Outline;
import vedette.api.session.Spot;

/** What only some rules read: opening orders, sites, works and hints. */
final class DetailsPage {
    static final List<Spot> LISTS = Stream.of("orders", "sites", "works", "hints")
            .map(Blueprint.SCENARIO::at)
            .toList();

    private static final List<String> PROMPTS = List.of(
            "set-up",
            "approach-march",
            "card",
            "card-move",
            "attack",
            "answer",
            "movement",
            "defensive-fire",
            "offensive-fire");

    private DetailsPage() {}

    static Page of(Work work) {
        Parent page = Layouts.page(orders(work), sites(work), works(work), hints(work));
        return () -> page;
    }

    private static Node orders(Work work) {
        return Layouts.section(
                "Opening orders",
                "For a game with written orders. A force with none defends where it is, and only an attack order lets it close.",
                Layouts.cards(
                        work,
                        LISTS.get(0),
                        "order",
                        0,
                        draft -> Outline.of("task", "attack"),
                        order -> List.of(
                                Entry.choice(
                                        work,
                                        order.at("force"),
                                        "Force",
                                        "",
                                        draft -> new Muster(draft).ids(new Muster(draft).forces())),
                                Entry.choice(work, order.at("task"), "Task", "", Layouts.ids(Mission.values()))
                                        .sized("narrow"),
                                Entry.hex(work, order.at("goal"), "Goal").sized("wide"),
                                Entry.text(work, order.at("start"), "Waits until"),
                                Entry.text(work, order.at("text"), "Its words").sized("whole"))));
    }

    private static Node sites(Work work) {
        return Layouts.section(
                "Sites",
                "Places that a rule looks for: supply, farm, food, start or stronghold.",
                Layouts.cards(
                        work,
                        LISTS.get(1),
                        "site",
                        0,
                        draft -> Outline.of("kind", "supply"),
                        site -> List.of(
                                Entry.text(work, site.at("kind"), "Kind").sized("narrow"),
                                Entry.hex(work, site.at("hex"), "Hex or place").sized("wide"),
                                Entry.choice(work, site.at("side"), "Side", "any", Muster::sides),
                                Entry.text(work, site.at("name"), "Name"))));
    }

    private static Node works(Work work) {
        return Layouts.section(
                "Works",
                "Cover that is not on the map.",
                Layouts.cards(
                        work,
                        LISTS.get(2),
                        "line of works",
                        0,
                        draft -> Outline.of("kind", "breastworks"),
                        works -> List.of(
                                Entry.choice(work, works.at("kind"), "Kind", "", Layouts.ids(Works.values())),
                                Entry.hexes(work, works.at("hexes"), "Hexes"),
                                Entry.text(work, works.at("from"), "Counts from")
                                        .hinting("the start"))));
    }

    private static Node hints(Work work) {
        return Layouts.section(
                "Hints",
                "Advice that a first-time player is shown at a prompt.",
                Layouts.cards(
                        work,
                        LISTS.get(3),
                        "hint",
                        0,
                        draft -> Outline.of("prompt", "card"),
                        hint -> List.of(
                                Entry.choice(work, hint.at("prompt"), "Prompt", "", PROMPTS),
                                Entry.choice(work, hint.at("seat"), "Seat", "any", Muster::seats),
                                Entry.text(work, hint.at("until"), "Until"),
                                Entry.prose(work, hint.at("text"), "Text"))));
    }
}
