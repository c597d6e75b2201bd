package vedette.host.mail;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.session.MailGame;
import vedette.api.session.Rejection;
import vedette.api.session.TurnFile;
import vedette.host.json.JsonObject;
import vedette.host.json.JsonReader;
import vedette.host.json.JsonWriter;
import vedette.host.json.Members;
import vedette.host.mail.keys.Address;
import vedette.host.mail.keys.Identity;
import vedette.host.mail.keys.Keyring;
import vedette.host.mail.keys.Seal;
import vedette.host.save.Parcel;

/** A turn file whose signature holds: its cover, and a sealed parcel. */
final class Envelope {
    private static final int SIGNATURE_BYTES = 64;
    private static final Pattern GAME_ID = Pattern.compile("[0-9a-f]{32}");

    private final Members outside;
    private final TurnFile.Cover cover;
    private final Address sender;
    private final String reader;
    private final byte[] sealed;

    private Envelope(Members outside, byte[] sealed) {
        this.outside = outside;
        this.sealed = sealed;
        sender = new Address(outside.text("signing"), outside.text("sealing"));
        reader = outside.text("reader");
        cover = new TurnFile.Cover(
                outside.text("game"),
                outside.text("title"),
                Names.constant(MailGame.Kind.class, outside.text("kind"))
                        .orElseThrow(() -> new BadInput("the kind of game is unknown")),
                outside.text("from"),
                outside.text("to"),
                outside.number("number"),
                outside.flag("invitation"));
    }

    /**
     * Seals and signs a parcel.
     *
     * @param reader whose keys alone are to open it; empty while the seat is free, when the seal goes with the file
     */
    static byte[] write(TurnFile.Cover cover, byte[] parcel, Identity sender, Optional<Address> reader) {
        String open = Seal.freshSecret();
        Address.Offer offer = reader.map(Address::offer).orElseGet(() -> new Address.Offer(Seal.from(open), open));
        byte[] outside = JsonWriter.compact(new JsonObject()
                .with("game", cover.game())
                .with("title", cover.title())
                .with("kind", cover.kind())
                .with("from", cover.from())
                .with("to", cover.to())
                .with("number", cover.number())
                .with("invitation", cover.invitation())
                .with("signing", sender.address().signing())
                .with("sealing", sender.address().sealing())
                .with("reader", reader.map(Address::fingerprint).orElse(""))
                .with("seal", offer.hint()));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(outside);
        file.write('\n');
        file.writeBytes(offer.seal().close(parcel));
        file.writeBytes(sender.sign(file.toByteArray()));
        return Armour.wrap(file.toByteArray());
    }

    static Envelope read(Path file) throws Rejected {
        byte[] bytes = Armour.unwrap(file);
        int end = bytes.length - SIGNATURE_BYTES;
        int lineEnd = IntStream.range(0, end)
                .filter(at -> bytes[at] == '\n')
                .findFirst()
                .orElseThrow(Armour::altered);
        Envelope envelope;
        try {
            envelope = new Envelope(
                    JsonReader.object(bytes, 0, lineEnd, Set.of()), Arrays.copyOfRange(bytes, lineEnd + 1, end));
        } catch (BadInput e) {
            throw Armour.altered();
        }
        if (!envelope.sender.signed(Arrays.copyOf(bytes, end), Arrays.copyOfRange(bytes, end, bytes.length))
                || !GAME_ID.matcher(envelope.cover.game()).matches()) {
            throw Armour.altered();
        }
        return envelope;
    }

    TurnFile.Cover cover() {
        return cover;
    }

    Address sender() {
        return sender;
    }

    /** The fingerprint of the keys that open it; empty if it was written before its seat was taken. */
    Optional<String> reader() {
        return Optional.of(reader).filter(fingerprint -> !fingerprint.isEmpty());
    }

    Parcel open(Keyring keys) throws Rejected {
        Optional<Identity> own = reader().flatMap(keys::find);
        if (reader().isPresent() && own.isEmpty()) {
            throw takenByAnother();
        }
        try {
            String hint = outside.text("seal");
            Parcel parcel = Parcel.read(own.map(identity -> identity.sealBehind(hint))
                    .orElseGet(() -> Seal.from(hint))
                    .open(sealed));
            if (parcel.last().number() != cover.number()
                    || parcel.letters().get(0).number() < 1
                    || parcel.opening().isPresent() != cover.invitation()) {
                throw new BadInput("it does not hold what its cover says");
            }
            // A key that could seal no answer is refused before it is pinned.
            sender.offer();
            return parcel;
        } catch (BadInput e) {
            throw new Rejected(e);
        }
    }

    Rejected takenByAnother() {
        return new Rejected(
                Rejection.Reason.OTHER_SEAT,
                "the turn file is sealed for another home, which took the seat " + cover.to() + " first.");
    }
}
