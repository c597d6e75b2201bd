package vedette.ui;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.control.Menu;
import vedette.api.hosting.Hosting;
import vedette.api.mail.MailTransport;
import vedette.api.mail.TurnFiles;

/** The mail, the editor and the hosting of a window that uses none of them. */
final class NoMail {
    private NoMail() {}

    static MailTransport transport() {
        TurnFiles post =
                answering(TurnFiles.class, Map.of("games", List.of(), "about", Optional.empty(), "isTurnFile", false));
        return answering(MailTransport.class, Map.of("post", post));
    }

    static Hosting hosting() {
        return answering(Hosting.class, Map.of());
    }

    static BattleEditor.Factory editor() {
        BattleEditor closed = answering(
                BattleEditor.class,
                Map.of(
                        "menu",
                        new Menu("Battles"),
                        "links",
                        new Group(),
                        "opener",
                        Optional.empty(),
                        "isOpen",
                        false,
                        "abandon",
                        true));
        return (library, shell, tasks, doors) -> closed;
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(java.lang.reflect.Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    if (method.getName().equals("leave")) {
                        ((Runnable) arguments[0]).run();
                        return null;
                    }
                    return Objects.requireNonNull(answers.get(method.getName()), method.getName());
                }));
    }
}
