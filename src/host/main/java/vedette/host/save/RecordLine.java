package vedette.host.save;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Set;
import vedette.content.json.JsonFields;
import vedette.content.json.JsonObject;
import vedette.content.json.JsonReader;
import vedette.content.json.JsonWriter;

/**
 * A record as it lies in the file: a JSON object on one line, which opens with its hash. The hash covers the hash
 * before it and the rest of the line, so it is both the record's checksum and its link in the chain.
 */
final class RecordLine {
    static final String OPENER = "{\"hash\":\"";

    private static final String AFTER_HASH = "\",";
    private static final String TYPE = "\"type\":\"";
    private static final String CONTINUED = ",\"more\":true}\n";
    private static final int HASH_LENGTH = 64;
    private static final int BODY = OPENER.length() + HASH_LENGTH + AFTER_HASH.length();

    private final byte[] bytes;
    private final int start;
    private final int end;

    /** The line in a range of bytes, its line end included. */
    RecordLine(byte[] bytes, int start, int end) {
        this.bytes = bytes;
        this.start = start;
        this.end = end;
    }

    /** Makes the line that follows a hash. {@code more} says that its commit goes on in the next line. */
    static RecordLine after(String previous, JsonObject record, boolean more) {
        byte[] json = JsonWriter.compact(more ? record.with("more", true) : record);
        byte[] bytes = new byte[BODY + json.length];
        System.arraycopy(json, 1, bytes, BODY, json.length - 1);
        bytes[bytes.length - 1] = '\n';
        String hash = digest(previous, bytes, BODY, bytes.length);
        System.arraycopy(ascii(OPENER + hash + AFTER_HASH), 0, bytes, 0, BODY);
        return new RecordLine(bytes, 0, bytes.length);
    }

    /** The same record, to follow another hash. */
    RecordLine movedAfter(String previous) {
        byte[] moved = bytes();
        System.arraycopy(ascii(digest(previous, moved, BODY, moved.length)), 0, moved, OPENER.length(), HASH_LENGTH);
        return new RecordLine(moved, 0, moved.length);
    }

    /** Whether it begins as a record does, so that it has a hash to check. */
    boolean hasHash() {
        return length() > BODY && has(0, OPENER);
    }

    boolean follows(String previous) {
        return hasHash() && has(0, OPENER + digest(previous, bytes, start + BODY, end) + AFTER_HASH);
    }

    String hash() {
        return new String(bytes, start + OPENER.length(), HASH_LENGTH, StandardCharsets.US_ASCII);
    }

    boolean endsCommit() {
        return !has(length() - CONTINUED.length(), CONTINUED);
    }

    boolean isOf(String type) {
        return typeBegins(type) && has(BODY + TYPE.length() + type.length(), "\"");
    }

    boolean isMail() {
        for (String type : SaveRecord.Mail.FIRST_TYPES) {
            if (isOf(type)) {
                return true;
            }
        }
        return typeBegins(SaveRecord.Mail.PREFIX);
    }

    int length() {
        return end - start;
    }

    byte[] bytes() {
        return Arrays.copyOfRange(bytes, start, end);
    }

    JsonFields json(Set<String> skipped) {
        return JsonReader.object(bytes, start, end, skipped);
    }

    private boolean typeBegins(String text) {
        return has(BODY + TYPE.length(), text) && has(BODY, TYPE);
    }

    /** Every line of a save is asked several times, and nearly all differ in the first letter. */
    private boolean has(int offset, String text) {
        int from = start + offset;
        int alike = 0;
        while (alike < text.length() && from + alike < end && bytes[from + alike] == text.charAt(alike)) {
            alike++;
        }
        return alike == text.length();
    }

    private static String digest(String previous, byte[] bytes, int from, int to) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(ascii(previous));
            digest.update(bytes, from, to - from);
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
