package vedette.editor;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import vedette.api.Names;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.ui.board.WeakBinding;
import vedette.ui.control.Controls;

/** A scenario's title, clock, sides and seats. */
final class ScenarioPage {
    private static final DraftPath CLOCK = BattleDraft.SCENARIO.at("clock");

    private ScenarioPage() {}

    static EditorPage of(EditorModel work) {
        DraftPath top = BattleDraft.SCENARIO;
        Parent page = EditorLayouts.page(
                EditorLayouts.section(
                        "The battle",
                        "",
                        EditorLayouts.line(
                                ValueField.text(work, top.at("title"), "Title").sized("wide"),
                                ValueField.choice(work, top.at("first"), "Plays first", "", DraftArmies::seats)),
                        ValueField.prose(work, top.at("summary"), "Summary, for the list of battles")),
                clock(work),
                EditorLayouts.section(
                        "Sides",
                        "Net victory points are the first side's, less those of the best other side.",
                        EditorLayouts.cards(
                                work,
                                top.at("sides"),
                                "side",
                                0,
                                draft -> DraftTree.of(
                                        "id", "side" + (DraftArmies.sides(draft).size() + 1)),
                                side -> List.of(
                                        ValueField.text(work, side.at("id"), "Id"),
                                        ValueField.text(work, side.at("name"), "Name"),
                                        ValueField.text(work, side.at("style"), "Counter style")
                                                .hinting("union or confederate")))),
                EditorLayouts.section(
                        "Seats",
                        "One for each player. A seat that names no forces commands all of its side's that no other seat has.",
                        EditorLayouts.cards(
                                work,
                                top.at("seats"),
                                "seat",
                                0,
                                draft -> DraftTree.of(
                                        "id", "seat" + (DraftArmies.seats(draft).size() + 1)),
                                seat -> seat(work, seat))));
        return () -> page;
    }

    private static Node clock(EditorModel work) {
        Label turns = Controls.paragraph("", "strong");
        WeakBinding.whileShown(turns, work.lastCheck())
                .subscribe(lastCheck -> turns.setText(lastCheck
                        .timetable()
                        .map(clock -> Names.counted(clock.turns(), "turn", "turns"))
                        .orElse("")));
        return EditorLayouts.section(
                "The clock",
                "A turn is 30 minutes from dawn, and an hour from dusk.",
                EditorLayouts.line(
                        ValueField.text(work, CLOCK.at("start"), "First turn")
                                .hinting("1863-07-01 07:30")
                                .writing(new StartDate()::write),
                        ValueField.text(work, CLOCK.at("end"), "Ends at").hinting("1863-07-01 21:00"),
                        ValueField.text(work, CLOCK.at("dawn"), "Dawn").sized("narrow"),
                        ValueField.text(work, CLOCK.at("dusk"), "Dusk").sized("narrow"),
                        ValueField.typed(work, CLOCK.at("twilight"), "Sight at twilight, in hexes", ValueNotation.PAIRS)
                                .hinting("20:00 = 8, 20:30 = 5")
                                .sized("wide")),
                turns);
    }

    private static List<Node> seat(EditorModel work, DraftPath seat) {
        return List.of(
                ValueField.text(work, seat.at("id"), "Id").sized("narrow"),
                ValueField.text(work, seat.at("name"), "Name"),
                ValueField.choice(work, seat.at("side"), "Side", "as its id", DraftArmies::sides),
                ValueField.typed(work, seat.at("forces"), "Forces", ValueNotation.WORDS),
                ValueField.choice(work, seat.at("off-map"), "A headquarters", "no", List.of("yes"))
                        .sized("narrow"),
                ValueField.prose(work, seat.at("briefing"), "Briefing"));
    }
}
