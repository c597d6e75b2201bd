package vedette.ui.editor;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import vedette.api.Names;
import vedette.api.session.Blueprint;
import vedette.api.session.Outline;
import vedette.api.session.Spot;
import vedette.ui.board.Staging;
import vedette.ui.control.Controls;

/** A scenario's title, clock, sides and seats. */
final class ScenarioPage {
    private static final Spot CLOCK = Blueprint.SCENARIO.at("clock");

    private ScenarioPage() {}

    static Page of(Work work) {
        Spot top = Blueprint.SCENARIO;
        Parent page = Layouts.page(
                Layouts.section(
                        "The battle",
                        "",
                        Layouts.line(
                                Entry.text(work, top.at("title"), "Title").sized("wide"),
                                Entry.choice(work, top.at("first"), "Plays first", "", Muster::seats)),
                        Entry.prose(work, top.at("summary"), "Summary, for the list of battles")),
                clock(work),
                Layouts.section(
                        "Sides",
                        "Net victory points are the first side's, less those of the best other side.",
                        Layouts.cards(
                                work,
                                top.at("sides"),
                                "side",
                                0,
                                draft -> Outline.of(
                                        "id", "side" + (Muster.sides(draft).size() + 1)),
                                side -> List.of(
                                        Entry.text(work, side.at("id"), "Id"),
                                        Entry.text(work, side.at("name"), "Name"),
                                        Entry.text(work, side.at("style"), "Counter style")
                                                .hinting("union or confederate")))),
                Layouts.section(
                        "Seats",
                        "One for each player. A seat that names no forces commands all of its side's that no other seat has.",
                        Layouts.cards(
                                work,
                                top.at("seats"),
                                "seat",
                                0,
                                draft -> Outline.of(
                                        "id", "seat" + (Muster.seats(draft).size() + 1)),
                                seat -> seat(work, seat))));
        return () -> page;
    }

    private static Node clock(Work work) {
        Label turns = Controls.paragraph("", "strong");
        Staging.whileShown(turns, work.proof())
                .subscribe(proof -> turns.setText(proof.timetable()
                        .map(clock -> Names.counted(clock.turns(), "turn", "turns"))
                        .orElse("")));
        return Layouts.section(
                "The clock",
                "A turn is 30 minutes from dawn, and an hour from dusk.",
                Layouts.line(
                        Entry.text(work, CLOCK.at("start"), "First turn").hinting("1863-07-01 07:30"),
                        Entry.text(work, CLOCK.at("end"), "Ends at").hinting("1863-07-01 21:00"),
                        Entry.text(work, CLOCK.at("dawn"), "Dawn").sized("narrow"),
                        Entry.text(work, CLOCK.at("dusk"), "Dusk").sized("narrow"),
                        Entry.typed(work, CLOCK.at("twilight"), "Sight at twilight, in hexes", Notation.PAIRS)
                                .hinting("20:00 = 8, 20:30 = 5")
                                .sized("wide")),
                turns);
    }

    private static List<Node> seat(Work work, Spot seat) {
        return List.of(
                Entry.text(work, seat.at("id"), "Id").sized("narrow"),
                Entry.text(work, seat.at("name"), "Name"),
                Entry.choice(work, seat.at("side"), "Side", "as its id", Muster::sides),
                Entry.typed(work, seat.at("forces"), "Forces", Notation.WORDS),
                Entry.choice(work, seat.at("off-map"), "A headquarters", "no", List.of("yes"))
                        .sized("narrow"),
                Entry.prose(work, seat.at("briefing"), "Briefing"));
    }
}
