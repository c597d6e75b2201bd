package vedette.ui.desk;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import vedette.api.review.Desk;
import vedette.api.review.Trail;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;

/** What the umpire is looking at. The desk's panels watch this, and ask it for anything slow. */
final class DeskModel {
    /** The true sheets at the chosen turn, and at the turn that they are compared with. */
    record Sheets(SeatView now, SeatView then, List<String> accounts) {}

    /** What the map shows: a seat's view at the chosen turn, or just after an event. */
    record Scene(SeatView view, Optional<Trail.Step> event) {}

    final DeskServices deskServices;
    final Desk desk;
    final ObjectProperty<List<Desk.Moment>> turns = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<Optional<Sheets>> sheets = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Scene>> scene = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Trail>> trail = new SimpleObjectProperty<>(Optional.empty());

    /** The id of the unit that was last picked, on a sheet or on the map; or empty. */
    final ObjectProperty<String> selected = new SimpleObjectProperty<>("");

    private int at;
    private int since;
    private String seat = Seat.UMPIRE;
    private boolean ended;

    DeskModel(DeskServices deskServices, Desk desk) {
        this.deskServices = deskServices;
        this.desk = desk;
    }

    Scenario scenario() {
        return deskServices.game().scenario();
    }

    boolean hasMap() {
        return deskServices.game().hasMap();
    }

    int at() {
        return at;
    }

    int since() {
        return since;
    }

    /** The moment of the chosen turn. */
    Desk.Moment moment() {
        return turns.get().get(at);
    }

    /** Goes to the present, and marks what has changed in this turn and the one before. */
    void reload() {
        ask(desk::turns, all -> {
            boolean first = turns.get().isEmpty();
            at = all.size() - 1;
            since = first ? Math.max(0, at - 2) : Math.min(since, at);
            turns.set(all);
            compare(at, since);
        });
    }

    /** Shows the sheets at one turn, with the changes since another. Each is an index of {@link #turns}. */
    void compare(int shown, int earlier) {
        at = shown;
        since = earlier;
        Desk.Moment now = moment();
        Desk.Moment then = turns.get().get(earlier);
        ask(() -> new Sheets(desk.view(Seat.UMPIRE, now), desk.view(Seat.UMPIRE, then), desk.accounts()), read -> {
            trail.set(Optional.empty());
            sheets.set(Optional.of(read));
        });
        showOnMap(Optional.empty());
    }

    void lookAs(String other) {
        seat = other;
        scene.get().ifPresent(shown -> showOnMap(shown.event()));
    }

    /** Shows a mark's trail, and on the map the event that made it. */
    void follow(Trail.Mark mark) {
        if (!selected.get().equals(mark.subject())) {
            selected.set("");
        }
        Desk.Moment now = moment();
        ask(() -> desk.trail(mark, now), found -> {
            trail.set(Optional.of(found));
            Optional<Trail.Step> maker =
                    found.steps().stream().filter(Trail.Step::made).findFirst();
            if (maker.isPresent() || scene.get().flatMap(Scene::event).isPresent()) {
                showOnMap(maker);
            }
        });
    }

    void showOnMap(Optional<Trail.Step> event) {
        Desk.Moment when = event.map(Trail.Step::moment).orElseGet(this::moment);
        String viewer = seat;
        ask(() -> new Scene(desk.view(viewer, when), event), shown -> scene.set(Optional.of(shown)));
    }

    /** Does slow work. An answer or a failure that comes after the desk has closed is never shown. */
    <T> void ask(Supplier<T> work, Consumer<T> done) {
        deskServices
                .tasks()
                .queue(
                        work,
                        answer -> {
                            if (!ended) {
                                done.accept(answer);
                            }
                        },
                        failure -> {
                            if (!ended) {
                                deskServices.shell().report(failure);
                            }
                        });
    }

    void end() {
        ended = true;
        scene.set(Optional.empty());
    }
}
