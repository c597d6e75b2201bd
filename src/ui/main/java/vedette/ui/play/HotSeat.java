package vedette.ui.play;

import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.layout.Region;
import vedette.api.command.Dispatch;
import vedette.api.scenario.Seat;
import vedette.api.session.Game;
import vedette.api.session.SeatSession;
import vedette.api.view.SeatView;
import vedette.ui.board.Battlefield;
import vedette.ui.board.Viewpoint;
import vedette.ui.desk.DeskRoom;
import vedette.ui.desk.Office;
import vedette.ui.seat.SeatMemory;
import vedette.ui.seat.Seats;
import vedette.ui.seat.Sitting;

/** One game at one screen: it passes the screen from seat to seat, with the curtain between. */
public final class HotSeat {
    private record Call(String seat, boolean asked, LocalDateTime clock, Optional<SeatView> ending) {}

    private record Seated(SeatSession session, SeatView view) {}

    private final Game game;
    private final Battlefield field;
    private final Stagehands crew;
    private final Consumer<List<Menu>> seatMenus;
    private final Runnable closeGame;
    private final Map<String, SeatMemory> memories = new HashMap<>();
    private final Map<String, Viewpoint> viewpoints = new HashMap<>();
    private Optional<GameScreen> screen = Optional.empty();

    /** Counts the changes of screen, so that an answer meant for an earlier one is never shown. */
    private int scene;

    public HotSeat(Game game, Battlefield field, Stagehands crew, Consumer<List<Menu>> seatMenus, Runnable closeGame) {
        this.game = game;
        this.field = field;
        this.crew = crew;
        this.seatMenus = seatMenus;
        this.closeGame = closeGame;
    }

    public Game game() {
        return game;
    }

    /** Clears the screen at once; then calls the next player to it, or shows the result. */
    public void dropCurtain() {
        leave();
        Region blank = new Region();
        blank.setId("blank");
        crew.shell().show(blank);
        whileCurrent(
                this::nextCall,
                call -> crew.shell()
                        .show(call.ending()
                                .<Node>map(
                                        view -> new EndScreen(game.scenario(), view, () -> sit(call.seat()), closeGame))
                                .orElseGet(() -> new Curtain(
                                        game.scenario().title(),
                                        call.clock(),
                                        Seats.name(game.scenario(), call.seat()),
                                        call.asked(),
                                        () -> sit(call.seat())))));
    }

    /** Takes the seat off the screen, and puts the umpire's desk there. Closing the desk drops the curtain. */
    public void openDesk() {
        leave();
        Office office = new Office(game, field, crew.games(), crew.shell(), crew.errands(), crew.rulebook());
        crew.shell().show(new DeskRoom(office, this::dropCurtain));
    }

    /** Ends the present sitting, if there is one. The caller puts up the next screen. */
    public void leave() {
        scene++;
        screen.ifPresent(GameScreen::end);
        screen = Optional.empty();
        seatMenus.accept(List.of());
    }

    private Call nextCall() {
        List<String> held = game.seatsHeld();
        List<String> waiting = game.waitingFor();
        if (waiting.isEmpty()) {
            String witness = held.contains(Seat.UMPIRE) ? Seat.UMPIRE : held.get(0);
            return new Call(
                    witness, false, game.clock(), Optional.of(game.seat(witness).view()));
        }
        Optional<String> asked = waiting.stream().filter(held::contains).findFirst();
        return new Call(asked.orElse(held.get(0)), asked.isPresent(), game.clock(), Optional.empty());
    }

    private void sit(String seat) {
        leave();
        whileCurrent(() -> new Seated(game.seat(seat), game.seat(seat).view()), seated -> {
            SeatMemory memory = memories.computeIfAbsent(seat, any -> new SeatMemory());
            Sitting sitting = new Sitting(seated.session(), seated.view(), memory, crew.errands(), crew.shell());
            Viewpoint viewpoint = viewpoints.computeIfAbsent(seat, any -> new Viewpoint());
            GameScreen shown = new GameScreen(sitting, field, viewpoint, crew, this::dropCurtain);
            screen = Optional.of(shown);
            crew.shell().show(shown);
            seatMenus.accept(SeatMenus.of(shown, this::dropCurtain, crew));
            sitting.onPlayed(fresh -> afterCommand(sitting, fresh));
            if (!seated.view().over()) {
                welcome(shown, memory);
            }
        });
    }

    private static void welcome(GameScreen shown, SeatMemory memory) {
        Sitting sitting = shown.sitting();
        List<Dispatch> unread = sitting.fresh();
        Runnable catchUp = () -> sitting.replay()
                .play(
                        "While you were away",
                        unread.stream().filter(HotSeat::isWorthTelling).toList(),
                        true);
        boolean hasNotPlayed =
                unread.size() == sitting.view().getValue().dispatches().size();
        if (memory.takeBriefing() && hasNotPlayed) {
            shown.showBriefing(catchUp);
        } else {
            // The map must be laid out before it can be moved to the first dispatch.
            shown.getScene().getRoot().applyCss();
            shown.getScene().getRoot().layout();
            catchUp.run();
        }
    }

    private void afterCommand(Sitting sitting, List<Dispatch> fresh) {
        List<Dispatch> news = fresh.stream()
                .filter(dispatch -> isWorthTelling(dispatch) && dispatch.kind() != Dispatch.Kind.CARD)
                .toList();
        if (sitting.view().getValue().prompt().isEmpty() && news.isEmpty()) {
            dropCurtain();
        } else {
            sitting.replay()
                    .play(
                            "What came of it",
                            news,
                            sitting.view().getValue().prompt().isEmpty());
        }
    }

    private static boolean isWorthTelling(Dispatch dispatch) {
        return dispatch.kind() != Dispatch.Kind.ORDER && dispatch.kind() != Dispatch.Kind.CLOCK;
    }

    private <T> void whileCurrent(Supplier<T> work, Consumer<T> done) {
        int asked = scene;
        crew.errands().queue(work, result -> {
            if (asked == scene) {
                done.accept(result);
            }
        });
    }
}
