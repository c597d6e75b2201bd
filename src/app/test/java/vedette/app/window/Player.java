package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.service.query.NodeQuery;
import org.testfx.util.WaitForAsyncUtils;
import vedette.api.command.Offer;
import vedette.api.library.Library;
import vedette.api.map.Hex;
import vedette.api.play.Bots;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.view.Card;
import vedette.api.view.Counter;
import vedette.api.view.RosterSheet;
import vedette.app.cli.WindowHosting;
import vedette.content.authoring.HomeAuthoring;
import vedette.editor.EditorController;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;
import vedette.host.home.InstalledLibrary;
import vedette.host.mail.MailService;
import vedette.host.mail.transport.HomeMailTransport;
import vedette.paint.MapLayout;
import vedette.ui.Desktop;
import vedette.ui.PlayerServices;

/** Someone at the real window with a mouse, who can also look into the save to see what his clicks have done. */
final class Player implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 30;
    private static final String BATTLE = "gettysburg-mcpherson";

    private final FxRobot robot = new FxRobot();
    private final Home home;
    private final Optional<Path> file;
    private final MapLayout layout;
    private final Stage stage;
    private final CompletableFuture<Void> closed;
    private String seated = "";

    /** Starts the first battle with fixed dice, and opens the window on it. */
    Player(Path folder, long seed) throws TimeoutException {
        this(folder, Optional.of(started(folder, seed)));
    }

    /** Opens a home's window, on a game or a turn file if one is given. Hexes are found as on the first battle's map. */
    Player(Path folder, Optional<Path> file) throws TimeoutException {
        this(folder, file, Bots.NONE);
    }

    Player(Path folder, Optional<Path> file, Bots bots) throws TimeoutException {
        this(folder, file, bots, services -> services);
    }

    Player(Path folder, Optional<Path> file, Bots bots, UnaryOperator<PlayerServices> wrap) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        this.file = file;
        home = new Home(Registry.installed(), folder);
        Library library = new InstalledLibrary(Registry.installed(), folder);
        layout = new MapLayout(library.scenario(BATTLE).map());
        stage = onFx(Stage::new);
        closed = onFx(() -> Desktop.mount(stage, library, place -> wrap.apply(servicesIn(place, bots)), folder, file));
    }

    static PlayerServices servicesIn(Path folder) {
        return servicesIn(folder, Bots.NONE);
    }

    private static PlayerServices servicesIn(Path folder, Bots bots) {
        Home games = new Home(Registry.installed(), folder, bots);
        return new PlayerServices(
                games,
                new HomeMailTransport(new MailService(games), folder),
                EditorController.factory(new HomeAuthoring(
                        Registry.installed(), folder, scratch -> new Home(Registry.installed(), scratch, bots))),
                new WindowHosting(
                        games, Registry.installed(), () -> new InstalledLibrary(Registry.installed(), folder)));
    }

    private static Path started(Path folder, long seed) {
        NewGame choices = new NewGame(BATTLE, List.of(), List.of(), Map.of(), Optional.of(seed));
        try (Game game = new Home(Registry.installed(), folder).start(choices)) {
            return game.file();
        }
    }

    Stage stage() {
        return stage;
    }

    /** A seat of the game as it stands on disk. */
    SeatSession saved(String seat) {
        return home.read(file.orElseThrow()).seat(seat);
    }

    /** Waits for a node that can be used, by a CSS query or by its text. */
    Node see(String query) {
        return see(query, node -> true);
    }

    Node see(String query, Predicate<Node> wanted) {
        return await(query, () -> robot.lookup(query).match(wanted));
    }

    boolean sees(String query) {
        return onFx(() -> robot.lookup(query).tryQuery().isPresent());
    }

    /** A panel may be redrawn as its button is found, and then it is found again. */
    void click(String query) {
        Node node;
        do {
            node = see(query);
            WaitForAsyncUtils.waitForFxEvents();
        } while (!isShown(node));
        click(node);
    }

    private static boolean isShown(Node node) {
        return onFx(() -> node.getScene() != null);
    }

    void click(Node node) {
        WaitForAsyncUtils.waitForFxEvents();
        assertThat(onFx(() -> nameless(stage.getScene().getRoot()).toList()))
                .as("controls that a screen reader cannot name")
                .isEmpty();
        jumpTo(robot.point(node).query()).clickOn(MouseButton.PRIMARY);
    }

    void click(Hex hex) {
        jumpTo(onScreen(hex)).clickOn(MouseButton.PRIMARY);
    }

    void rightClick(Hex hex) {
        jumpTo(onScreen(hex)).clickOn(MouseButton.SECONDARY);
    }

    void pointAt(Hex hex) {
        jumpTo(onScreen(hex));
    }

    void clickAt(Point2D point) {
        jumpTo(point).clickOn(MouseButton.PRIMARY);
    }

    void drag(Hex from, Hex to) {
        drag(onScreen(from), onScreen(to));
    }

    void drag(Point2D from, Point2D to) {
        jumpTo(from).press(MouseButton.PRIMARY);
        jumpTo(to).release(MouseButton.PRIMARY);
    }

    Point2D middleOf(Node node) {
        return onFx(() -> robot.point(node).query());
    }

    boolean seesText(String part) {
        return onFx(() -> robot.lookup((Node node) -> node instanceof Label label
                        && String.valueOf(label.getText()).contains(part))
                .tryQuery()
                .isPresent());
    }

    /** Types into whatever has the focus. */
    void write(String text) {
        robot.write(text, 0);
    }

    void write(String field, String text) {
        click(field);
        robot.write(text, 0);
    }

    void type(KeyCode... chord) {
        robot.push(chord);
    }

    /** Clicks the button or menu row of an offer. */
    void choose(String command) {
        click(await(
                command,
                () -> robot.lookup((Node node) -> node.getUserData() instanceof Offer offer
                        && offer.command().toString().equals(command))));
    }

    void clickCard(String id) {
        click(see(".playing-card", node -> ((Card) node.getUserData()).id().equals(id)));
    }

    /** Selects a unit by its row on the roster. */
    void select(String unit) {
        click(see(
                ".roster-row",
                node -> ((RosterSheet.Row) node.getUserData()).unit().equals(unit)));
        see("#unit-bar");
    }

    Counter seeCounter(String id, Predicate<Counter> wanted) {
        return (Counter) see(
                        ".counter",
                        node -> node.getUserData() instanceof Counter counter
                                && counter.id().equals(id)
                                && wanted.test(counter))
                .getUserData();
    }

    void seePrompt(String kind) {
        see("#prompt", node -> kind.equals(node.getUserData()));
    }

    /** Answers the prompt with its main button, and hands over if there was news to read first. */
    void finishSitting() {
        click("#proceed");

        until(
                "the curtain",
                () -> onFx(() -> {
                    robot.lookup("#proceed")
                            .tryQueryAs(ButtonBase.class)
                            .filter(button -> button.getText().equals("Hand over"))
                            .ifPresent(ButtonBase::fire);
                    return robot.lookup("#curtain").tryQuery().isPresent();
                }));
    }

    /** Presses the main button. The pointer leaves it first, or the press could count as half of a double click. */
    void proceed() {
        pointAway();
        click("#proceed");
    }

    /** Makes the one click that moves the game on, whatever shows, and says whose click it was. */
    String clickOnward() {
        until("a way on", () -> sees("#lift") || sees("#proceed"));
        boolean curtain = sees("#lift");
        Node button = see(curtain ? "#lift" : sees("#close-sheet") ? "#close-sheet" : "#proceed");
        Label whose = (Label) see(curtain ? ".curtain-seat" : "#whose-move");
        String words = onFx(whose::getText);
        if (words.endsWith("to play")) {
            seated = words.split(" ", 2)[0];
        }
        if (!curtain) {
            pointAway();
        }
        click(button);
        until("the next step", () -> onFx(() -> button.getScene() == null));
        return seated;
    }

    /** Presses the main button at each prompt, until something else is offered. */
    void proceedUntil(String query) {
        while (!sees(query)) {
            Node pressed = see("#proceed");
            proceed();
            until("the next step", () -> onFx(() -> pressed.getScene() == null) && (sees(query) || isAsked()));
        }
    }

    private boolean isAsked() {
        return onFx(() -> robot.lookup("#prompt").query().isVisible());
    }

    /** Lifts the curtain, and puts away the briefing and the news. */
    void sitDown() {
        click("#lift");
        until("the seat's screen", () -> sees("#game"));
        if (sees("#close-sheet")) {
            click("#close-sheet");
        }
        type(KeyCode.ESCAPE);
        see(".counter");
    }

    Point2D onScreen(Hex hex) {
        java.awt.geom.Point2D centre = layout.centre(hex);
        Node world = see("#world");
        return onFx(() -> world.localToScreen(centre.getX(), centre.getY()));
    }

    static <T> T onFx(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE_SECONDS * 1000L, question);
    }

    @Override
    public void close() {
        robot.interact(stage::close);
        closed.join();
    }

    /** The robot's own glide would preview every hex on its way. */
    private FxRobot jumpTo(Point2D point) {
        robot.robotContext().getMouseRobot().move(point);
        return robot;
    }

    /** Every test of the window looks for these at each click, so no screen that is tested can have one. */
    private static Stream<String> nameless(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        boolean takesInput = node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ComboBoxBase
                || node instanceof Spinner
                || node instanceof Slider
                || node instanceof ListView
                || node instanceof TreeView
                || node instanceof ChoiceBox;
        if (takesInput) {
            String name = Objects.requireNonNullElse(
                    node.getAccessibleText(), node instanceof Labeled words ? String.valueOf(words.getText()) : "");
            boolean labelled = node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null;
            return labelled || name.matches("(?s).*[\\p{L}\\p{N}].*")
                    ? Stream.empty()
                    : Stream.of(node + " in " + node.getParent());
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(Player::nameless)
                : Stream.empty();
    }

    private void pointAway() {
        click("#whose-move");
    }

    private static Node await(String what, Supplier<NodeQuery> query) {
        Callable<Optional<Node>> find = () -> query.get()
                .match(node -> node.isVisible() && !node.isDisabled())
                .tryQuery();
        until(what, () -> onFx(find).isPresent());
        return onFx(find).orElseThrow();
    }

    static void until(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, condition);
        } catch (TimeoutException never) {
            throw new AssertionError("The window never showed " + what, never);
        }
    }
}
