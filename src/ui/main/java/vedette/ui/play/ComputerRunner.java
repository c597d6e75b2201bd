package vedette.ui.play;

import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import vedette.api.play.Computer;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.ErrorMessages;

/** Lets the computer play on a thread of its own, so that the player's tasks never wait for it. */
public final class ComputerRunner {
    /** What the computer is about. */
    public enum State {
        IDLE,
        THINKING,
        STOPPED,
        FAILED
    }

    private final Computer computer;
    private final BackgroundTasks tasks;
    private final Runnable done;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.IDLE);
    private AtomicBoolean wanted = new AtomicBoolean();
    private String trouble = "";

    /** {@code done} runs when the computer has played until a person must act. */
    public ComputerRunner(Computer computer, BackgroundTasks tasks, Runnable done) {
        this.computer = computer;
        this.tasks = tasks;
        this.done = done;
    }

    public ObservableValue<State> state() {
        return state;
    }

    /** Why it failed, in words that tell no secret. */
    String trouble() {
        return trouble;
    }

    /** Sets it thinking, unless it is already, or is waiting for the player's word. */
    public void prompt() {
        if (state.get() == State.IDLE) {
            start();
        }
    }

    void start() {
        wanted.set(false);
        AtomicBoolean thisRun = new AtomicBoolean(true);
        wanted = thisRun;
        state.set(State.THINKING);
        BackgroundTasks.daemon(() -> think(thisRun)).start();
    }

    void stop() {
        abandon(State.STOPPED);
    }

    void moveNow() {
        computer.moveNow();
    }

    /** Drops any thought and any fault, as when the seats have changed or the game is being closed. */
    public void reset() {
        abandon(State.IDLE);
    }

    private void abandon(State next) {
        wanted.set(false);
        state.set(next);
    }

    private void think(AtomicBoolean run) {
        try {
            computer.playWhile(run::get);
            report(run, () -> {
                done.run();
                // It is still shown as thinking until the view that follows its move has arrived.
                report(run, () -> state.set(State.IDLE));
            });
        } catch (RuntimeException | Error failure) {
            report(run, () -> fail(failure));
        }
    }

    /** Waits for any screen that is on its way, which may hold a view from before the move. */
    private void report(AtomicBoolean run, Runnable outcome) {
        tasks.afterQueued(() -> {
            if (run.get()) {
                outcome.run();
            }
        });
    }

    private void fail(Throwable failure) {
        ErrorMessages.log(failure);
        Throwable told = failure instanceof UncheckedIOException ? failure : new Computer.Fault(failure);
        trouble = String.valueOf(told.getMessage());
        state.set(State.FAILED);
    }
}
