package vedette.ui.replay;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.play.Game;
import vedette.api.play.ReadOnlySeat;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.client.SeatNames;
import vedette.client.playback.Playback;
import vedette.ui.board.BoardView;
import vedette.ui.board.SeatCamera;
import vedette.ui.control.Controls;
import vedette.ui.control.SmallWindowStyle;
import vedette.ui.desk.DeskServices;
import vedette.ui.panel.DispatchList;
import vedette.ui.panel.RosterPanel;
import vedette.ui.panel.ScorePanel;
import vedette.ui.panel.TopBar;
import vedette.ui.papers.LogSheetPanel;
import vedette.ui.seat.SeatMemory;
import vedette.ui.seat.SeatModel;

/** A game gone through again as one seat saw it, with the truth beside it once that is open. */
public final class ReplayScreen extends BorderPane {

    /** A replay that is ready to be shown. */
    public static final class Loaded {
        private final ReplayModel.Reel reel;

        /** Slow: call it off the JavaFX thread. */
        public Loaded(Game game, String viewer) {
            reel = ReplayModel.Reel.load(game, viewer);
        }
    }

    private final ReplayModel replayModel;
    private final Scenario scenario;
    private final SeatModel seen;
    private final SeatModel truth;
    private final BoardView board;
    private final BoardView trueBoard;
    private final Runnable close;

    public ReplayScreen(Loaded loaded, DeskServices services, SeatCamera seatCamera, Runnable close) {
        this.close = close;
        replayModel = new ReplayModel(loaded.reel, services.tasks());
        scenario = services.game().scenario();
        seen = onlooker(services);
        truth = onlooker(services);
        board = new BoardView(services.field(), seen, seatCamera, services.tasks(), services.rulebook());
        trueBoard = new BoardView(services.field(), truth, seatCamera, services.tasks(), services.rulebook());
        board.shareCameraWith(trueBoard);
        setId("game");
        getStyleClass().add("replay");
        SmallWindowStyle.watch(this, services.shell());
        setTop(new TopBar(
                seen, services.field(), "Replay", () -> services.shell().open(ScorePanel.sheet(seen))));
        Label whose = Controls.label("", "map-title");
        VBox left = board.under(whose);
        VBox right = trueBoard.under(Controls.label(mapTitle(scenario, Seat.UMPIRE), "map-title"));
        HBox maps = Controls.styled(new HBox(left, right), "maps");
        maps.setMinSize(0, 0);
        setCenter(maps);
        RosterPanel roster = new RosterPanel(seen);
        setLeft(roster);
        Node side = side(services);
        setRight(side);
        setBottom(new ReplayControls(replayModel, scenario, close));
        replayModel.frame.subscribe(frame -> {
            boolean paired = frame.truth().isPresent();
            whose.setText(mapTitle(scenario, frame.seen().seat()));
            Stream.of(right, whose).forEach(node -> Controls.present(node, paired));
            Controls.present(side, !paired);
            Controls.present(
                    roster,
                    !paired
                            && frame.seen().rosters().stream()
                                    .anyMatch(sheet -> !sheet.sections().isEmpty()));
            frame.truth().ifPresent(view -> watch(truth, view, ""));
            watch(seen, frame.seen(), "Replay");
            if (seen.playback().step().getValue().isEmpty()) {
                replayModel.playOn();
            }
        });
        seen.playback()
                .step()
                .subscribe(step -> step.filter(now -> now.beat().isEmpty()).ifPresent(end -> replayModel.playOn()));
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    }

    static String mapTitle(Scenario scenario, String seat) {
        return seat.equals(Seat.UMPIRE) ? "The truth" : "As " + SeatNames.name(scenario, seat) + " saw it";
    }

    /** Sets the truth beside a player's belief, where both are open. */
    public void pair() {
        if (replayModel.seats().contains(Seat.UMPIRE)) {
            replayModel.besideTruth.set(true);
        }
    }

    @Override
    public void requestFocus() {
        board.requestFocus();
    }

    /** The replay has left the screen. */
    public void end() {
        replayModel.stop();
        Stream.of(seen, truth).forEach(SeatModel::end);
        Stream.of(board, trueBoard).forEach(BoardView::abandon);
    }

    private SeatModel onlooker(DeskServices services) {
        SeatView first = replayModel.frame.get().seen();
        return new SeatModel(
                new ReadOnlySeat(scenario, first), first, new SeatMemory(), services.tasks(), services.shell());
    }

    /** A step on is played. A leap, or a step back, is only pointed at. */
    private void watch(SeatModel onlooker, SeatView view, String heading) {
        SeatView before = onlooker.view().getValue();
        int steps = view.dispatches().size() - before.dispatches().size();
        onlooker.playback().close();
        onlooker.behold(view);
        if (Playback.follows(before, view) && steps > 0 && (steps == 1 || replayModel.playing.get())) {
            onlooker.playback().play(heading, Playback.between(before, view), !heading.isEmpty());
        } else if (!heading.isEmpty() && !onlooker.fresh().isEmpty() && !replayModel.playing.get()) {
            onlooker.playback().show(heading, onlooker.fresh());
        }
    }

    private Node side(DeskServices services) {
        DispatchList dispatches = new DispatchList(seen, services.rulebook(), index -> replayModel.goTo(index + 1));
        LogSheetPanel papers = new LogSheetPanel(seen, dispatches);
        VBox.setVgrow(papers, Priority.ALWAYS);
        VBox side = new VBox(papers);
        side.setId("side");
        side.setMinHeight(0);
        return side;
    }

    private void press(KeyEvent event) {
        boolean control = event.getTarget() instanceof ButtonBase && event.getCode() == KeyCode.SPACE;
        if (control
                || event.isShortcutDown()
                || event.isAltDown()
                || (event.isShiftDown() && event.getCode().isArrowKey())) {
            return;
        }
        switch (event.getCode()) {
            case LEFT, COMMA -> replayModel.move(-1);
            case RIGHT, PERIOD -> replayModel.move(1);
            case PAGE_UP -> replayModel.moveByTurn(-1);
            case PAGE_DOWN -> replayModel.moveByTurn(1);
            case HOME -> replayModel.goTo(0);
            case END -> replayModel.goTo(Integer.MAX_VALUE);
            case SPACE -> replayModel.playOrPause();
            case T ->
                replayModel.besideTruth.set(
                        !replayModel.besideTruth.get() && replayModel.seats().contains(Seat.UMPIRE));
            case ESCAPE -> close.run();
            default -> {
                board.browse(event.getCode());
                return;
            }
        }
        event.consume();
    }
}
