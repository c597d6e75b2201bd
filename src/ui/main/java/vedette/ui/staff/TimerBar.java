package vedette.ui.staff;

import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import vedette.ui.board.WeakBinding;
import vedette.ui.control.Controls;
import vedette.ui.seat.OfferControls;
import vedette.ui.staff.StaffFields.Pick;

/** The time left in the period, and the controls for it. */
public final class TimerBar extends HBox {
    private static final List<Integer> MINUTES = List.of(1, 2, 3, 5, 10, 15);

    /** {@code period} is the period's name. The bar hides while that is empty. */
    public TimerBar(PeriodTimer timer, ObservableValue<String> period) {
        setId("timer");
        Label name = Controls.figure("", "heading");
        name.setId("period");
        period.subscribe(words -> {
            name.setText(words);
            Controls.present(this, !words.isEmpty());
        });
        Label face = Controls.figure("", "timer-face");
        Label note = Controls.label("", "muted");
        Button start = Controls.button("", () -> timer.running.set(!timer.running.get()));
        start.setId("timer-start");
        Runnable follow = () -> {
            int left = timer.left.get();
            face.setText(String.format(Locale.ROOT, "%d:%02d", left / 60, left % 60));
            Controls.state(face, "running", timer.running.get());
            start.setText(timer.running.get() ? "Pause" : "Start");
            note.setText(timer.running.get() && left == 0 ? "Waiting for your edit" : "");
        };
        follow.run();
        WeakBinding.whileShown(this, timer.left).subscribe((was, now) -> follow.run());
        WeakBinding.whileShown(this, timer.running).subscribe((was, now) -> follow.run());
        Button end = OfferControls.once(Controls.button("End the period", timer::endPeriod, "primary"));
        end.setId("end-period");
        getChildren().addAll(name, face, start, lengths(timer), note, Controls.spring(), end);
    }

    private static ComboBox<Pick> lengths(PeriodTimer timer) {
        ComboBox<Pick> list = StaffFields.list(
                MINUTES.stream()
                        .map(minutes -> new Pick(minutes + " min", Integer.toString(minutes * 60)))
                        .toList(),
                () -> {});
        list.getSelectionModel().select(MINUTES.indexOf(timer.length.get() / 60));
        list.valueProperty().subscribe((was, now) -> timer.length.set(Integer.parseInt(now.word())));
        list.setAccessibleText("The length of a period");
        list.setMinWidth(USE_PREF_SIZE);
        return list;
    }
}
