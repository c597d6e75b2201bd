package vedette.host.plugins;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import vedette.api.BadInput;
import vedette.api.scenario.RuleInfo;
import vedette.content.disk.IoMessages;
import vedette.content.formats.TextFile;
import vedette.engine.rule.RuleModule;

/**
 * The rules in one jar.
 *
 * @param texts the Markdown in its {@code rules/ID.md}, by id
 */
record PlugInJar(List<RuleModule> rules, Map<String, String> texts) {
    private static final String SERVICE = RuleModule.class.getName();
    private static final Pattern ID = Pattern.compile("[a-z][a-z0-9-]{0,63}");
    private static final int LONGEST_ENTRY = 1 << 20;

    /** It throws {@link BadInput} with the cause alone. */
    static PlugInJar open(Path file) {
        try (JarFile jar = new JarFile(file.toFile())) {
            List<RuleModule> rules = found(jar, new PlugInLoader(file));
            Map<String, String> texts = new TreeMap<>();
            for (RuleModule rule : rules) {
                String name = "rules/" + rule.info().id() + ".md";
                entry(jar, name)
                        .ifPresent(bytes -> texts.put(
                                rule.info().id(), TextFile.decode(bytes, name).text()));
            }
            return new PlugInJar(rules, texts);
        } catch (ZipException e) {
            throw new BadInput("it is damaged, or is not a jar", e);
        } catch (IOException e) {
            throw new BadInput("it cannot be read: " + IoMessages.cause(e), e);
        }
    }

    List<RuleInfo> infos() {
        return rules.stream().map(RuleModule::info).toList();
    }

    private static List<RuleModule> found(JarFile jar, PlugInLoader loader) throws IOException {
        List<RuleModule> rules = new ArrayList<>();
        try {
            for (String provider : providers(jar)) {
                rules.add(new GuardedRule(instance(Class.forName(provider, true, loader))));
            }
        } catch (ReflectiveOperationException
                | RuntimeException
                | LinkageError
                | AssertionError
                | StackOverflowError e) {
            throw new BadInput(cause(e), e);
        }
        check(rules.stream().map(RuleModule::info).toList());
        return List.copyOf(rules);
    }

    /**
     * The classes that the jar declares, in either of {@link ServiceLoader}'s ways. That class itself would ignore a
     * module's declaration whenever Vedette runs from a class path.
     */
    private static List<String> providers(JarFile jar) throws IOException {
        Stream<String> provided = entry(jar, "module-info.class").stream()
                .flatMap(bytes -> ModuleDescriptor.read(ByteBuffer.wrap(bytes)).provides().stream())
                .filter(service -> service.service().equals(SERVICE))
                .flatMap(service -> service.providers().stream());
        Stream<String> listed = entry(jar, "META-INF/services/" + SERVICE).stream()
                .flatMap(bytes -> TextFile.decode(bytes, SERVICE).text().lines())
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(line -> !line.isEmpty());
        return Stream.concat(provided, listed).distinct().toList();
    }

    private static RuleModule instance(Class<?> provider) throws ReflectiveOperationException {
        return (RuleModule)
                (RuleModule.class.isAssignableFrom(provider)
                        ? provider.getConstructor().newInstance()
                        : provider.getMethod("provider").invoke(null));
    }

    private static String cause(Throwable failure) {
        if (failure instanceof UnsupportedClassVersionError
                || (failure instanceof InvalidModuleDescriptorException
                        && String.valueOf(failure.getMessage()).contains("version"))) {
            return "it was compiled for a newer Java than this, which is "
                    + Runtime.version().feature() + "; compile it with --release 17";
        }
        if (failure instanceof ClassNotFoundException) {
            return "it declares the class " + failure.getMessage() + ", but does not hold it";
        }
        if (failure instanceof NoSuchMethodException || failure instanceof IllegalAccessException) {
            return "a class that it declares must be a public RuleModule, with a public constructor that takes nothing";
        }
        boolean wraps = failure instanceof InvocationTargetException || failure instanceof ExceptionInInitializerError;
        Throwable thrown = wraps ? Objects.requireNonNullElse(failure.getCause(), failure) : failure;
        return PlugInFault.lack(thrown).orElse("it failed as it was loaded: " + thrown);
    }

    private static void check(List<RuleInfo> rules) {
        if (rules.isEmpty()) {
            throw new BadInput("it declares no rule: it needs a module-info that provides " + SERVICE
                    + ", or a file of that name in META-INF/services");
        }
        Set<String> ids = new HashSet<>();
        for (RuleInfo rule : rules) {
            if (!ID.matcher(rule.id()).matches()) {
                throw new BadInput(
                        "\"" + rule.id() + "\" cannot be a rule's id: use small letters, digits and hyphens");
            }
            if (rule.kind() == RuleInfo.Kind.BASE) {
                throw new BadInput(
                        "the rule " + rule.id() + " would be on in every game: make it an OPTION or a SEQUENCE");
            }
            if (rule.kind() == RuleInfo.Kind.TABLE) {
                throw new BadInput(
                        "the rule " + rule.id() + " would take the map away: make it an OPTION or a SEQUENCE");
            }
            if (!ids.add(rule.id())) {
                throw new BadInput("two of its rules have the id " + rule.id());
            }
        }
    }

    private static Optional<byte[]> entry(JarFile jar, String name) throws IOException {
        ZipEntry entry = jar.getEntry(name);
        if (entry == null) {
            return Optional.empty();
        }
        try (InputStream in = jar.getInputStream(entry)) {
            byte[] bytes = in.readNBytes(LONGEST_ENTRY + 1);
            if (bytes.length > LONGEST_ENTRY) {
                throw new IOException(name + " is larger than 1 MB");
            }
            return Optional.of(bytes);
        }
    }
}
