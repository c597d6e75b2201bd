package vedette.content.formats;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.emitter.Emitter;
import org.yaml.snakeyaml.events.DocumentEndEvent;
import org.yaml.snakeyaml.events.DocumentStartEvent;
import org.yaml.snakeyaml.events.ImplicitTuple;
import org.yaml.snakeyaml.events.MappingEndEvent;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.events.SequenceEndEvent;
import org.yaml.snakeyaml.events.SequenceStartEvent;
import org.yaml.snakeyaml.events.StreamEndEvent;
import org.yaml.snakeyaml.events.StreamStartEvent;
import vedette.api.Names;

/**
 * A scenario's text for one seat. It is written afresh from the keys that are known to place no
 * troops, so that neither a comment nor a key that the format gains later can slip through.
 */
final class RedactedScenario {
    private static final List<String> HARMLESS = List.of(
            "kind",
            "format",
            "title",
            "map",
            "order-of-battle",
            "tables",
            "sides",
            "first",
            "clock",
            "rules",
            "settings");

    private static final List<String> GROUND = List.of("summary", "victory", "sites", "works");

    private final String seat;

    private RedactedScenario(String seat) {
        this.seat = seat;
    }

    /** For a seat that is off the map. */
    static String of(YamlDocument scenario, String seat) {
        return written(edited(scenario.root().node(), new RedactedScenario(seat)::section));
    }

    /** For a seat at the map, which has the ground, and the places and orders of the units and forces that are its side's {@code own}. */
    static String forField(YamlDocument scenario, String seat, Predicate<String> own) {
        return written(edited(scenario.root().node(), pair -> new RedactedScenario(seat).fieldSection(pair, own)));
    }

    private Optional<YamlNode> fieldSection(YamlNode.Pair pair, Predicate<String> own) {
        if (Stream.of("set-up", "arrivals", "orders").anyMatch(key -> is(pair, key))) {
            return Optional.of(each(pair.value(), line -> Optional.of(line).filter(any -> concerns(line, own))));
        }
        if (is(pair, "hints")) {
            return Optional.of(each(
                    pair.value(),
                    hint -> Optional.of(hint)
                            .filter(any -> names(hint, "seat") || hint.equals(without(hint, "seat")))));
        }
        return GROUND.stream().anyMatch(key -> is(pair, key)) ? Optional.of(pair.value()) : section(pair);
    }

    /** Whether a line names units or forces, and only such as are wanted. */
    private static boolean concerns(YamlNode line, Predicate<String> wanted) {
        List<YamlNode> named = line instanceof YamlNode.Pairs all
                ? all.pairs().stream()
                        .filter(pair -> is(pair, "units") || is(pair, "force"))
                        .flatMap(pair -> pair.value() instanceof YamlNode.Items list
                                ? list.items().stream()
                                : Stream.of(pair.value()))
                        .toList()
                : List.of();
        return !named.isEmpty()
                && named.stream().allMatch(name -> name instanceof YamlNode.Scalar word && wanted.test(word.text()));
    }

    private static String written(YamlNode scenario) {
        StringWriter text = new StringWriter();
        Emitter yaml = new Emitter(text, new DumperOptions());
        try {
            yaml.emit(new StreamStartEvent(null, null));
            yaml.emit(new DocumentStartEvent(null, null, false, null, null));
            write(yaml, scenario);
            yaml.emit(new DocumentEndEvent(null, null, false));
            yaml.emit(new StreamEndEvent(null, null));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private Optional<YamlNode> section(YamlNode.Pair pair) {
        YamlNode value = pair.value();
        if (is(pair, "seats")) {
            return Optional.of(each(value, one -> Optional.of(names(one, "id") ? one : without(one, "briefing"))));
        }
        if (is(pair, "hints")) {
            return Optional.of(each(value, hint -> Optional.of(hint).filter(any -> names(hint, "seat"))));
        }
        if (is(pair, "victory")) {
            return Optional.of(edited(
                    value,
                    part -> Optional.of(
                            is(part, "objectives")
                                    ? each(part.value(), objective -> Optional.of(without(objective, "holder")))
                                    : part.value())));
        }
        return Optional.of(value).filter(any -> HARMLESS.stream().anyMatch(key -> is(pair, key)));
    }

    /** Whether a key of a group names this seat. */
    private boolean names(YamlNode group, String key) {
        return group instanceof YamlNode.Pairs all
                && all.pairs().stream()
                        .anyMatch(pair -> is(pair, key)
                                && pair.value() instanceof YamlNode.Scalar name
                                && name.text().equalsIgnoreCase(seat));
    }

    private static boolean is(YamlNode.Pair pair, String key) {
        return Names.fold(pair.key().text()).equals(Names.fold(key));
    }

    private static YamlNode without(YamlNode group, String key) {
        return edited(group, pair -> Optional.of(pair.value()).filter(any -> !is(pair, key)));
    }

    private static YamlNode edited(YamlNode group, Function<YamlNode.Pair, Optional<YamlNode>> edit) {
        return group instanceof YamlNode.Pairs all
                ? new YamlNode.Pairs(
                        all.line(),
                        all.pairs().stream()
                                .flatMap(pair ->
                                        edit.apply(pair).map(value -> new YamlNode.Pair(pair.key(), value)).stream())
                                .toList())
                : group;
    }

    /** A lone group is a list of one. */
    private static YamlNode each(YamlNode list, Function<YamlNode, Optional<YamlNode>> edit) {
        List<YamlNode> items = list instanceof YamlNode.Items all ? all.items() : List.of(list);
        return new YamlNode.Items(
                list.line(),
                items.stream().flatMap(item -> edit.apply(item).stream()).toList());
    }

    private static void write(Emitter yaml, YamlNode node) throws IOException {
        if (node instanceof YamlNode.Scalar scalar) {
            yaml.emit(new ScalarEvent(
                    null,
                    null,
                    new ImplicitTuple(true, true),
                    scalar.text(),
                    null,
                    null,
                    DumperOptions.ScalarStyle.PLAIN));
        } else if (node instanceof YamlNode.Items list) {
            yaml.emit(new SequenceStartEvent(null, null, true, null, null, DumperOptions.FlowStyle.BLOCK));
            for (YamlNode item : list.items()) {
                write(yaml, item);
            }
            yaml.emit(new SequenceEndEvent(null, null));
        } else {
            yaml.emit(new MappingStartEvent(null, null, true, null, null, DumperOptions.FlowStyle.BLOCK));
            for (YamlNode.Pair pair : ((YamlNode.Pairs) node).pairs()) {
                write(yaml, pair.key());
                write(yaml, pair.value());
            }
            yaml.emit(new MappingEndEvent(null, null));
        }
    }
}
