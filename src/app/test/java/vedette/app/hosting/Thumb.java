package vedette.app.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static vedette.app.hosting.TestHost.get;
import static vedette.app.hosting.TestHost.version;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/** Plays one seat's page by touch alone. It asks the host only whether the seat's version has moved. */
record Thumb(Phone phone, String window, URI seat, Random random) {
    /** Selects the next unit, and fires it or moves it. It says whether an order was given. */
    boolean orderAUnit() {
        settle();
        if (!phone.sees(".next")) {
            return false;
        }
        phone.tap(".next", "");
        phone.see(".selecting .detail h3", "");
        pause(300);
        phone.awaitQuiet();
        boolean aimed =
                phone.tapHexOf("path.target", random.nextDouble()) || phone.tapHexOf("path.reach", random.nextDouble());
        phone.awaitQuiet();
        if (aimed && phone.sees(".confirm")) {
            give(".confirm", "");
            return true;
        }
        return false;
    }

    /** Presses the main button, or gives the first answer. */
    void proceed() {
        settle();
        if (phone.sees(".proceed")) {
            give(".proceed", "");
        } else if (phone.sees(".advice button")) {
            phone.tap(".advice button", "");
            give(".confirm", "");
        }
    }

    /** Taps a button, and waits for the page to show what came of it. */
    void give(String selector, String text) {
        long was = version(seat);
        phone.tap(selector, text);
        for (int waits = 0; version(seat) == was; waits++) {
            assertThat(waits).as("waits for %s %s to be played", selector, text).isLessThan(300);
            pause(100);
        }
        pause(150);
        settle();
    }

    /** Turns to the page, and lets it finish what it is playing back. */
    void settle() {
        phone.turnTo(window);
        for (int looks = 0; looks < 100 && !phone.sees(".prompt"); looks++) {
            pause(60);
            if (phone.sees(".watching")) {
                phone.tapIfThere(".watching button");
            } else if (phone.sees(".draft") && looks > 5) {
                phone.tap(".draft button", "Cancel");
            }
        }
        phone.see(".prompt", "");
    }

    JsonNode view() {
        return get(seat, "view").json();
    }

    private static void pause(int millis) {
        LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
    }
}
