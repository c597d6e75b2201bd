package vedette.ui.play;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.client.SeatNames;
import vedette.ui.board.BoardView;
import vedette.ui.board.MapPainters;
import vedette.ui.board.SeatCamera;
import vedette.ui.board.UnitList;
import vedette.ui.control.Controls;
import vedette.ui.control.SmallWindowStyle;
import vedette.ui.manual.Rulebook;
import vedette.ui.panel.DispatchList;
import vedette.ui.panel.DraftForm;
import vedette.ui.panel.HandPanel;
import vedette.ui.panel.PreviewCard;
import vedette.ui.panel.PromptPanel;
import vedette.ui.panel.ResultLadder;
import vedette.ui.panel.RosterPanel;
import vedette.ui.panel.ScorePanel;
import vedette.ui.panel.TopBar;
import vedette.ui.papers.LogSheetPanel;
import vedette.ui.papers.LogSheetViews;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Shell;
import vedette.ui.staff.StaffLayout;

/** One seat's whole screen. It is built when the curtain rises, and thrown away when it falls. */
final class GameScreen extends BorderPane {

    private final SeatModel seatModel;
    private final Shell shell;
    private final BoardView board;
    private final PromptPanel prompt;
    private final HandPanel hand;
    private final Optional<StaffLayout> staffLayout;

    GameScreen(
            SeatModel seatModel, MapPainters field, SeatCamera seatCamera, ScreenServices services, Handover handover) {
        this.seatModel = seatModel;
        shell = services.shell();
        board = new BoardView(field, seatModel, seatCamera, services.tasks(), services.rulebook());
        prompt = new PromptPanel(seatModel, handover.proceed());
        hand = new HandPanel(seatModel);
        staffLayout = StaffLayout.of(seatModel, board, shell, services.rulebook());
        setId("game");
        setTop(new TopBar(seatModel, field, "", this::showLedger));
        VBox.setVgrow(board, Priority.ALWAYS);
        VBox middle = new VBox(board, staffLayout.flatMap(StaffLayout::foot).orElse(hand));
        middle.setMinSize(0, 0);
        // The order of adding is the order of the Tab key: the map, the hand, the prompt, and the long roster last.
        setCenter(middle);
        VBox side = side(services.rulebook());
        side.getChildren().add(0, handover.panel());
        Runnable showPrompt = () -> Controls.present(
                prompt,
                seatModel.draft().getValue().isEmpty()
                        && !isWriting()
                        && (!handover.panel().isVisible()
                                || seatModel.view().getValue().prompt().isPresent()));
        seatModel.view().subscribe(view -> showPrompt.run());
        seatModel.draft().subscribe(showPrompt);
        handover.panel().visibleProperty().subscribe(showPrompt);
        staffLayout.ifPresent(staff -> staff.writing().subscribe(writing -> showPrompt.run()));
        seatModel.draft().map(Optional::isPresent).subscribe((was, now) -> requestFocus());
        setRight(side);
        setLeft(staffLayout.flatMap(StaffLayout::left).orElseGet(() -> new RosterPanel(seatModel)));
        SmallWindowStyle.watch(this, shell);
        addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        seatModel.view().subscribe((was, now) -> reclaimFocus());
        seatModel.selected().subscribe((was, now) -> reclaimFocus());
        seatModel.busy().subscribe(busy -> setCursor(busy ? Cursor.WAIT : null));
    }

    @Override
    public void requestFocus() {
        board.requestFocus();
    }

    SeatModel seatModel() {
        return seatModel;
    }

    BoardView board() {
        return board;
    }

    void showBriefing() {
        SeatView view = seatModel.view().getValue();
        Optional<Seat> seat = SeatNames.find(seatModel.scenario(), view.seat());
        VBox page = Controls.column("briefing");
        seat.map(Seat::briefing)
                .filter(text -> !text.isBlank())
                .ifPresent(text -> page.getChildren().add(Controls.paragraph(text, "prose")));
        seat.ifPresent(any -> page.getChildren().addAll(LogSheetViews.letters(view)));
        if (!page.getChildren().isEmpty()) {
            page.getChildren().add(new ResultLadder(seatModel.scenario(), view));
            shell.openAside(new DialogPage(seat.orElseThrow().name() + " briefing", Controls.scrolling(page))
                    .closedBy(seat.orElseThrow().offMap() ? "To the map" : "To the field"));
        }
    }

    void showUnitList() {
        shell.open(UnitList.sheet(seatModel));
    }

    void showLedger() {
        shell.open(ScorePanel.sheet(seatModel));
    }

    void restoreHints() {
        seatModel.memory().restoreHints();
        prompt.refill();
    }

    void end() {
        seatModel.end();
        board.abandon();
    }

    /** The preview comes below the buttons, so that they never move under the pointer. */
    private VBox side(Rulebook rulebook) {
        Node papers = staffLayout
                .map(StaffLayout::papers)
                .orElseGet(() -> new LogSheetPanel(seatModel, new DispatchList(seatModel, rulebook)));
        VBox.setVgrow(papers, Priority.ALWAYS);
        PreviewCard preview = new PreviewCard(seatModel, rulebook);
        ScrollPane previewPane = Controls.styled(Controls.scrolling(preview), "preview-pane");
        previewPane.visibleProperty().bind(preview.visibleProperty());
        previewPane.managedProperty().bind(preview.visibleProperty());
        previewPane.setMinHeight(0);
        ProgressBar progress = new ProgressBar(0);
        progress.setMaxWidth(Double.MAX_VALUE);
        PauseTransition patience = new PauseTransition(javafx.util.Duration.millis(300));
        patience.setOnFinished(event -> {
            progress.setProgress(ProgressBar.INDETERMINATE_PROGRESS);
            progress.setVisible(true);
        });
        seatModel.busy().subscribe(busy -> {
            progress.setVisible(false);
            progress.setProgress(0);
            patience.stop();
            if (busy) {
                patience.playFromStart();
            }
        });
        prompt.setMinHeight(USE_PREF_SIZE);
        VBox side = new VBox(prompt, new DraftForm(seatModel), progress, previewPane, papers);
        side.setId("side");
        side.setMinHeight(0);
        return side;
    }

    /** The focus goes back to the map, unless the player is writing: news can come at any moment of a live game. */
    private void reclaimFocus() {
        Node owner = getScene() == null ? null : getScene().getFocusOwner();
        boolean writing = owner != null
                && owner.getScene() != null
                && Stream.iterate(owner, Objects::nonNull, Node::getParent)
                        .anyMatch(node -> node.getStyleClass().contains("keeps-focus"));
        if (!writing) {
            requestFocus();
        }
    }

    private boolean isWriting() {
        return staffLayout.filter(staff -> staff.writing().getValue()).isPresent();
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        boolean inField = event.getTarget() instanceof TextInputControl || event.getTarget() instanceof ComboBox;
        if (seatModel.draft().getValue().isPresent()
                && key == KeyCode.ENTER
                && !(event.getTarget() instanceof ButtonBase)) {
            seatModel.send();
        } else if (!inField && staffLayout.filter(staff -> staff.press(event)).isEmpty()) {
            pressOutsideFields(event);
        }
    }

    private void pressOutsideFields(KeyEvent event) {
        KeyCode key = event.getCode();
        if (key == KeyCode.ENTER || key == KeyCode.SPACE) {
            boolean unclaimed = !(event.getTarget() instanceof ButtonBase);
            if (unclaimed && !event.isShortcutDown() && seatModel.playback().isBehind()) {
                seatModel.playback().skip();
            } else if (event.isShortcutDown()
                    || (unclaimed && !board.clickCursor(event.isShiftDown()) && !isAiming())) {
                prompt.proceed();
            }
        } else if (!event.isShortcutDown() && !event.isAltDown()) {
            plainKey(key, event.isShiftDown());
        }
    }

    private boolean isAiming() {
        return isWriting()
                || seatModel.picking().getValue().isPresent()
                || seatModel.choosing().getValue().isPresent()
                || seatModel.draft().getValue().isPresent();
    }

    private void plainKey(KeyCode key, boolean shift) {
        switch (key) {
            case ESCAPE -> board.escape();
            case N -> seatModel.selectActor(shift ? -1 : 1);
            case M -> board.openMenu();
            case L -> showUnitList();

            case COMMA -> seatModel.playback().move(-1);
            case PERIOD -> seatModel.playback().move(1);
            default -> {
                if (key.isDigitKey()) {
                    hand.play(key.getName().charAt(key.getName().length() - 1) - '1', shift);
                }
                board.browse(key);
            }
        }
    }
}
