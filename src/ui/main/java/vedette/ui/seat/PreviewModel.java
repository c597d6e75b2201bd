package vedette.ui.seat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.play.SeatSession;
import vedette.ui.shell.BackgroundTasks;

/** What the command under the pointer would do. Only the latest question is answered. */
public final class PreviewModel {
    /**
     * An answer on show.
     *
     * @param advice how to give the command, where a plain click will not; or empty
     */
    public record Shown(Verdict<Preview> verdict, String advice) {}

    /** The rule in whose name a command that cannot be understood is refused. */
    private static final String STAFF_RULE = "off-map-command";

    private final SeatSession session;
    private final BackgroundTasks tasks;
    private final Supplier<List<Offer>> buttons;
    private final Supplier<Optional<Command>> drafted;
    private final AtomicInteger latest = new AtomicInteger();
    private final ObjectProperty<Optional<Shown>> shown = new SimpleObjectProperty<>(Optional.empty());

    PreviewModel(
            SeatSession session,
            BackgroundTasks tasks,
            Supplier<List<Offer>> buttons,
            Supplier<Optional<Command>> drafted) {
        this.drafted = drafted;
        this.buttons = buttons;
        this.session = session;
        this.tasks = tasks;
    }

    public ObservableValue<Optional<Shown>> shown() {
        return shown;
    }

    public void show(Command command) {
        show(command, "");
    }

    public void show(Command command, String advice) {
        answer(() -> ask(command).map(verdict -> new Shown(verdict, advice)));
    }

    /** With nothing pointed at, an order being written stays on show, or else any shots that a button would fire. */
    public void clear() {
        drafted.get().ifPresentOrElse(this::show, this::showShots);
    }

    /** Asks what a command would do. One that cannot be understood is refused, with the reason. */
    public void ask(Command command, Consumer<Verdict<Preview>> answered) {
        tasks.queue(() -> session.previewDraft(command, STAFF_RULE), answered);
    }

    static <T> T understood(Supplier<T> work, Function<Refusal, T> otherwise) {
        try {
            return work.get();
        } catch (BadInput bad) {
            return otherwise.apply(new Refusal(STAFF_RULE, Objects.requireNonNullElse(bad.getMessage(), "")));
        }
    }

    private void showShots() {
        List<Offer> offers = buttons.get();
        answer(() -> offers.stream()
                .flatMap(offer -> ask(offer.command())
                        .filter(verdict -> verdict.allowed()
                                .filter(preview -> !preview.shots().isEmpty())
                                .isPresent())
                        .map(verdict -> new Shown(verdict, "“" + offer.label() + "” does this."))
                        .stream())
                .findFirst());
    }

    private void answer(Supplier<Optional<Shown>> question) {
        int ticket = latest.incrementAndGet();
        tasks.queue(() -> ticket == latest.get() ? question.get() : Optional.<Shown>empty(), answer -> {
            if (ticket == latest.get()) {
                shown.set(answer);
            }
        });
    }

    /** Tells why a command would be refused; or another reason, if the rules have none or do not understand it. */
    public void whyNot(Command command, Refusal otherwise, Consumer<Refusal> told) {
        tasks.queue(() -> ask(command).flatMap(Verdict::refusal).orElse(otherwise), told);
    }

    void whyNot(Command command, Consumer<Refusal> told) {
        tasks.queue(() -> ask(command).flatMap(Verdict::refusal), refusal -> refusal.ifPresent(told));
    }

    /** A question that these rules do not understand has no answer; the player did nothing wrong by pointing. */
    private Optional<Verdict<Preview>> ask(Command command) {
        try {
            return Optional.of(session.preview(command));
        } catch (BadInput notUnderstood) {
            return Optional.empty();
        }
    }
}
