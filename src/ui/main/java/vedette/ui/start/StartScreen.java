package vedette.ui.start;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.library.Library;
import vedette.api.library.ScenarioSummary;
import vedette.api.mail.MailGame;
import vedette.api.play.Games;
import vedette.api.play.NewGame;
import vedette.api.scenario.Scenario;
import vedette.client.ClockText;
import vedette.ui.control.Controls;
import vedette.ui.control.FirstFrame;
import vedette.ui.manual.Rulebook;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.staff.LiveGame;

/** Where a player picks a battle and its rules, or takes up a game again. */
public final class StartScreen extends BorderPane {
    /** What the player may ask for here. */
    public interface Wishes {
        void start(NewGame choices);

        void startByMail(NewGame choices, MailGame.Kind kind, Optional<String> seat);

        /** {@code folder} is as it was typed. */
        void startLive(NewGame choices, String folder);

        void startHosted(NewGame choices);

        void startFromArmies();

        void join();

        void joinByLink();

        void open(Path file);

        void chooseFile();
    }

    /** The rest are in the Game menu. */
    private static final int MOST_RECENT = 3;

    /** Cards beyond these are laid out after the first frame. */
    private static final int MOST_IN_VIEW = 7;

    private final Library library;
    private final Rulebook rulebook;
    private final Wishes wishes;
    private final BackgroundTasks tasks;
    private final BorderPane rules = Controls.styled(new BorderPane(), "rules-pane");

    private final List<BattleCard> unpainted = new ArrayList<>();
    private WayChooser.Way way = WayChooser.Way.ONE_SCREEN;
    private Optional<ScenarioSummary> chosenBattle = Optional.empty();
    private boolean reading;

    public StartScreen(
            Library library,
            List<ScenarioSummary> battles,
            List<Games.Recent> recent,
            Node byMail,
            Node makers,
            Rulebook rulebook,
            BackgroundTasks tasks,
            Wishes wishes) {
        this.tasks = tasks;
        this.library = library;
        this.rulebook = rulebook;
        this.wishes = wishes;
        setId("start");
        setTop(Controls.column(
                "masthead",
                Controls.label("Vedette", "masthead-title"),
                Controls.label(
                        "Against the computer, at one screen, on phones or by mail. Each player sees only what his side could know.",
                        "masthead-line")));
        VBox left = Controls.column(
                "battles",
                byMail,
                Controls.row(
                        "resume-head",
                        Controls.caption("Take up a game"),
                        Controls.spring(),
                        Controls.link("Join by link…", wishes::joinByLink),
                        Controls.link("Join a live game…", wishes::join),
                        Controls.link("Open a file…", wishes::chooseFile)));
        recent.stream().limit(MOST_RECENT).forEach(game -> left.getChildren().add(recent(game)));
        if (recent.isEmpty()) {
            left.getChildren().add(Controls.label("Games save themselves as you play, and are listed here.", "muted"));
        }
        left.getChildren()
                .add(Controls.row("battles-head", Controls.caption("Or choose a battle"), Controls.spring(), makers));
        ToggleGroup chosen = new ToggleGroup();
        List<BattleCard> cards = battles.stream()
                .map(battle -> new BattleCard(battle, chosen, () -> choose(battle)))
                .toList();
        unpainted.addAll(cards);
        int first = Math.min(cards.size(), MOST_IN_VIEW);
        left.getChildren().addAll(cards.subList(0, first));
        // The first is the lesson, which only a newcomer needs.
        cards.stream()
                .skip(recent.isEmpty() || battles.size() == 1 ? 0 : 1)
                .findFirst()
                .ifPresent(chosen::selectToggle);
        FirstFrame.after(this, () -> {
            left.getChildren().addAll(cards.subList(first, cards.size()));
            startReading();
        });
        // With two cores, reading a battle would hold up the first frame.
        if (Runtime.getRuntime().availableProcessors() > 2) {
            startReading();
        }
        ScrollPane choices = Controls.scrolling(left);
        HBox.setHgrow(choices, Priority.ALWAYS);
        setCenter(Controls.styled(new HBox(choices, rules), "start-body"));
    }

    @Override
    public void requestFocus() {
        Optional.ofNullable(rules.getBottom()).ifPresentOrElse(Node::requestFocus, super::requestFocus);
    }

    /** Until a battle has been read, there is no button that could begin the one before. */
    private void choose(ScenarioSummary battle) {
        chosenBattle = Optional.of(battle);
        rules.setTop(Controls.paragraph(battle.title(), "heading"));
        rules.setCenter(null);
        rules.setBottom(null);
        if (reading) {
            readAside(battle);
        }
    }

    private void startReading() {
        if (!reading) {
            reading = true;
            chosenBattle.ifPresent(this::readAside);
        }
    }

    private void readAside(ScenarioSummary battle) {
        tasks.aside(() -> read(battle), scenario -> {
            if (chosenBattle.equals(Optional.of(battle))) {
                offer(scenario);
                if (getScene() != null && equals(getScene().getFocusOwner())) {
                    requestFocus();
                }
            }
            unpainted.forEach(BattleCard::paint);
            unpainted.clear();
        });
    }

    /** Asking for the seats loads the battle's rules. */
    private Scenario read(ScenarioSummary battle) {
        Scenario scenario = battle.scenario().get();
        library.seats(scenario, new RuleChoices(scenario, library.rules()).newGame());
        return scenario;
    }

    private void offer(Scenario battle) {
        OptionsPanel options = new OptionsPanel(library, battle, rulebook);
        WayChooser ways = new WayChooser(
                battle,
                way,
                chosen -> {
                    way = chosen;
                    options.suit(chosen);
                },
                wishes::startFromArmies);
        options.chosen().subscribe(on -> ways.suit(on.contains(LiveGame.HEADQUARTERS)));
        Button begin = Controls.button("Begin the battle", () -> begin(options, ways), "primary", "large");
        begin.setId("begin");
        begin.setMaxWidth(Double.MAX_VALUE);
        rules.setTop(new VBox(Controls.paragraph(battle.title(), "heading"), ways));
        rules.setCenter(Controls.scrolling(options));
        rules.setBottom(begin);
    }

    private void begin(OptionsPanel options, WayChooser ways) {
        NewGame choices = options.newGame();
        List<String> on = options.chosen().getValue();
        NewGame live = on.contains(LiveGame.HEADQUARTERS)
                ? LiveGame.of(choices, on.contains(LiveGame.FRICTION), ways.isAttended())
                : choices;
        if (way == WayChooser.Way.LIVE) {
            wishes.startLive(live, ways.folder());
        } else if (way == WayChooser.Way.HOSTED) {
            wishes.startHosted(live);
        } else if (way == WayChooser.Way.TABLE) {
            wishes.start(choices.against(Map.of()).onSheets());
        } else {
            way.kind()
                    .ifPresentOrElse(
                            kind -> wishes.startByMail(choices, kind, ways.seat()), () -> wishes.start(choices));
        }
    }

    private Button recent(Games.Recent game) {
        String state = game.over() ? "finished" : ClockText.dateAndTime(game.clock());
        Button button = Controls.button("", () -> wishes.open(game.file()), "recent");
        button.setGraphic(Controls.row(
                "recent-line",
                Controls.figure(game.title(), "strong"),
                Controls.figure(state),
                Controls.spring(),
                Controls.label(String.valueOf(game.file().getFileName()), "muted")));
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setAccessibleText("Resume " + game.title() + ", " + state);
        return button;
    }
}
