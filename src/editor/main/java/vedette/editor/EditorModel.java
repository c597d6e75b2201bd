package vedette.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.util.Duration;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftCheck;
import vedette.api.authoring.OpenBattle;
import vedette.api.library.Library;
import vedette.ui.board.WeakBinding;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.Shell;

/** An open battle: its drafts, to undo and redo, and what is wrong with the latest. */
final class EditorModel {
    private static final int MOST_UNDONE = 200;
    private static final Duration PAUSE = Duration.millis(300);

    final OpenBattle openBattle;
    final Library library;
    final Shell shell;
    final BackgroundTasks tasks;

    private final ObjectProperty<BattleDraft> draft;
    private final ObjectProperty<Optional<BattleDraft>> saved;
    private final ObjectProperty<DraftCheck> lastCheck;
    private final Deque<BattleDraft> past = new ArrayDeque<>();
    private final Deque<BattleDraft> future = new ArrayDeque<>();
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private Optional<Object> run = Optional.empty();

    /** {@code recovered} work is in no file of the player's yet. */
    EditorModel(
            OpenBattle openBattle,
            DraftCheck first,
            boolean recovered,
            Library library,
            Shell shell,
            BackgroundTasks tasks) {
        this.openBattle = openBattle;
        this.library = library;
        this.shell = shell;
        this.tasks = tasks;
        draft = new SimpleObjectProperty<>(openBattle.opened());
        saved = new SimpleObjectProperty<>(Optional.of(openBattle.opened()).filter(any -> !recovered));
        lastCheck = new SimpleObjectProperty<>(first);
        draft.subscribe((was, now) -> pause.playFromStart());
        pause.setOnFinished(event -> {
            check(checked -> {});
            keep();
        });
    }

    BattleDraft draft() {
        return draft.get();
    }

    ObservableValue<DraftCheck> lastCheck() {
        return lastCheck;
    }

    ObservableValue<Boolean> unsaved() {
        return saved.flatMap(last ->
                draft.map(now -> !last.map(written -> written.showing("")).equals(Optional.of(now.showing("")))));
    }

    /** Keeps a node up to date for as long as it is on the screen. */
    void follow(Node node, Consumer<BattleDraft> show) {
        WeakBinding.whileShown(node, draft).subscribe(show);
    }

    void followFaults(Node node, Consumer<List<DraftCheck.Fault>> show) {
        WeakBinding.whileShown(node, lastCheck).subscribe(now -> show.accept(now.faults()));
    }

    void change(UnaryOperator<BattleDraft> change) {
        change(Optional.empty(), change);
    }

    /** Changes of the same run, such as the letters of one name, are undone together. */
    void change(Optional<Object> ofRun, UnaryOperator<BattleDraft> change) {
        BattleDraft next = change.apply(draft());
        if (!next.equals(draft())) {
            if (ofRun.isEmpty() || !ofRun.equals(run)) {
                past.push(draft());
            }
            if (past.size() > MOST_UNDONE) {
                past.removeLast();
            }
            run = ofRun;
            future.clear();
            draft.set(next);
        }
    }

    /** Turns to another scenario, which is no change to undo. */
    void show(String scenario) {
        run = Optional.empty();
        draft.set(draft().showing(scenario));
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !future.isEmpty();
    }

    void undo() {
        step(past, future);
    }

    void redo() {
        step(future, past);
    }

    /** Checks the draft as it is now, without waiting for a pause in the typing. */
    void check(Consumer<DraftCheck> then) {
        BattleDraft asked = draft();
        tasks.queue(() -> openBattle.check(asked), checked -> {
            lastCheck.set(checked);
            then.accept(checked);
        });
    }

    /** Turns to the first scenario that has a fault, if any has, and then goes on. */
    void showFaultyScenario(Runnable then) {
        BattleDraft asked = draft();
        Stream<String> others = asked.others().entrySet().stream()
                .filter(other -> other.getValue().sharesAll())
                .map(Map.Entry::getKey);
        tasks.queue(
                () -> Stream.concat(Stream.of(asked.shown()), others)
                        .filter(key ->
                                !openBattle.check(asked.showing(key)).faults().isEmpty())
                        .findFirst(),
                faulty -> {
                    faulty.ifPresent(this::show);
                    then.run();
                });
    }

    void savedAs(BattleDraft written) {
        saved.set(Optional.of(written));
        keep();
    }

    /** Brings the copy that outlives a crash up to date. */
    private void keep() {
        BattleDraft latest = draft();
        tasks.queue(unsaved().getValue() ? () -> openBattle.keep(latest) : openBattle::forget);
    }

    /** Leaves the work as it is, with its copy up to date. Nothing more is written. */
    void suspend() {
        pause.stop();
        keep();
    }

    /** Ends the work, and with it the copy. */
    void close() {
        pause.stop();
        tasks.queue(openBattle::close);
    }

    private void step(Deque<BattleDraft> from, Deque<BattleDraft> to) {
        if (!from.isEmpty()) {
            run = Optional.empty();
            to.push(draft());
            draft.set(from.pop());
        }
    }
}
