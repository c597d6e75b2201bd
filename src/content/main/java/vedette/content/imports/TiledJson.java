package vedette.content.imports;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import vedette.content.formats.FileProblems;

/** Reads Tiled's JSON form. */
final class TiledJson {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private final JsonParser in;
    private final XmlPart.Allowance allowance;

    private TiledJson(JsonParser in, FileProblems problems) {
        this.in = in;
        this.allowance = new XmlPart.Allowance(problems);
    }

    /** @param name what the file is expected to hold, since JSON does not name its root */
    static XmlPart parse(String text, String name, FileProblems problems) {
        try (JsonParser in = JSON.createParser(text)) {
            TiledJson json = new TiledJson(in, problems);
            in.nextToken();
            XmlPart root = new XmlPart(name, json.line(), json.allowance);
            json.members(root, 1);
            if (in.nextToken() != null) {
                throw problems.fatal(json.line(), "something follows the end of the " + name);
            }
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String cause = e.getOriginalMessage().replaceAll("(?s)\\s\\((start marker|for \\w+ starting) at.*", "");
            throw problems.fatal(
                    at == null ? 1 : Math.max(1, at.getLineNr()),
                    "this is not valid JSON: " + TextCleaner.cause(cause));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void members(XmlPart element, int level) throws IOException {
        for (String key = in.nextFieldName(); key != null; key = in.nextFieldName()) {
            in.nextToken();
            value(element, key.toLowerCase(Locale.ROOT), level + 1);
        }
    }

    private void value(XmlPart owner, String key, int level) throws IOException {
        JsonToken token = in.currentToken();
        if (token.isStructStart()) {
            allowance.reach(line(), level);
        }
        if (token == JsonToken.START_OBJECT) {
            members(owner.addChild(singular(key), line()), level);
        } else if (token == JsonToken.START_ARRAY) {
            while (in.nextToken() != JsonToken.END_ARRAY) {
                value(owner, key, level + 1);
            }
        } else if (key.equals("data")) {
            owner.data().append(in.getText()).append(in.getParsingContext().inArray() ? "," : "");
        } else if (token != JsonToken.VALUE_NULL) {
            owner.set(key, in.getText());
        }
    }

    private static String singular(String key) {
        return switch (key) {
            case "properties" -> "property";
            case "layers", "chunks", "tilesets", "tiles", "objects" -> key.substring(0, key.length() - 1);
            default -> key;
        };
    }

    private int line() {
        return Math.max(1, in.currentTokenLocation().getLineNr());
    }
}
