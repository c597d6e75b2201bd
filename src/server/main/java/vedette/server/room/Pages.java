package vedette.server.room;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import vedette.api.play.SeatSession;
import vedette.api.view.SeatView;
import vedette.client.AdvanceOrders;
import vedette.client.ViewJson;
import vedette.server.screen.Json;
import vedette.server.screen.SeatScreen;

/** The pages of one room, and those who listen to them. */
final class Pages {
    private static final int PAGES_TO_A_SEAT = 4;
    private static final int PAGES_TO_A_LOBBY = 32;

    /** What the pages are made from. */
    interface Source {
        OpenSave open();

        /** The members that a seat's page has from the room, and not from the game. */
        Map<String, Object> fromRoom(String seat);

        RoomPage roomPage(Access.Role role);
    }

    private final Map<Access, Feed> feeds = new LinkedHashMap<>();
    private final SeatRegister register;
    private final Source source;

    Pages(List<Access> all, SeatRegister register, Source source) {
        this.register = register;
        this.source = source;
        all.forEach(access ->
                feeds.put(access, new Feed(access.role() == Access.Role.SEAT ? PAGES_TO_A_SEAT : PAGES_TO_A_LOBBY)));
    }

    Feed feed(Access access) {
        return Objects.requireNonNull(feeds.get(access));
    }

    Collection<Feed> feeds() {
        return feeds.values();
    }

    Feed refreshed(Access access) {
        refresh(List.of(access));
        return feed(access);
    }

    /** Brings up to date every page that is being listened to, and some besides. */
    void publish(Access... also) {
        refresh(feeds.keySet().stream()
                .filter(access -> feed(access).isHeard() || List.of(also).contains(access))
                .toList());
    }

    private void refresh(List<Access> pages) {
        List<Runnable> sendings = pages.stream()
                .map(access -> access.role() == Access.Role.SEAT ? seatPage(access) : roomPage(access))
                .toList();
        register.store();
        sendings.forEach(Runnable::run);
    }

    private Runnable seatPage(Access access) {
        OpenSave now = source.open();
        Feed feed = feed(access);
        SeatSession session = now.game.seat(access.seat());
        SeatView view = session.view();
        Map<String, Object> fromRoom = source.fromRoom(access.seat());
        if (now.hasSeen(view)
                && register.isCurrent(access.seat(), feed.version())
                && feed.page().entrySet().containsAll(fromRoom.entrySet())) {
            return () -> {};
        }
        SeatScreen screen = now.screen(access.seat());
        Map<String, Object> page = new LinkedHashMap<>(screen.of(view, AdvanceOrders.canBegin(session)));
        page.putAll(fromRoom);
        long version = register.version(access.seat(), Json.digest(page));
        Optional<SeatView> before = now.see(view);
        return () -> feed.show(
                page,
                version,
                () -> before.map(earlier -> screen.beats(earlier, view)).orElse(List.of()));
    }

    private Runnable roomPage(Access access) {
        Map<String, Object> page = ViewJson.of(
                source.roomPage(access.role()), source.open().game.scenario().map());
        Feed feed = feed(access);
        return () -> feed.show(page, feed.version() + (page.equals(feed.page()) ? 0 : 1), List::of);
    }
}
