package vedette.host.mail.transport;

import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;
import vedette.api.mail.Person;
import vedette.host.mail.EmailAddresses;

/** An account that sends plain messages. Off this computer, it never speaks without TLS. */
public final class SmtpAccount {
    private static final int SUBMISSION = 587;
    private static final int SUBMISSION_OVER_TLS = 465;
    private static final String PATIENCE_MILLIS = "30000";

    private final Session session;
    private final InternetAddress from;
    private final String server;
    private final @Nullable String user;
    private final @Nullable String password;

    /**
     * It throws {@link BadInput} if the server or the sender makes no sense.
     *
     * @param url {@code smtp://USER@HOST:PORT}, or {@code smtps:} where TLS comes first
     */
    public SmtpAccount(URI url, String sender, Optional<String> password) {
        boolean tlsFirst = "smtps".equals(url.getScheme());
        if ((!tlsFirst && !"smtp".equals(url.getScheme()))
                || url.getHost() == null
                || String.valueOf(url.getUserInfo()).contains(":")) {
            throw new BadInput(
                    "A mail server is smtp://USER@HOST:PORT, with no password in it. Write an @ in the user's name as %40.");
        }
        server = url.getHost();
        user = url.getUserInfo();
        this.password = password.orElse(null);
        if (user != null && password.isEmpty()) {
            throw new BadInput("The mail account " + user + " needs its password, in VEDETTE_SMTP_PASSWORD.");
        }
        from = address(sender);
        boolean local = List.of("localhost", "127.0.0.1", "[::1]").contains(server);
        Properties settings = new Properties();
        settings.putAll(Map.of(
                "mail.smtp.host", server,
                "mail.smtp.port",
                        Integer.toString(
                                url.getPort() >= 0 ? url.getPort() : tlsFirst ? SUBMISSION_OVER_TLS : SUBMISSION),
                "mail.smtp.ssl.enable", Boolean.toString(tlsFirst),
                "mail.smtp.starttls.enable", Boolean.toString(!tlsFirst && !local),
                "mail.smtp.starttls.required", Boolean.toString(!tlsFirst && !local),
                "mail.smtp.ssl.checkserveridentity", "true",
                "mail.smtp.connectiontimeout", PATIENCE_MILLIS,
                "mail.smtp.timeout", PATIENCE_MILLIS,
                "mail.from", from.getAddress()));
        session = Session.getInstance(settings);
    }

    public void send(String to, String subject, String text) {
        try {
            MimeMessage message = new MimeMessage(session);
            message.setFrom(from);
            message.setRecipient(Message.RecipientType.TO, address(to));
            message.setHeader("Auto-Submitted", "auto-generated");
            message.setSubject(subject.replaceAll("\\R", " "), StandardCharsets.UTF_8.name());
            message.setText(text, StandardCharsets.UTF_8.name());
            Transport.send(message, user, password);
        } catch (MessagingException e) {
            throw new UncheckedIOException(
                    server + " did not take a notice, which will be tried again: "
                            + String.valueOf(e.getMessage()).strip(),
                    new IOException(e));
        }
    }

    private static InternetAddress address(String text) {
        EmailAddresses.check(text);
        return EmailAddresses.of(new Person("", text))
                .orElseThrow(() -> new BadInput("Notices need a sender's address: give --mail-from."));
    }
}
