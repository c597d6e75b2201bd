package vedette.app.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static vedette.app.hosting.TestHost.get;
import static vedette.app.hosting.TestHost.newGame;
import static vedette.app.hosting.TestHost.version;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(1800)
class PageTest {
    @TempDir
    Path home;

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
            List<String> phones = names.stream()
                    .map(seat -> join(phone, host, desk, "Player " + (names.indexOf(seat) + 1), seat))
                    .toList();
            String projector = phone.open(host.link(0, "projector"), 1280, 800);
            phone.see(".qr", "");
            phone.picture("projector");
            for (JsonNode awaited = awaited(host); !awaited.isEmpty(); awaited = awaited(host)) {
                phone.turnTo(phones.get(awaited.get(0).asText().charAt(0) - 'a'));
                proceed(phone, host.link(0, awaited.get(0).asText()));
            }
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
            phone.open(host.link(0, "union"));
            phone.tap("dialog button", "");
            while (!phone.sees(".ending")) {
                proceed(phone, host.link(0, "union"));
            }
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
    void aHeadquartersOnATabletDrawsOnItsMapInItsOwnWords() throws Exception {
        try (Phone phone = new Phone();
                TestHost host = new TestHost(home, 0, newGame(home, "game", "gettysburg-staff"))) {
            phone.open(host.link(0, "union-hq"), 1180, 820);
            phone.tap("dialog button", "");
            phone.tap("button", "More");
            phone.tap("summary", "Draw");
            phone.tap("button", "Infantry");
            phone.write(".draft input", "Dust, <b>\"a lot\" of it");
            phone.tap(".map", "");
            phone.tap(".confirm", "");
            phone.tap("nav button", "Papers");
            phone.see(".paper", "Dust, <b>\"a lot\" of it");
            phone.picture("headquarters");
        }
    }

    private static JsonNode awaited(TestHost host) {
        return get(host.link(0, "a"), "view").json().get("waitingFor");
    }

    /** Watches what there is to watch, and presses the main button until the game has moved on. */
    private static void proceed(Phone phone, URI seat) {
        for (long was = version(seat); version(seat) == was; ) {
            phone.see(".proceed, .ending", "");
            if (phone.sees(".ending")) {
                return;
            }
            if (version(seat) == was) {
                phone.tap(".proceed, .ending", "");
            }
        }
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
}
