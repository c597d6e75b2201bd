package vedette.app.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static vedette.app.hosting.TestHost.get;
import static vedette.app.hosting.TestHost.newGame;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(1800)
class PageTest {
    @TempDir
    Path home;

    private final Random random = new Random(1);

    @Test
    void aPlayerJoinsMovesByTouchAndComesBackWhenTheHostDoes() throws Exception {
        Path game = newGame(home, "game", "first-battle", "--computer", "union=easy");
        try (Phone phone = new Phone()) {
            int port;
            try (TestHost host = new TestHost(home, 0, game)) {
                port = host.link(0, "host").getPort();
                String desk = phone.open(host.link(0, "host"), 1280, 800);
                join(phone, host, desk, "<i>Reb", "Confederate");
                phone.tap(".proceed", "Done");
                phone.see("h2", "Approach march");
                phone.tap(".proceed", "Done");
                phone.see("button", "Pass");
                phone.tap(".card", "Directed Move");
                phone.tap(".detail button", "Heth");
                phone.tap(".confirm", "");
                phone.see(".next", "");
                phone.tap("[data-piece=Archer]", "");
                phone.see("h3", "Archer");
                phone.picture("selected");
                phone.tap("[data-piece=Archer]", "", 1, 0.5);
                phone.see(".working h3", "Archer");
                phone.picture("preview");
            }
            phone.see("#offline", "");
            try (TestHost host = new TestHost(home, port, game)) {
                phone.tap(".confirm", "Move here");
                phone.tap("nav button", "Log");
                phone.see(".line", "Archer moves to 2416");
                assertThat(get(host.link(0, "confederate"), "view").json().get("counters"))
                        .anyMatch(counter -> counter.get("id").asText().equals("Archer")
                                && counter.get("hex").asText().equals("2416"));
            }
        }
    }

    @Test
    @Tag("soak")
    void eightPhonesJoinAndPlayBlindValleyToItsReveal() throws Exception {
        try (Phone phone = new Phone();
                TestHost host = new TestHost(
                        home, 0, newGame(home, "game", "blind-valley", "--set", "blind-commands.players=8"))) {
            String desk = phone.open(host.link(0, "host"), 1280, 800);
            List<String> names = List.of("Alder", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Gum", "Hickory");
            Map<String, Thumb> seats = new TreeMap<>();
            for (String name : names) {
                String seat = name.substring(0, 1).toLowerCase(Locale.ROOT);
                seats.put(
                        seat,
                        new Thumb(
                                phone,
                                join(phone, host, desk, "Player " + (seats.size() + 1), name),
                                host.link(0, seat),
                                random));
            }
            String projector = phone.open(host.link(0, "projector"), 1280, 800);
            phone.see(".qr", "");
            phone.picture("projector");

            int orders = 0;
            for (int step = 0; !awaited(host).isEmpty(); step++) {
                Thumb waiting = seats.get("" + (char) ('a' + random.nextInt(8)));
                waiting.settle();
                if (step % 5 == 0 && phone.sees(".plan")) {
                    waiting.give(".plan", "");
                    waiting.orderAUnit();
                    phone.picture("planning");
                    waiting.proceed();
                    phone.see("h2", "Your next move is planned");
                }
                // The second of a suit goes first, so that his orders are a plan.
                Thumb mover =
                        seats.get(awaited(host).get(awaited(host).size() - 1).asText());
                orders += mover.orderAUnit() ? 1 : 0;
                mover.proceed();
            }

            System.out.println(orders + " orders were given by touch");
            assertThat(orders).isGreaterThan(30);
            phone.picture("blind");
            phone.turnTo(projector);
            assertThat(phone.see(".reveals table", "").getText()).contains(names);
            phone.picture("reveal");
        }
    }

    @Test
    @Tag("soak")
    void mcPhersonRidgeIsPlayedAgainstTheComputer() throws Exception {
        try (Phone phone = new Phone();
                TestHost host = new TestHost(
                        home, 0, newGame(home, "game", "gettysburg-mcpherson", "--computer", "confederate=easy"))) {
            Thumb union = new Thumb(phone, phone.open(host.link(0, "union")), host.link(0, "union"), random);
            phone.tap("dialog button", "");
            int orders = 0;
            while (!phone.sees(".ending")) {
                phone.see(".proceed,.ending,.advice button,.watching", "");
                orders += union.orderAUnit() ? 1 : 0;
                union.proceed();
            }
            assertThat(orders).isGreaterThan(3);
            assertThat(phone.see(".ending", "").getText())
                    .contains(get(host.link(0, "union"), "view")
                            .json()
                            .at("/result/title")
                            .asText());
            phone.open(host.link(0, "union"), 1440, 900);
            phone.see(".ending", "");
            phone.picture("desktop");
        }
    }

    @Test
    @Tag("soak")
    void aStaffGameIsPlayedWithAHeadquartersOnATablet() throws Exception {
        Path game = newGame(
                home,
                "game",
                "gettysburg-longstreet",
                Stream.of("union", "v-corps", "ii-corps", "union-hq", "confederate", "anderson")
                        .flatMap(seat -> Stream.of("--computer", seat + "=easy"))
                        .toArray(String[]::new));
        try (Phone phone = new Phone();
                TestHost host = new TestHost(home, 0, game)) {
            Thumb hood = new Thumb(phone, phone.open(host.link(0, "hood")), host.link(0, "hood"), random);
            phone.tap("dialog button", "");
            Thumb headquarters = new Thumb(
                    phone,
                    phone.open(host.link(0, "confederate-hq"), 1180, 820),
                    host.link(0, "confederate-hq"),
                    random);
            phone.tap("dialog button", "");

            phone.tap(".pencils button", "Infantry");
            phone.write(".tools input", "Dust, <b>\"a lot\" of it");
            headquarters.give(".map", "");
            phone.tap(".pencils button", "Area");
            phone.write(".tools input", "Guns");
            phone.drag(".map", 0.6, 0.3, 0.7, 0.3, 0.75, 0.4, 0.7, 0.5, 0.6, 0.45, 0.6, 0.31);
            phone.see(".map img[alt*=Guns]", "");
            phone.tap(".side", "");
            phone.tap(".pencils button", "Arrow");
            phone.write(".tools input", "Hood");
            phone.drag(".map", 0.2, 0.8, 0.3, 0.8, 0.45, 0.75, 0.55, 0.6);
            phone.see(".map img[alt*=Hood]", "");
            phone.tap("button", "Orders");
            phone.tap("summary", "Anderson");
            phone.tap("details[open] button", "Attack");
            phone.tap(".map", "", 0.2, -0.2);
            phone.see(".working h3", "Anderson");
            phone.picture("op-sheet");
            headquarters.give(".confirm", "");

            int read = 0;
            for (int round = 0; !hood.view().get("over").asBoolean(); round++) {
                assertThat(round).as("rounds, in a game that should end").isLessThan(200);
                headquarters.settle();
                if (phone.sees(".tray button")) {
                    phone.picture(read++ < 4 ? "headquarters" : "headquarters-late");
                    phone.tap(".tray button", "Close");
                    headquarters.give(".confirm", "");
                }
                headquarters.proceed();
                hood.orderAUnit();
                hood.proceed();
            }

            assertThat(read).isGreaterThan(3);
            assertThat(headquarters.view().get("sheets").toString())
                    .contains("Dust, <b>\\\"a lot\\\" of it", "Anderson");
            headquarters.settle();
            phone.see(".ending", "");
        }
    }

    private static JsonNode awaited(TestHost host) {
        return get(host.link(0, "a"), "view").json().get("waitingFor");
    }

    private static String join(Phone phone, TestHost host, String desk, String name, String seat) {
        String window = phone.open(host.link(0, "lobby"));
        phone.write("input", name);

        phone.tap(".place button", "Ask");
        phone.turnTo(desk);
        phone.see("button", "Admit " + name);
        phone.picture("host");
        phone.tap("button", "Admit " + name);
        phone.turnTo(window);
        phone.see("dialog", seat + " briefing");
        phone.tap("dialog button", "");
        return window;
    }

    @Test
    @Tag("soak")
    void anUmpireKeepsTheSheetsOnATabletAndEachPlayerSeesHisOwn() throws Exception {
        try (Phone phone = new Phone();
                TestHost host = new TestHost(home, 0, newGame(home, "game", "gettysburg-mcpherson", "--sheets-only"))) {
            String player = phone.open(host.link(0, "confederate"));
            phone.tap("dialog button", "");
            phone.tap("nav button", "Play");
            phone.tap(".play button", "Pass");
            phone.picture("sheets-hand");
            phone.tap(".confirm", "");
            phone.see(".turn b", "Union is to play");

            String tablet = phone.open(host.link(0, "umpire"), 820, 1100);
            phone.tap("[aria-label='Archer: a loss']", "");
            phone.see(".turn .line", "Archer loses 1 SP");
            phone.picture("sheets-tablet");
            phone.tap("nav button", "Play");
            phone.tap("summary", "Fire");
            phone.tap(".play button", "A shot");
            phone.see(".working h3", "on Archer");
            phone.picture("sheets-shot");
            phone.tap(".confirm", "");
            phone.see(".turn .line", "Archer must check");
            phone.tap(".end-turn", "");
            phone.see(".top p", "9:30 am");

            phone.turnTo(player);
            phone.tap("nav button", "Sheets");
            phone.see(".boxes .lost", "");
            phone.picture("sheets-phone");
            assertThat(phone.see(".sheets", "").getText()).contains("Archer").doesNotContain("Gamble");
            assertThat(phone.sees(".entries")).isFalse();

            phone.turnTo(tablet);
            phone.tap(".turn button", "Undo");
            phone.turnTo(player);
            phone.see(".top p", "9:00 am");
        }
    }

    @Test
    @Tag("soak")
    void aRewindReachesAPhone() throws Exception {
        try (Phone phone = new Phone();
                TestHost host = new TestHost(home, 0, newGame(home, "game", "first-battle"))) {
            phone.open(host.link(0, "union"));
            phone.tap("dialog button", "");
            phone.tap(".proceed", "Done");
            phone.see(".whose", "Confederate");
            assertThat(TestHost.play(host.link(0, "umpire"), "rewind entry 1 because of a slip")
                            .status())
                    .isEqualTo(200);
            phone.see(".proceed", "Done");
            phone.tap("nav button", "Log");
            phone.see(".line", "The umpire rewinds the game");
        }
    }
}
