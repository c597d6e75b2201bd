package vedette.server.room;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import vedette.api.library.Library;
import vedette.api.play.Game;
import vedette.api.view.SeatView;
import vedette.server.screen.Ground;
import vedette.server.screen.PublicScreen;
import vedette.server.screen.SeatScreen;

/** A game while it is wanted, with all that is worked out for it and can be dropped when it is idle. */
final class OpenSave {
    final Save.Open save;
    final Game game;
    final Ground ground;
    private final Map<String, SeatScreen> screens = new HashMap<>();
    private final Map<String, SeatView> seen = new HashMap<>();

    OpenSave(Save.Open save, Library library) {
        this.save = save;
        game = save.game();
        ground = new Ground(game.scenario(), library);
    }

    SeatScreen screen(String seat) {
        return screens.computeIfAbsent(seat, any -> new SeatScreen(game.scenario(), ground));
    }

    /** Notes a seat's view as the latest that its page was made from, and gives the one before. */
    Optional<SeatView> see(SeatView view) {
        return Optional.ofNullable(seen.put(view.seat(), view));
    }

    /** The game makes a new view only when it has moved on. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasSeen(SeatView view) {
        return seen.get(view.seat()) == view;
    }

    PublicScreen publicScreen() {
        return PublicScreen.of(
                game.scenario(), game.seat(game.seatsHeld().get(0)).view());
    }
}
