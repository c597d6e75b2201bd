package vedette.app.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static vedette.app.hosting.TestHost.newGame;
import static vedette.app.hosting.TestHost.request;

import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vedette.engine.referee.Registry;
import vedette.host.remote.RemoteGame;

/** The manual's Caddyfile, with a name and ports of this computer, and so a certificate of Caddy's own. */
@Tag("soak")
@Timeout(120)
class CaddyTest {
    private static final Path CADDY = Path.of("/usr/bin/caddy");

    @TempDir
    Path home;

    @Test
    void aSeatIsPlayedOverTlsAndItsEventsAreNotHeldBack() throws Exception {
        Assumptions.assumeTrue(Files.isExecutable(CADDY), "This test needs Caddy, at " + CADDY);
        int inner = TestHost.freePort();
        String name = "localhost:" + TestHost.freePort();
        String manual = Files.readString(Path.of(System.getProperty("vedette.root"), "docs/hosting.md"));
        Matcher example =
                Pattern.compile("```caddyfile\n(.*?)```", Pattern.DOTALL).matcher(manual);
        assertThat(example.find()).isTrue();
        Path file = Files.writeString(
                home.resolve("Caddyfile"),
                "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"
                        + example.group(1).replace("games.example.org", name).replace("1863", "" + inner));
        ProcessBuilder command =
                new ProcessBuilder(CADDY.toString(), "run", "--config", file.toString()).redirectErrorStream(true);
        command.environment().putAll(Map.of("XDG_DATA_HOME", home.toString(), "XDG_CONFIG_HOME", home.toString()));
        Process caddy = command.start();
        try (TestHost host = new TestHost(
                home,
                List.of("--port", "" + inner, "--public-url", "https://" + name),
                newGame(home, "game", "first-battle"))) {
            assertThat(caddy.inputReader().lines().anyMatch(line -> line.contains("certificate obtained successfully")))
                    .isTrue();
            HttpClient client = trusting(home.resolve("caddy/pki/authorities/local/root.crt"));
            URI seat = host.link(0, "union");
            assertThat(seat).hasScheme("https");
            Thread.sleep(500);

            Iterator<String> events = client.send(request(seat, "events").build(), HttpResponse.BodyHandlers.ofLines())
                    .body()
                    .filter(line -> line.startsWith("id: "))
                    .iterator();
            long version = Long.parseLong(events.next().substring(4));
            HttpRequest done = request(seat, "commands")
                    .header("Origin", "https://" + name)
                    .POST(HttpRequest.BodyPublishers.ofString(
                            "{\"version\": " + version + ", \"commands\": [\"done\"]}"))
                    .build();

            assertThat(client.send(done, HttpResponse.BodyHandlers.discarding()).statusCode())
                    .isEqualTo(200);
            assertThat(events.next()).isEqualTo("id: " + (version + 1));
            assertThatThrownBy(() -> new RemoteGame(Registry.installed(), seat.toString()))
                    .hasMessageContaining("no certificate that this computer trusts");
        } finally {
            caddy.destroyForcibly().waitFor();
        }
    }

    private static HttpClient trusting(Path root) throws Exception {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null);
        store.setCertificateEntry(
                "caddy",
                CertificateFactory.getInstance("X.509")
                        .generateCertificate(new ByteArrayInputStream(Files.readAllBytes(root))));
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return HttpClient.newBuilder().sslContext(tls).build();
    }
}
