package vedette.app.hosting;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Real Chromium at a phone's size, worked by touch. Each link that it opens has a window of its own. */
final class Phone implements AutoCloseable {
    private static final Path DRIVER = Path.of("/usr/bin/chromedriver");
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final ChromeDriver driver;

    Phone() {
        Assumptions.assumeTrue(
                Files.isExecutable(DRIVER), "The page's tests need Chromium, and its driver at " + DRIVER);
        ChromeOptions options = new ChromeOptions()
                .setBinary("/usr/bin/chromium")
                .addArguments(
                        "--headless=new",
                        "--no-sandbox",
                        "--disable-dev-shm-usage",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE *.localhost, EXCLUDE 127.0.0.1");
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(DRIVER.toFile())
                        .build(),
                options);
    }

    String open(URI link) {
        return open(link, 390, 844);
    }

    /** A browser has only six connections to one name, so each window gives loopback another. */
    String open(URI link, int width, int height) {
        driver.switchTo().newWindow(WindowType.WINDOW);
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", true));
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        driver.get(link.toString()
                .replace("127.0.0.1", "phone" + driver.getWindowHandles().size() + ".localhost"));
        return driver.getWindowHandle();
    }

    void turnTo(String window) {
        driver.switchTo().window(window);
    }

    /** Those that show, and can be used. */
    @SuppressWarnings("unchecked")
    List<WebElement> all(String selector, String text) {
        return (List<WebElement>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility() && !e.disabled && !e.closest('[inert]') && e.textContent.includes(arguments[1]))",
                selector,
                text);
    }

    boolean sees(String selector) {
        return !all(selector, "").isEmpty();
    }

    WebElement see(String selector, String text) {
        for (Instant end = Instant.now().plus(PATIENCE);
                Instant.now().isBefore(end);
                LockSupport.parkNanos(Duration.ofMillis(40).toNanos())) {
            List<WebElement> found = all(selector, text);
            if (!found.isEmpty()) {
                return found.get(0);
            }
        }
        picture("failure");
        throw new AssertionError("The page never showed " + selector + " " + text + ", but: "
                + driver.findElement(By.tagName("body")).getText());
    }

    /** For what may go by itself at any moment. */
    void tapIfThere(String selector) {
        List<?> at = (List<?>) driver.executeScript(
                "const r = document.querySelector(arguments[0])?.getBoundingClientRect(); return r ? [r.x + r.width / 2, r.y + r.height / 2] : []",
                selector);
        if (!at.isEmpty()) {
            touch(at);
        }
    }

    void tap(String selector, String text) {
        tap(selector, text, 0, 0);
    }

    /** So many hexes' widths and heights from the middle of a counter. A panel that is redrawn meanwhile is looked at again. */
    void tap(String selector, String text, double across, double down) {
        try {
            List<?> at = (List<?>) driver.executeScript(
                    "const e = arguments[0]; if (!e.closest('.map')) e.scrollIntoView({block: 'nearest'}); const r = e.getBoundingClientRect();"
                            + "return [r.x + r.width * (0.5 + 0.75 * arguments[1]), r.y + r.height * (0.5 + 0.866 * arguments[2])]",
                    see(selector, text),
                    across,
                    down);
            touch(at);
        } catch (StaleElementReferenceException redrawn) {
            tap(selector, text, across, down);
        }
    }

    /** One finger's drag through points of an element, each a share of its width and its height. */
    void drag(String selector, double... shares) {
        org.openqa.selenium.Rectangle box = see(selector, "").getRect();
        for (int at = 0; at < shares.length; at += 2) {
            Map<String, Double> point =
                    Map.of("x", box.x + box.width * shares[at], "y", box.y + box.height * shares[at + 1]);
            driver.executeCdpCommand(
                    "Input.dispatchTouchEvent",
                    Map.of("type", at == 0 ? "touchStart" : "touchMove", "touchPoints", List.of(point)));
            LockSupport.parkNanos(Duration.ofMillis(40).toNanos());
        }
        driver.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    /** Taps one of the hexes that a shape of the map outlines and the screen shows, and says whether there was one. */
    boolean tapHexOf(String shape, double share) {
        List<?> at = (List<?>) driver.executeScript("""
                const path = document.querySelector(arguments[0]), box = document.querySelector('.map').getBoundingClientRect();
                const spots = (path?.getAttribute('d') ?? '').split('M').map(hex => hex.match(/-?[\\d.]+/g)?.map(Number))
                  .filter(n => n?.length === 12)
                  .map(n => new DOMPoint((n[0] + n[6]) / 2, (n[1] + n[7]) / 2).matrixTransform(path.getScreenCTM()))
                  .filter(p => p.x > box.x + 60 && p.x < box.right - 9 && p.y > box.y + 9 && p.y < box.bottom - 9);
                const spot = spots[Math.floor(arguments[1] * spots.length)];
                return spot ? [spot.x, spot.y] : [];
                """, shape, share);
        if (!at.isEmpty()) {
            touch(at);
        }
        return !at.isEmpty();
    }

    private void touch(List<?> at) {
        driver.executeCdpCommand(
                "Input.dispatchTouchEvent",
                Map.of("type", "touchStart", "touchPoints", List.of(Map.of("x", at.get(0), "y", at.get(1)))));
        driver.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    /** Waits until no request of the page's has ended for a moment. */
    void awaitQuiet() {
        driver.executeAsyncScript("""
                const done = () => { watcher.disconnect(); arguments[0](); };
                let timer = setTimeout(done, 300);
                const watcher = new PerformanceObserver(() => { clearTimeout(timer); timer = setTimeout(done, 200); });
                watcher.observe({type: 'resource'});
                """);
    }

    void write(String selector, String text) {
        see(selector, "").sendKeys(text);
    }

    /** Keeps a screenshot in {@code target/page}, once the map's pictures have come. */
    void picture(String name) {
        driver.executeAsyncScript(
                "const wait = () => document.querySelector('.leaflet-tile:not(.leaflet-tile-loaded)') ? setTimeout(wait, 100) : setTimeout(arguments[0], 300); wait()");
        try {
            Files.write(
                    Files.createDirectories(Path.of("target/page")).resolve(name + ".png"),
                    driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        driver.quit();
    }
}
