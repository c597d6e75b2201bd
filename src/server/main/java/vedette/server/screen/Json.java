package vedette.server.screen;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;

/** The JSON that the page is sent, as maps and lists, and the difference between two such documents. */
public final class Json {

    private static final ObjectMapper MAPPER = new ObjectMapper()
            .enable(
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .setDefaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL));
    private static final int DIGEST_BYTES = 12;

    private Json() {}

    public static byte[] bytes(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** It throws {@link BadInput}, with the place and what was {@code expected}. */
    public static <T> T read(byte[] text, Class<T> type, String expected) {
        try {
            return Optional.ofNullable(MAPPER.readValue(text, type))
                    .orElseThrow(() -> new BadInput("Expected " + expected + ", not null."));
        } catch (IOException e) {
            String place = e instanceof JsonProcessingException json && json.getLocation() != null
                    ? "Line " + json.getLocation().getLineNr() + ", column "
                            + json.getLocation().getColumnNr()
                    : "The text";
            throw new BadInput(place + ": expected " + expected + ".", e);
        }
    }

    /** A short name for some content. */
    public static String digest(Object value) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes(value)), 0, DIGEST_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** What turns one document into another: each change is a path and a value, or a path alone. */
    public static List<List<@Nullable Object>> changes(Map<String, ?> before, Map<String, ?> after) {
        List<List<@Nullable Object>> changes = new ArrayList<>();
        compare(List.of(), before, after, changes);
        return changes;
    }

    private static void compare(
            List<Object> path, @Nullable Object before, @Nullable Object after, List<List<@Nullable Object>> changes) {
        if (Objects.equals(before, after)) {
            return;
        }
        if (before instanceof Map<?, ?> was && after instanceof Map<?, ?> now) {
            was.keySet().stream()
                    .filter(key -> !now.containsKey(key))
                    .forEach(key -> changes.add(Arrays.asList((Object) below(path, key))));
            now.forEach((key, value) -> {
                if (was.containsKey(key)) {
                    compare(below(path, key), was.get(key), value, changes);
                } else {
                    changes.add(Arrays.asList(below(path, key), value));
                }
            });
        } else if (before instanceof List<?> was && after instanceof List<?> now && was.size() == now.size()) {
            for (int index = 0; index < now.size(); index++) {
                compare(below(path, index), was.get(index), now.get(index), changes);
            }
        } else {
            changes.add(Arrays.asList(path, after));
        }
    }

    private static List<Object> below(List<Object> path, Object step) {
        return Stream.concat(path.stream(), Stream.of(step)).toList();
    }
}
