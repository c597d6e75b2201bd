package vedette.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import vedette.api.hosting.Hosting;
import vedette.api.hosting.JoinedGame;
import vedette.api.library.Library;
import vedette.api.library.ScenarioSummary;
import vedette.api.mail.MailGame;
import vedette.api.mail.MailTransport;
import vedette.api.play.Game;
import vedette.api.play.Games;
import vedette.api.play.NewGame;
import vedette.client.SeatNames;
import vedette.ui.control.Controls;
import vedette.ui.hosting.HostController;
import vedette.ui.hosting.HostingChoice;
import vedette.ui.hosting.JoinedController;
import vedette.ui.mail.FileDrop;
import vedette.ui.mail.MailController;
import vedette.ui.mail.MailGameController;
import vedette.ui.mail.MailList;
import vedette.ui.manual.Rulebook;
import vedette.ui.play.HotSeat;
import vedette.ui.play.OpenGame;
import vedette.ui.play.ScreenServices;
import vedette.ui.play.SeatSwitcher;
import vedette.ui.play.UmpiredGame;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Settings;
import vedette.ui.shell.Shell;
import vedette.ui.start.StartScreen;
import vedette.ui.table.ArmiesDialog;
import vedette.ui.table.TableController;

/** The window: it shows the start screen, the editor or a game, and passes from one to another. */
final class MainWindow implements StartScreen.Wishes, MailController.Doors, BattleEditor.Doors, HostController.Doors {
    private static final String NAME = "Vedette";

    private record Shelf(List<ScenarioSummary> battles, List<Games.Recent> recent, List<MailList.Entry> byMail) {
        List<Games.Recent> others() {
            return recent.stream()
                    .filter(game -> byMail.stream()
                            .noneMatch(entry -> entry.game().file().equals(game.file())))
                    .toList();
        }
    }

    private final Stage stage;
    private final Library library;
    private final Games games;
    private final Settings settings;
    private final MailTransport transport;
    private final Hosting hosting;
    private final Shell shell = new Shell();
    private final BackgroundTasks tasks = new BackgroundTasks(shell);
    private final Rulebook rulebook;
    private final WindowMenus menus;
    private final MailController mail;
    private final ExtraSeatWindows extraWindows;
    private final BattleEditor battleEditor;
    private final GameOpener opener;
    private Optional<OpenGame> playing = Optional.empty();

    MainWindow(Stage stage, Library library, Function<Path, PlayerServices> homes, Path home) {
        PlayerServices own = homes.apply(home);
        this.stage = stage;
        this.library = library;
        games = own.games();
        settings = new Settings(home);
        transport = own.transport();
        hosting = own.hosting();
        extraWindows = new ExtraSeatWindows(library, homes, home, tasks);
        rulebook = new Rulebook(library, shell);
        opener = new GameOpener(own, library, shell, tasks, this::play);
        mail = new MailController(transport, shell, tasks, this);
        battleEditor = own.editor().create(library, shell, tasks, this);
        menus = new WindowMenus(
                this,
                battleEditor.menu(),
                mail.menu(),
                rulebook,
                shell,
                List.of(PlaybackMenu.of(shell.playback(), settings), Theme.choice(settings)),
                () -> battleEditor.leave(stage::close));
        stage.setOnCloseRequest(request -> {
            request.consume();
            battleEditor.leave(stage::close);
        });
        shell.setTop(menus);
        FileDrop.accept(shell, this::open);
    }

    Shell shell() {
        return shell;
    }

    /** Shows the stage once the start screen is on it, which spares drawing an empty one first. */
    void appear(Consumer<MainWindow> first) {
        showStart(() -> first.accept(this));
        tasks.afterQueued(stage::show);
    }

    /** Closes what is on the screen. A game that was opened over the editor gives way to it again. */
    @Override
    public void showStart() {
        if (playing.isPresent() && battleEditor.isOpen()) {
            battleEditor.resume();
        } else {
            battleEditor.leave(() -> showStart(() -> {}));
        }
    }

    @Override
    public void showEditor(Node screen) {
        closeGame();
        menus.setEditing();
        stage.setTitle("Editor – " + NAME);
        shell.show(screen);
    }

    @Override
    public void playTrial(Supplier<Game> starting) {
        opener.start(starting);
    }

    @Override
    public void showStart(Runnable afterwards) {
        closeGame();
        shell.show(splash());
        tasks.queue(() -> new Shelf(library.synopses(), games.recent(), MailList.Entry.all(transport)), shelf -> {
            menus.showRecent(shelf.recent());
            if (playing.isEmpty() && !battleEditor.isOpen()) {
                MailList byMail = new MailList(shelf.byMail(), this::open);
                shell.show(new StartScreen(
                        library, shelf.battles(), shelf.others(), byMail, battleEditor.links(), rulebook, tasks, this));
                afterwards.run();
            }
        });
    }

    @Override
    public void start(NewGame choices) {
        opener.start(() -> games.start(choices));
    }

    @Override
    public void startByMail(NewGame choices, MailGame.Kind kind, Optional<String> seat) {
        opener.start(() -> transport.post().start(choices, kind, seat));
    }

    @Override
    public void startLive(NewGame choices, String folder) {
        opener.startLive(choices, folder);
    }

    @Override
    public void startHosted(NewGame choices) {
        opener.start(() -> {
            Game game = games.start(choices);
            HostingChoice.THIS_COMPUTER.keep(settings, game);
            return game;
        });
    }

    void host(Game game) {
        HostingChoice.THIS_COMPUTER.keep(settings, game);
        reopen(game);
    }

    @Override
    public void reopen(Game game) {
        showStart(() -> openGame(game.file(), MailGameController::begin));
    }

    @Override
    public void startFromArmies() {
        ArmiesDialog.open(shell, this::start);
    }

    @Override
    public void joinByLink() {
        shell.open(JoinedController.asking(link -> sitAt(() -> hosting.join(link))));
    }

    void sitAt(Supplier<Game> joining) {
        opener.join(joining);
    }

    @Override
    public void joinInNewWindow(String link) {
        extraWindows.join(() -> hosting.join(link), shell::report);
    }

    @Override
    public void join() {
        mail.join();
    }

    @Override
    public void open(Path file) {
        open(List.of(file));
    }

    /** Takes turn files and packs one after another. Anything else ends the series, since only one can be open. */
    @Override
    public void open(List<Path> files) {
        files.stream()
                .findFirst()
                .ifPresent(file -> tasks.queue(
                        () -> wayToOpen(file), way -> way.accept(() -> open(files.subList(1, files.size())))));
    }

    @Override
    public void openGame(Path file, Consumer<MailGameController> byMail) {
        opener.open(file, byMail);
    }

    @Override
    public void chooseFile() {
        Optional.ofNullable(chooser("Open a game, a turn file or a battle").showOpenDialog(stage))
                .ifPresent(file -> open(file.toPath()));
    }

    void chooseSaveFile() {
        playing.map(OpenGame::game).ifPresent(game -> {
            FileChooser chooser = chooser("Save the game as");
            chooser.setInitialFileName(String.valueOf(game.file().getFileName()));
            Optional.ofNullable(chooser.showSaveDialog(stage)).ifPresent(file -> saveAs(game, file.toPath()));
        });
    }

    /** Lets go of the game once any command on its way has been saved. */
    CompletableFuture<Void> close() {
        closeGame();
        battleEditor.abandon();
        return CompletableFuture.allOf(tasks.finish(), extraWindows.closed());
    }

    /** What opens a file, and then runs its argument if another file may follow. It reads the file. */
    private Consumer<Runnable> wayToOpen(Path file) {
        if (mail.isTurnFile(file)) {
            return next -> mail.open(file, next);
        }
        return battleEditor.opener(file).orElse(next -> {
            if (playing.filter(game -> game.game().file().equals(file)).isEmpty()) {
                openGame(file, MailGameController::begin);
            }
        });
    }

    private void saveAs(Game game, Path file) {
        tasks.queue(
                () -> {
                    game.saveAs(file);
                    return games.recent();
                },
                recent -> {
                    menus.showRecent(recent);
                    shell.open(DialogPage.saying("Saved", "From now on the game saves itself in " + game.file() + ".")
                            .closedBy("Close"));
                });
    }

    private void play(GameOpener.Opened opened, Consumer<MailGameController> byMail) {
        closeGame();
        ScreenServices services = new ScreenServices(shell, tasks, rulebook, games);
        SeatSwitcher seating = new SeatSwitcher(opened.game(), opened.field(), services, menus::showSeatMenus);
        // A live game may have several windows on one desktop.
        String whose = opened.byMail()
                .filter(MailGame::live)
                .map(MailGame::seat)
                .or(() -> Optional.of(opened.game())
                        .filter(JoinedGame.class::isInstance)
                        .map(game -> game.seatsHeld().get(0)))
                .map(seat -> SeatNames.name(opened.game().scenario(), seat) + " – ")
                .orElse("");
        stage.setTitle(whose + opened.game().scenario().title() + " – " + NAME);
        menus.setPlaying(true);
        rulebook.showTables(opened.game().scenario().tables());
        HostingChoice hosted = HostingChoice.of(settings, opened.game());
        if (opened.game() instanceof JoinedGame joined) {
            JoinedController seat = new JoinedController(seating, joined, this::showStart);
            playing = Optional.of(seat);
            seat.begin();
        } else if (opened.byMail().isPresent()) {
            MailGameController seat = new MailGameController(
                    seating,
                    transport,
                    opened.byMail().get(),
                    (game, folder, other) -> extraWindows.open(game, folder, other, shell::report),
                    files -> {
                        stage.setIconified(false);
                        stage.toFront();
                        open(files);
                    },
                    this::showStart);
            playing = Optional.of(seat);
            mail.serve(Optional.of(seat));
            shell.show(splash());
            byMail.accept(seat);
        } else if (hosted != HostingChoice.NOT_HOSTED) {
            HostController host = new HostController(seating, hosting, settings, this);
            playing = Optional.of(host);
            shell.show(splash());
            host.serve(hosted);
        } else if (!opened.game().hasMap()) {
            TableController table = new TableController(seating, () -> host(opened.game()));
            playing = Optional.of(table);
            table.show();
        } else {
            HotSeat hotSeat = new HotSeat(seating, openTable(opened.game()), this::showStart);
            playing = Optional.of(hotSeat);
            hotSeat.passOn();
        }
        menus.offerUmpiring(
                playing.filter(open -> open.game().desk().isPresent()).map(UmpiredGame.class::cast));
        tasks.queue(games::recent, menus::showRecent);
    }

    private void closeGame() {
        playing.ifPresent(open -> {
            open.leave();
            tasks.queue(open.game()::close);
        });
        playing = Optional.empty();
        mail.serve(Optional.empty());
        menus.setPlaying(false);
        rulebook.showTables(Map.of());
        stage.setTitle(NAME);
    }

    private BooleanProperty openTable(Game game) {
        BooleanProperty open = new SimpleBooleanProperty(library.hidesNothing(game.rules()));
        settings.keep(open, "open-table." + game.file().toAbsolutePath());
        return open;
    }

    private static StackPane splash() {
        return Controls.styled(new StackPane(Controls.label(NAME, "masthead-title")), "splash");
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        playing.map(open -> open.game().file().toAbsolutePath().getParent())
                .or(() -> Optional.of(games.home()))
                .filter(Files::isDirectory)
                .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        return chooser;
    }
}
