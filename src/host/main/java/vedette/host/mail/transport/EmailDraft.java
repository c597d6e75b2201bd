package vedette.host.mail.transport;

import jakarta.activation.DataHandler;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.util.ByteArrayDataSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Properties;
import vedette.api.Names;
import vedette.api.mail.Person;
import vedette.api.mail.TurnFile;
import vedette.content.formats.TextFile;
import vedette.host.mail.EmailAddresses;

/** An unsent email with a turn file attached. */
final class EmailDraft {
    private static final String UTF_8 = StandardCharsets.UTF_8.name();
    private static final String REMINDER =
            "The game is waiting for you. Here is my last file again, in case it was lost.";

    private EmailDraft() {}

    /** The bytes of an .eml file. */
    static byte[] of(TurnFile file, Person reader, String note, boolean reminder) {
        try {
            MimeMessage message = new Unsent();
            message.setHeader("X-Unsent", "1");
            Optional<InternetAddress> to = EmailAddresses.of(reader);
            if (to.isPresent()) {
                message.setRecipient(Message.RecipientType.TO, to.get());
            }
            message.setSubject(TextFile.oneLine((reminder ? "Reminder: " : "") + subject(file.cover())), UTF_8);
            message.setContent(new MimeMultipart(letter(file.cover(), reminder ? REMINDER : note), attachment(file)));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            message.writeTo(bytes);
            return bytes.toByteArray();
        } catch (MessagingException | IOException e) {
            throw new IllegalStateException("A draft could not be made in memory", e);
        }
    }

    private static String subject(TurnFile.Cover cover) {
        String to = Names.capitalised(cover.to());
        String way = Names.capitalised(cover.from()) + " to " + to;
        return cover.title() + ": "
                + switch (cover.purpose()) {
                    case INVITATION -> "an invitation to play " + to;
                    case TURN -> way + ", file " + cover.number();
                    case COPY, REQUEST -> way + ", a fresh copy";
                    case SEAT_TAKEN -> "the seat " + to + " is taken";
                };
    }

    private static MimeBodyPart letter(TurnFile.Cover cover, String note) throws MessagingException {
        String advice = "To " + (cover.invitation() ? "take your seat" : "play on")
                + ", save the attached file and drop it on Vedette's window.\n";
        MimeBodyPart part = new MimeBodyPart();
        part.setText((note.isBlank() ? advice : note.strip() + "\n\n" + advice).replaceAll("\\R", "\r\n"), UTF_8);
        return part;
    }

    private static MimeBodyPart attachment(TurnFile file) throws MessagingException {
        MimeBodyPart part = new MimeBodyPart();
        part.setDataHandler(new DataHandler(new ByteArrayDataSource(file.bytes(), "application/octet-stream")));
        part.setFileName(TextFile.oneLine(file.name()));
        // In any other encoding a mail server may change the line ends, and so break the signature.
        part.setHeader("Content-Transfer-Encoding", "base64");
        return part;
    }

    /** The mail program gives the message its id. The library's own would name the user and his computer. */
    private static final class Unsent extends MimeMessage {
        Unsent() {
            super(Session.getInstance(new Properties()));
        }

        @Override
        protected void updateMessageID() {}
    }
}
