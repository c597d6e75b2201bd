package vedette.ui.hosting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import vedette.api.hosting.JoinedGame;
import vedette.api.play.Game;
import vedette.api.view.SeatView;
import vedette.client.AdvanceOrders;
import vedette.client.SeatNames;
import vedette.ui.board.WeakBinding;
import vedette.ui.control.Controls;
import vedette.ui.play.Handover;
import vedette.ui.play.OpenGame;
import vedette.ui.play.SeatSwitcher;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.DialogPage;

/** One seat of a game that another computer hosts. */
public final class JoinedController implements OpenGame {
    private final SeatSwitcher seating;
    private final JoinedGame game;
    private final Runnable closeGame;
    private final ObjectProperty<JoinedGame.Signal> signal = new SimpleObjectProperty<>(JoinedGame.Signal.NEWS);

    public JoinedController(SeatSwitcher seating, JoinedGame game, Runnable closeGame) {
        this.seating = seating;
        this.game = game;
        this.closeGame = closeGame;
    }

    /** Asks for a seat's link. */
    public static DialogPage asking(Consumer<String> join) {
        TextField link = new TextField();
        link.setId("seat-link");
        link.setAccessibleText("Your seat's link");
        DialogPage sheet = new DialogPage(
                        "Join a hosted game",
                        Controls.column(
                                "option",
                                Controls.paragraph(
                                        "Paste your seat's link. The host can copy it for you; or, once he has admitted you, it is in your browser's address bar.",
                                        "prose"),
                                link))
                .offering("Cancel", () -> {})
                .confirming("Join", () -> join.accept(link.getText()))
                .focusing(link);
        link.setOnAction(event -> sheet.confirm());
        return sheet;
    }

    @Override
    public Game game() {
        return game;
    }

    public void begin() {
        sit(game.seatsHeld().get(0));
        game.follow(heard -> Platform.runLater(() -> hear(heard)));
    }

    @Override
    public void leave() {
        seating.close();
    }

    private void hear(JoinedGame.Signal heard) {
        signal.set(heard);
        if (heard == JoinedGame.Signal.NEWS) {
            seating.services()
                    .tasks()
                    .queue(
                            game::catchUp,
                            moved -> {
                                if (moved) {
                                    seating.takeNews();
                                }
                            },
                            failure -> signal.set(JoinedGame.Signal.SILENT));
        }
    }

    private void sit(String seat) {
        seating.sit(
                seat,
                seatModel ->
                        new Handover(() -> proceed(seatModel), panel(seatModel), Optional.empty(), Optional.empty()),
                any -> seating.welcome());
    }

    private void proceed(SeatModel seatModel) {
        if (seatModel.view().getValue().over()) {
            seating.showResult(this::sit, closeGame);
        }
    }

    private Node panel(SeatModel seatModel) {
        VBox panel = new VBox();
        panel.setId("mail");
        panel.setMinHeight(Region.USE_PREF_SIZE);
        Runnable refill = () -> panel.getChildren().setAll(lines(seatModel));
        seatModel.view().subscribe(view -> refill.run());
        WeakBinding.whileShown(panel, signal).subscribe((was, now) -> refill.run());
        return panel;
    }

    private List<Node> lines(SeatModel seatModel) {
        SeatView view = seatModel.view().getValue();
        List<Node> lines = new ArrayList<>(
                List.of(Controls.row("mail-head", Controls.caption(SeatNames.name(game.scenario(), view.seat())))));
        if (signal.get() != JoinedGame.Signal.NEWS) {
            lines.add(Controls.paragraph(
                    signal.get() == JoinedGame.Signal.SILENT
                            ? "The host does not answer. Trying again…"
                            : "This link no longer works. Ask the host for another.",
                    "mail-trouble"));
        }
        if (view.over()) {
            Button result = Controls.button("See the result", () -> proceed(seatModel), "primary");
            result.setId("see-result");
            lines.addAll(List.of(Controls.paragraph(view.result().orElseThrow().title(), "heading"), result));
        } else if (!AdvanceOrders.isAwaited(view)) {
            lines.add(Controls.paragraph(SeatNames.next(game.scenario(), view), "heading"));
            if (AdvanceOrders.areComplete(view)) {
                lines.add(Controls.row(
                        "mail-plan",
                        Controls.paragraph("Your next move is planned."),
                        Controls.spring(),
                        Controls.link("Change it", seatModel::undo)));
            } else if (AdvanceOrders.canBegin(game.seat(view.seat()))) {
                Button plan = Controls.button("Plan your next move", () -> seatModel.play(AdvanceOrders.BEGIN));
                plan.setId("plan-ahead");
                lines.add(plan);
            }
        }
        return lines;
    }
}
