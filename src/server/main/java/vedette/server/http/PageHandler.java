package vedette.server.http;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import vedette.paint.Typefaces;

/** Serves the page's own files, which hold nothing of any game. */
final class PageHandler extends Handler.Abstract {
    private static final Pattern FILE = Pattern.compile("/[a-z-]+\\.(html|js|css|svg)");
    private static final Map<String, String> FONTS = Map.of("/inter.otf", "Regular", "/inter-bold.otf", "SemiBold");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws IOException {
        String path = Request.getPathInContext(request);
        if (FONTS.containsKey(path)) {
            try (InputStream font = Typefaces.open(Objects.requireNonNull(FONTS.get(path)))) {
                return Reply.file("font/otf", font.readAllBytes()).send(response, callback);
            }
        }
        Matcher file = FILE.matcher(path.equals("/") ? "/index.html" : path);
        try (InputStream bytes =
                file.matches() ? PageHandler.class.getResourceAsStream("/vedette/server/page" + file.group()) : null) {
            return (bytes == null
                            ? Reply.error(HttpStatus.NOT_FOUND_404, "There is no such page.")
                            : Reply.file(TYPES.get(file.group(1)) + "; charset=utf-8", bytes.readAllBytes()))
                    .send(response, callback);
        }
    }
}
