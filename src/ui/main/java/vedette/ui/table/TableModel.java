package vedette.ui.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.client.BoxClicks;
import vedette.client.LogComparison;
import vedette.ui.play.ScreenServices;
import vedette.ui.seat.SeatMemory;
import vedette.ui.seat.SeatModel;

/** The umpire's seat in a game of sheets: what he sees, and what came of his last command. */
final class TableModel {
    /** The lines that a command added to his log, or why it was refused. */
    record Outcome(List<Dispatch> lines, String refusal) {}

    final SeatModel seatModel;
    final ScreenServices services;
    final ObjectProperty<Outcome> outcome = new SimpleObjectProperty<>(new Outcome(List.of(), ""));

    /** The id of the unit that was last picked on a sheet; or empty. */
    final ObjectProperty<String> picked = new SimpleObjectProperty<>("");

    final Game game;
    private final SeatSession umpire;

    /** Only queued tasks touch it, so that each click is read on what the one before it left. */
    private final BoxClicks clicks = new BoxClicks();

    /** How long the log was after the last command from this screen. It is kept with the clicks. */
    private int logged;

    TableModel(Game game, SeatView first, ScreenServices services) {
        this.game = game;
        umpire = game.seat(Seat.UMPIRE);
        this.services = services;
        seatModel = new SeatModel(umpire, first, new SeatMemory(), services.tasks(), services.shell());
    }

    ObservableValue<SeatView> view() {
        return seatModel.view();
    }

    Scenario scenario() {
        return umpire.scenario();
    }

    void give(Command command) {
        run(() -> {
            clicks.forget();
            return List.of(command);
        });
    }

    void clickBox(String unit, int box, boolean straggler) {
        run(() -> umpire.view().rosters().stream()
                .flatMap(sheet -> sheet.sections().stream())
                .flatMap(section -> section.rows().stream())
                .filter(row -> row.unit().equals(unit))
                .findFirst()
                .map(row -> clicks.on(row, box, straggler))
                .orElse(List.of()));
    }

    /** Reads the game again, after a player or another screen has changed it. */
    void refresh() {
        services.tasks().queue(() -> {
            if (umpire.view().dispatches().size() != logged) {
                clicks.forget();
            }
        });
        seatModel.refreshQuietly();
    }

    Verdict<Preview> preview(Command command) {
        return umpire.previewDraft(command, NewGame.SHEETS_ONLY);
    }

    private void run(Supplier<List<Command>> commands) {
        services.tasks().queue(() -> play(commands.get()), done -> {
            outcome.set(done);
            refresh();
        });
    }

    private Outcome play(List<Command> commands) {
        List<Dispatch> before = umpire.view().dispatches();
        Optional<String> refusal;
        try {
            refusal = umpire.play(commands).map(Refusal::reason);
        } catch (BadInput unclear) {
            refusal = Optional.of(unclear.problems().get(0));
        }
        refusal.ifPresent(any -> clicks.forget());
        List<Dispatch> after = umpire.view().dispatches();
        logged = after.size();
        return new Outcome(
                List.copyOf(after.subList(LogComparison.inCommon(before, after), after.size())), refusal.orElse(""));
    }
}
