package vedette.app.window;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.mail.MailTransport;
import vedette.api.mail.TurnFiles;
import vedette.api.play.Game;
import vedette.api.play.Games;
import vedette.api.play.SeatSession;
import vedette.api.sheet.SlipRow;
import vedette.api.view.Offers;
import vedette.ui.PlayerServices;

/** Scrambles every title, label, heading and sentence that passes through an interface, and leaves ids and names alone. */
final class Scrambler {

    private static final Set<String> WORDS = Set.of(
            "title",
            "label",
            "instruction",
            "hints",
            "text",
            "detail",
            "meaning",
            "reason",
            "value",
            "status",
            "explanation",
            "group",
            "headings",
            "cells",
            "notes",
            "warnings",
            "standing",
            "state",
            "origin",
            "progress",
            "fate",
            "mission",
            "forces",
            "scoring",
            "movers",
            "by",
            "from",
            "to");
    private static final Set<Class<?>> FOLLOWED = Set.of(Game.class, SeatSession.class, TurnFiles.class);

    private Scrambler() {}

    private record Handler(Object real) implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            Object[] unwrapped = arguments == null
                    ? null
                    : Stream.of(arguments)
                            .map(given ->
                                    given instanceof Proxy && Proxy.getInvocationHandler(given) instanceof Handler other
                                            ? other.real
                                            : given)
                            .toArray();
            try {
                Object result = method.invoke(real, unwrapped);
                return FOLLOWED.contains(method.getReturnType())
                        ? follow(method.getReturnType(), result)
                        : scrambled(result, false);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        }
    }

    static <T> T around(Class<T> type, T real) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, new Handler(real)));
    }

    static PlayerServices around(PlayerServices real) {
        return new PlayerServices(
                around(Games.class, real.games()),
                around(MailTransport.class, real.transport()),
                real.editor(),
                real.hosting());
    }

    private static <T> T follow(Class<T> type, Object real) {
        return around(type, type.cast(real));
    }

    private static Object scrambled(Object value, boolean words) {
        if (value instanceof String text) {
            return words ? text.chars().mapToObj(Scrambler::other).collect(Collectors.joining()) : text;
        }
        if (value instanceof Offers offers) {
            return new Offers((verbs, units, wanted) -> offers.select(verbs, units, wanted).stream()
                    .map(offer -> (Offer) scrambled(offer, false))
                    .toList());
        }
        if (value instanceof List<?> list) {
            return list.stream().map(item -> scrambled(item, words)).toList();
        }
        if (value instanceof Optional<?> optional) {
            return optional.map(item -> scrambled(item, words));
        }
        boolean shown = value instanceof Record
                && value.getClass().getPackageName().matches("vedette.api.(view|command|sheet)")
                && !(value instanceof Command || value instanceof SlipRow);
        return shown ? rebuilt((Record) value) : value;
    }

    private static Object rebuilt(Record record) {
        try {
            RecordComponent[] parts = record.getClass().getRecordComponents();
            Object[] values = new Object[parts.length];
            for (int i = 0; i < parts.length; i++) {
                values[i] = scrambled(parts[i].getAccessor().invoke(record), WORDS.contains(parts[i].getName()));
            }
            return record.getClass()
                    .getConstructor(
                            Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    private static String other(int letter) {
        if (letter > 'z' || !Character.isLetterOrDigit(letter)) {
            return letter == ' ' ? " " : "~";
        }
        int first = Character.isDigit(letter) ? '0' : Character.isUpperCase(letter) ? 'A' : 'a';
        return Character.toString(first + (letter - first + 7) % (first == '0' ? 10 : 26));
    }
}
