package vedette.ui.play;

import java.time.LocalDateTime;
import java.util.Optional;
import javafx.scene.layout.Region;
import vedette.api.scenario.Scenario;
import vedette.api.session.Game;
import vedette.ui.seat.Seats;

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
        leave();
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
        seating.leave();
    }

    private Optional<Call> nextCall() {
        return game().waitingFor().stream().findFirst().map(seat -> new Call(seat, game().clock()));
    }

    private void call(Call call) {
        Scenario battle = game().scenario();
        seating.crew()
                .shell()
                .show(new Curtain(
                        battle.title(), call.clock(), Seats.name(battle, call.seat()), () -> sit(call.seat())));
    }

    private void sit(String seat) {
        seating.sit(seat, sitting -> new Handover(this::dropCurtain, Optional.empty()), sitting -> {
            sitting.onPlayed(() -> {
                if (!Seating.showOutcome(sitting)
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
