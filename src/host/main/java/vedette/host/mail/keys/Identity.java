package vedette.host.mail.keys;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Signature;
import vedette.api.BadInput;
import vedette.host.json.JsonObject;
import vedette.host.json.Members;

/** A home's keys, private halves and all. It is no record, so that it never prints them. */
public final class Identity {
    private final Address address;
    private final String signing;
    private final String sealing;

    private Identity(Address address, String signing, String sealing) {
        this.address = address;
        this.signing = signing;
        this.sealing = sealing;
    }

    public static Identity fresh() {
        KeyPair signing = Curve.SIGNING.fresh();
        KeyPair sealing = Curve.SEALING.fresh();
        return new Identity(
                new Address(Curve.text(signing.getPublic()), Curve.text(sealing.getPublic())),
                Curve.text(signing.getPrivate()),
                Curve.text(sealing.getPrivate()));
    }

    static Identity read(Members json) {
        Identity identity = new Identity(
                new Address(json.text("signingPublic"), json.text("sealingPublic")),
                json.text("signingPrivate"),
                json.text("sealingPrivate"));
        if (!identity.checksum().equals(json.text("checksum"))) {
            throw new BadInput("a key does not match its checksum");
        }
        return identity;
    }

    JsonObject json() {
        return new JsonObject()
                .with("signingPublic", address.signing())
                .with("sealingPublic", address.sealing())
                .with("signingPrivate", signing)
                .with("sealingPrivate", sealing)
                .with("checksum", checksum());
    }

    public Address address() {
        return address;
    }

    public byte[] sign(byte[] message) {
        try {
            Signature signature = Signature.getInstance(Curve.SIGNING.algorithm);
            signature.initSign(Curve.SIGNING.privateKey(signing));
            signature.update(message);
            return signature.sign();
        } catch (GeneralSecurityException e) {
            throw new BadInput("This home's signing key is not an Ed25519 key.", e);
        }
    }

    /** The seal of an {@link Address#offer} that was made to this home. */
    public Seal sealBehind(String hint) {
        try {
            return Curve.agreed(Curve.SEALING.privateKey(sealing), hint);
        } catch (GeneralSecurityException e) {
            throw new BadInput("its seal is not an X25519 key", e);
        }
    }

    /** A secret for one purpose, which is always the same, and tells nothing of the keys or of any other. */
    public String secretFor(String purpose) {
        return Digest.of(Digest.of(sealing + " " + purpose));
    }

    private String checksum() {
        return Digest.of(address.fingerprint() + " " + signing + " " + sealing);
    }
}
