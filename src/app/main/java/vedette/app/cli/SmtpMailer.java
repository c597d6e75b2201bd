package vedette.app.cli;

import vedette.host.mail.EmailAddresses;
import vedette.host.mail.transport.SmtpAccount;
import vedette.server.room.Mailer;

/** Notices by a mail account. */
record SmtpMailer(SmtpAccount account) implements Mailer {
    @Override
    public void check(String address) {
        EmailAddresses.check(address);
    }

    @Override
    public void send(String address, String subject, String text) {
        account.send(address, subject, text);
    }
}
