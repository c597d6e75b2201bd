package vedette.ui.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Menu;
import vedette.api.play.Game;
import vedette.api.play.SeatSession;
import vedette.api.review.Replay;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.client.playback.Playback;
import vedette.client.report.BattleReport;
import vedette.ui.board.MapPainters;
import vedette.ui.board.SeatCamera;
import vedette.ui.desk.DeskController;
import vedette.ui.desk.DeskServices;
import vedette.ui.replay.ReplayScreen;
import vedette.ui.seat.SeatMemory;
import vedette.ui.seat.SeatModel;
import vedette.ui.seat.SeatNews;
import vedette.ui.shell.FileExport;
import vedette.ui.staff.DebriefScreen;
import vedette.ui.staff.PeriodTimer;
import vedette.ui.staff.StaffLayout;

/** Puts one seat of a game at the screen at a time, and keeps each seat's camera and selection for its return. */
public final class SeatSwitcher {
    private record Seated(SeatSession session, SeatView view, SeatView earlier) {}

    private final Game game;
    private final MapPainters field;
    private final ScreenServices services;
    private final Consumer<List<Menu>> seatMenus;
    private final PeriodTimer timer;
    private final Map<String, SeatMemory> memories = new HashMap<>();
    private final Map<String, SeatCamera> cameras = new HashMap<>();
    private Optional<GameScreen> screen = Optional.empty();
    private Optional<DeskController> desk = Optional.empty();
    private Optional<ReplayScreen> replay = Optional.empty();
    private Runnable closeReplay = () -> {};

    /** Counts the changes of screen, so that an answer meant for an earlier one is never shown. */
    private int scene;

    private boolean closed;

    public SeatSwitcher(Game game, MapPainters field, ScreenServices services, Consumer<List<Menu>> seatMenus) {
        this.game = game;
        this.field = field;
        this.services = services;
        this.seatMenus = seatMenus;
        timer = new PeriodTimer(game, services.tasks(), this::refreshQuietly);
    }

    public Game game() {
        return game;
    }

    public ScreenServices services() {
        return services;
    }

    public MapPainters field() {
        return field;
    }

    public PeriodTimer timer() {
        return timer;
    }

    public Optional<SeatModel> seatModel() {
        return screen.map(GameScreen::seatModel);
    }

    /** Shows a seat its screen, and then runs {@code seated}. */
    public void sit(String seat, Function<SeatModel, Handover> handover, Consumer<SeatModel> seated) {
        leave();
        SeatMemory memory = memories.computeIfAbsent(seat, any -> new SeatMemory());
        Optional<SeatView> seen = memory.seen();
        whileCurrent(() -> seated(seat, seen), first -> {
            SeatModel seatModel =
                    new SeatModel(first.session(), first.view(), memory, services.tasks(), services.shell());
            seatModel.news().recallBy(step -> recall(seat, step));
            seatModel.news().play("While you were away", new SeatNews.Change(first.earlier(), first.view()), true);
            SeatCamera seatCamera = cameras.computeIfAbsent(seat, any -> new SeatCamera());
            Handover way = handover.apply(seatModel);
            GameScreen shown = new GameScreen(seatModel, field, seatCamera, services, way);
            screen = Optional.of(shown);
            List<Menu> menus = SeatMenus.of(shown, way, services, () -> lookBack(seat, shown, way));
            closeReplay = () -> {
                endReplay();
                services.shell().show(shown);
                seatMenus.accept(menus);
            };
            closeReplay.run();
            seated.accept(seatModel);
        });
    }

    private Seated seated(String seat, Optional<SeatView> seen) {
        SeatView view = game.seat(seat).view();
        // The screen lists the whole log. Its earlier part is decoded when first read, so here and not on that thread.
        view.dispatches().forEach(dispatch -> {});
        return new Seated(
                game.seat(seat),
                view,
                seen.filter(earlier -> Playback.follows(earlier, view))
                        .orElseGet(() -> view.unread() == 0 || view.over() || seat.equals(Seat.UMPIRE)
                                ? view
                                : recall(seat, view.dispatches().size() - view.unread())));
    }

    private SeatView recall(String seat, int step) {
        Replay replay = game.replay(seat);
        return replay.view(seat, Math.min(step, replay.log(seat).size()));
    }

    /** Puts the umpire's desk in the seat's place. */
    public DeskController openDesk(Runnable closed) {
        leave();
        DeskController opened = new DeskController(deskServices(), timer, closed);
        desk = Optional.of(opened);
        services.shell().show(opened);
        return opened;
    }

    public boolean isAtDesk() {
        return desk.isPresent();
    }

    /** Shows what a turn file has changed, whatever is on the screen, and then runs an action. */
    public void refresh(String heading, Runnable afterwards) {
        if (replay.isPresent() && screen.isPresent()) {
            closeReplay.run();
        }
        desk.ifPresent(DeskController::refresh);
        seatModel().ifPresentOrElse(seatModel -> seatModel.refresh(heading, true, afterwards), afterwards);
    }

    /** The same in a live game, where news may come at any moment: it moves nothing that the player has in hand. */
    public void takeNews() {
        desk.ifPresent(DeskController::refresh);
        seatModel().ifPresent(seatModel -> seatModel.refresh("News", false, () -> {}));
    }

    /** The same, where there is no news to go through. */
    public void refreshQuietly() {
        desk.ifPresent(DeskController::refresh);
        seatModel().ifPresent(SeatModel::refreshQuietly);
    }

    /** The game is being closed. */
    public void close() {
        closed = true;
        timer.stop();
        leave();
    }

    /** Ends the present sitting, if there is one. The caller puts up the next screen. */
    public void leave() {
        scene++;
        endReplay();
        closeReplay = () -> {};
        screen.ifPresent(GameScreen::end);
        screen = Optional.empty();
        desk = Optional.empty();
        seatMenus.accept(List.of());
    }

    /** Gives a newcomer his briefing. What happened while he was away waits behind it. */
    public void welcome() {
        screen.ifPresent(shown -> {
            SeatModel seatModel = shown.seatModel();
            boolean hasNotPlayed = seatModel.fresh().size()
                    == seatModel.view().getValue().dispatches().size();
            if (seatModel.memory().takeBriefing() && hasNotPlayed) {
                shown.showBriefing();
            }
        });
    }

    /** Shows the result of a game that is over. {@code lookOver} is given the seat that sees the most. */
    public void showResult(Consumer<String> lookOver, Runnable closeGame) {
        leave();
        whileCurrent(
                () -> {
                    List<String> held = game.seatsHeld();
                    return game.seat(held.contains(Seat.UMPIRE) ? Seat.UMPIRE : held.get(0))
                            .view();
                },
                view -> {
                    EndScreen end = new EndScreen(
                            game.scenario(),
                            view,
                            () -> lookOver.accept(view.seat()),
                            () -> openReplay(
                                    game.scenario().first(),
                                    new SeatCamera(),
                                    () -> showResult(lookOver, closeGame),
                                    ReplayScreen::pair),
                            Optional.<Runnable>of(() -> openDebrief(() -> showResult(lookOver, closeGame)))
                                    .filter(any -> StaffLayout.isStaffGame(game.scenario())),
                            closeGame);
                    services.shell().show(end);
                    services.tasks()
                            .aside(
                                    () -> BattleReport.of(game).map(report -> new ReportPanels(report, field)),
                                    made -> made.ifPresent(report -> end.addReport(report, () -> saveReport(report))));
                });
    }

    private void saveReport(ReportPanels report) {
        new FileExport(services.shell(), services.tasks())
                .ask(
                        "Save the report",
                        game.scenario().id() + "-report",
                        "html",
                        file -> services.games().export(report.webPage(), file));
    }

    private void openDebrief(Runnable close) {
        readJournal(
                () -> new DebriefScreen.Loaded(game.debrief().orElseThrow()),
                loaded -> services.shell()
                        .show(new DebriefScreen(
                                loaded, field, services.shell(), services.tasks(), services.rulebook(), close)));
    }

    /** The seat's screen waits behind its replay, as it was left. */
    private void lookBack(String seat, GameScreen shown, Handover way) {
        shown.seatModel().playback().close();
        SeatCamera seatCamera = new SeatCamera(cameras.getOrDefault(seat, new SeatCamera()));
        openReplay(seat, seatCamera, closeReplay, opened -> seatMenus.accept(SeatMenus.inReplay(way, closeReplay)));
    }

    private void openReplay(String seat, SeatCamera seatCamera, Runnable close, Consumer<ReplayScreen> opened) {
        readJournal(
                () -> new ReplayScreen.Loaded(
                        game,
                        game.seatsHeld().contains(seat)
                                ? seat
                                : game.seatsHeld().get(0)),
                loaded -> {
                    if (replay.isEmpty()) {
                        replay = Optional.of(new ReplayScreen(loaded, deskServices(), seatCamera, close));
                        replay.ifPresent(services.shell()::show);
                        replay.ifPresent(opened);
                    }
                });
    }

    private <T> void readJournal(Supplier<T> work, Consumer<T> done) {
        services.tasks()
                .await("Reading the journal", work, ifStillCurrent(done), unwanted -> {}, services.shell()::report);
    }

    private <T> Consumer<T> ifStillCurrent(Consumer<T> done) {
        int asked = scene;
        return result -> {
            if (asked == scene) {
                done.accept(result);
            }
        };
    }

    private void endReplay() {
        replay.ifPresent(ReplayScreen::end);
        replay = Optional.empty();
    }

    private DeskServices deskServices() {
        return new DeskServices(game, field, services.games(), services.shell(), services.tasks(), services.rulebook());
    }

    public <T> void whileCurrent(Supplier<T> work, Consumer<T> done) {
        services.tasks().queue(work, ifStillCurrent(done));
    }

    void whileOpen(Runnable work, Runnable done) {
        services.tasks()
                .queue(
                        () -> {
                            work.run();
                            return true;
                        },
                        any -> {
                            if (!closed) {
                                done.run();
                            }
                        });
    }
}
