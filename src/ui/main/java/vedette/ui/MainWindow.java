package vedette.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.layout.StackPane;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import vedette.api.scenario.Scenario;
import vedette.api.session.Game;
import vedette.api.session.Games;
import vedette.api.session.Library;
import vedette.api.session.NewGame;
import vedette.ui.board.Battlefield;
import vedette.ui.control.Controls;
import vedette.ui.manual.Rulebook;
import vedette.ui.play.HotSeat;
import vedette.ui.play.Stagehands;
import vedette.ui.shell.Errands;
import vedette.ui.shell.Sheet;
import vedette.ui.shell.Shell;
import vedette.ui.shell.Trouble;
import vedette.ui.start.StartScreen;

/** The window: it starts, opens, saves and closes games, and shows the start screen when there is none. */
final class MainWindow implements StartScreen.Wishes {
    private static final String NAME = "Vedette";

    private record Opened(Game game, Battlefield field) {}

    private record Shelf(List<Scenario> battles, List<Games.Recent> recent) {}

    private final Stage stage;
    private final Library library;
    private final Games games;
    private final Shell shell = new Shell();
    private final Errands errands = new Errands(shell);
    private final Rulebook rulebook;
    private final WindowMenus menus;
    private Optional<HotSeat> playing = Optional.empty();

    MainWindow(Stage stage, Library library, Games games) {
        this.stage = stage;
        this.library = library;
        this.games = games;
        rulebook = new Rulebook(library, shell);
        menus = new WindowMenus(this, rulebook, shell, stage::close);
        shell.setTop(menus);
    }

    Shell shell() {
        return shell;
    }

    void showStart() {
        showStart(() -> {});
    }

    void showStart(Runnable afterwards) {
        closeGame();
        shell.show(Controls.styled(new StackPane(Controls.label(NAME, "masthead-title")), "splash"));
        errands.queue(() -> new Shelf(library.scenarios(), games.recent()), shelf -> {
            menus.showRecent(shelf.recent());
            if (playing.isEmpty()) {
                shell.show(new StartScreen(library, shelf.battles(), shelf.recent(), rulebook, this));
                afterwards.run();
            }
        });
    }

    @Override
    public void start(NewGame choices) {
        begin("Setting out the armies", () -> games.start(choices), shell::report);
    }

    @Override
    public void open(Path file) {
        if (playing.filter(game -> game.game().file().equals(file)).isEmpty()) {
            begin("Opening " + file.getFileName(), () -> games.open(file), failure -> offerRecovery(file, failure));
        }
    }

    @Override
    public void chooseFile() {
        Optional.ofNullable(chooser("Open a game").showOpenDialog(stage)).ifPresent(file -> open(file.toPath()));
    }

    void chooseSaveFile() {
        playing.map(HotSeat::game).ifPresent(game -> {
            FileChooser chooser = chooser("Save the game as");
            chooser.setInitialFileName(String.valueOf(game.file().getFileName()));
            Optional.ofNullable(chooser.showSaveDialog(stage)).ifPresent(file -> saveAs(game, file.toPath()));
        });
    }

    /** Lets go of the game once any command on its way has been saved. */
    CompletableFuture<Void> close() {
        closeGame();
        return errands.finish();
    }

    private void saveAs(Game game, Path file) {
        errands.queue(
                () -> {
                    game.saveAs(file);
                    return games.recent();
                },
                recent -> {
                    menus.showRecent(recent);
                    shell.open(Sheet.saying("Saved", "From now on the game saves itself in " + game.file() + ".")
                            .closedBy("Close"));
                });
    }

    private void begin(String doing, Supplier<Game> opening, Consumer<RuntimeException> failed) {
        errands.await(
                doing,
                () -> survey(opening.get()),
                this::play,
                unwanted -> unwanted.game().close(),
                failed);
    }

    private Opened survey(Game game) {
        try {
            return new Opened(game, Battlefield.survey(game.scenario(), library));
        } catch (RuntimeException failure) {
            game.close();
            throw failure;
        }
    }

    private void play(Opened opened) {
        closeGame();
        Stagehands crew = new Stagehands(shell, errands, rulebook, games);
        HotSeat hotSeat = new HotSeat(opened.game(), opened.field(), crew, menus::showSeatMenus, this::showStart);
        playing = Optional.of(hotSeat);
        stage.setTitle(opened.game().scenario().title() + " – " + NAME);
        menus.setPlaying(true);
        menus.offerDesk(opened.game().desk().isPresent() ? Optional.of(hotSeat::openDesk) : Optional.empty());
        hotSeat.dropCurtain();
        errands.queue(games::recent, menus::showRecent);
    }

    private void offerRecovery(Path file, RuntimeException failure) {
        errands.queue(() -> games.isRecoverable(file), recoverable -> {
            Sheet sheet = Trouble.sheet(failure);
            if (recoverable) {
                sheet.offering(
                        "Recover the good part into a new file",
                        () -> begin("Recovering the game", () -> games.open(games.recover(file)), shell::report));
            }
            shell.open(sheet.closedBy("Close"));
        });
    }

    private void closeGame() {
        playing.ifPresent(hotSeat -> {
            hotSeat.leave();
            errands.queue(hotSeat.game()::close);
        });
        playing = Optional.empty();
        menus.setPlaying(false);
        stage.setTitle(NAME);
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        playing.map(hotSeat -> hotSeat.game().file().toAbsolutePath().getParent())
                .or(() -> Optional.of(games.home()))
                .filter(Files::isDirectory)
                .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        return chooser;
    }
}
