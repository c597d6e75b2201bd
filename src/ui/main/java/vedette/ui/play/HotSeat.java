package vedette.ui.play;

import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.layout.Region;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.session.Game;
import vedette.ui.seat.Seats;
import vedette.ui.staff.Station;

/** One game at one screen: it passes the screen from seat to seat, with the curtain between. */
public final class HotSeat implements Playing {
    private record Call(String seat, LocalDateTime clock) {}

    private final Seating seating;
    private final Runnable closeGame;

    public HotSeat(Seating seating, Runnable closeGame) {
        this.seating = seating;
        this.closeGame = closeGame;
    }

    @Override
    public Game game() {
        return seating.game();
    }

    /** Clears the screen at once; then calls the next player to it, or shows the result. */
    public void dropCurtain() {
        seating.leave();
        Region blank = new Region();
        blank.setId("blank");
        seating.crew().shell().show(blank);
        seating.whileCurrent(
                this::nextCall,
                next -> next.ifPresentOrElse(this::call, () -> seating.showResult(this::sit, closeGame)));
    }

    @Override
    public void openDesk() {
        seating.openDesk(this::dropCurtain);
    }

    @Override
    public void leave() {
        seating.close();
    }

    private Optional<Call> nextCall() {
        return game().waitingFor().stream().findFirst().map(seat -> new Call(seat, game().clock()));
    }

    private void call(Call call) {
        Scenario battle = game().scenario();
        Curtain curtain =
                new Curtain(battle.title(), call.clock(), Seats.name(battle, call.seat()), () -> sit(call.seat()));
        if (Station.isStaffGame(battle)) {
            Map<String, Runnable> others = new LinkedHashMap<>();
            battle.seats().stream()
                    .filter(seat -> !seat.id().equals(call.seat()))
                    .forEach(seat -> others.put(seat.name(), () -> visit(seat, call.clock())));
            others.put("The umpire", this::openDesk);
            curtain.offerOthers(others);
        }
        seating.crew().shell().show(curtain);
    }

    /** A seat that is not asked may still read and write. It has a curtain of its own, so one slip shows nothing. */
    private void visit(Seat seat, LocalDateTime clock) {
        Curtain curtain = new Curtain(game().scenario().title(), clock, seat.name(), () -> sit(seat.id()));
        curtain.outOfTurn(this::dropCurtain);
        seating.crew().shell().show(curtain);
    }

    private void sit(String seat) {
        seating.sit(seat, sitting -> new Handover(this::dropCurtain, Optional.empty()), sitting -> {
            // One who sits out of turn keeps the screen until he hands it over.
            boolean asked = sitting.view().getValue().prompt().isPresent();
            sitting.onPlayed(() -> {
                if (!Seating.showOutcome(sitting)
                        && asked
                        && sitting.view().getValue().prompt().isEmpty()) {
                    dropCurtain();
                }
            });
            if (!sitting.view().getValue().over()) {
                seating.welcome();
            }
        });
    }
}
