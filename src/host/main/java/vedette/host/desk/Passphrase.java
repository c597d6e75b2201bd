package vedette.host.desk;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import vedette.api.BadInput;

/** A passphrase as a save keeps it: salted, and slow to guess. */
final class Passphrase {
    private static final int ROUNDS = 600_000;
    private static final int SALT_BYTES = 16;
    private static final int HASH_BITS = 256;
    private static final String SCHEME = "pbkdf2-sha256:" + ROUNDS + ":";
    private static final Pattern KEPT = Pattern.compile(SCHEME + "([0-9a-f]{32}):([0-9a-f]{64})");
    private static final HexFormat HEX = HexFormat.of();

    private Passphrase() {}

    static String hash(String passphrase) {
        byte[] salt = new byte[SALT_BYTES];
        new SecureRandom().nextBytes(salt);
        return SCHEME + HEX.formatHex(salt) + ":" + HEX.formatHex(derive(passphrase, salt));
    }

    static boolean matches(String passphrase, String hash) {
        Matcher kept = KEPT.matcher(hash);
        if (!kept.matches()) {
            throw new BadInput("The desk's passphrase is kept in a form that this Vedette cannot read.");
        }
        return MessageDigest.isEqual(derive(passphrase, HEX.parseHex(kept.group(1))), HEX.parseHex(kept.group(2)));
    }

    /** Keyboards differ in how they send an accented letter, so the text is normalised first. */
    private static byte[] derive(String passphrase, byte[] salt) {
        char[] letters = Normalizer.normalize(passphrase, Normalizer.Form.NFKC).toCharArray();
        try {
            return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(letters, salt, ROUNDS, HASH_BITS))
                    .getEncoded();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java has no PBKDF2", e);
        }
    }
}
