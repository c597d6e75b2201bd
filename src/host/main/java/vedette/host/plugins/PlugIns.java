package vedette.host.plugins;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.library.AddOns;
import vedette.api.scenario.RuleInfo;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;
import vedette.engine.referee.Registry;
import vedette.engine.rule.RuleModule;

/** The rules of one home: Vedette's own, and those of every sound jar in its plug-ins folder. */
public final class PlugIns {
    private final Path folder;
    private final List<RuleModule> own;
    private final SortedMap<String, PlugInJar> loaded = new TreeMap<>();
    private final SortedMap<String, String> faults = new TreeMap<>();

    private PlugIns(Path folder, List<RuleModule> own) {
        this.folder = folder;
        this.own = own;
    }

    /** Loads the jars in the order of their names. One that has a fault is left out whole, and stops no other. */
    public static PlugIns load(Registry builtIn, Path home) {
        PlugIns plugIns = new PlugIns(home.resolve("plug-ins"), builtIn.found());
        plugIns.files().forEach(plugIns::admit);
        plugIns.dropThoseInNeed();
        return plugIns;
    }

    public Path folder() {
        return folder;
    }

    public Registry registry() {
        return new Registry(Stream.concat(own.stream(), loaded.values().stream().flatMap(jar -> jar.rules().stream()))
                .toList());
    }

    /** Every jar, by name. */
    public List<AddOns.PlugIn> jars() {
        SortedMap<String, AddOns.PlugIn> jars = new TreeMap<>();
        loaded.forEach((name, jar) -> jars.put(name, new AddOns.PlugIn(name, jar.infos(), Optional.empty())));
        faults.forEach((name, fault) -> jars.put(name, new AddOns.PlugIn(name, List.of(), Optional.of(fault))));
        return List.copyOf(jars.values());
    }

    /** The page of the rulebook that a plug-in brings for one of its rules. */
    public Optional<String> ruleText(String rule) {
        return loaded.values().stream()
                .flatMap(jar -> Stream.ofNullable(jar.texts().get(rule)))
                .findFirst();
    }

    private List<Path> files() {
        try {
            return Folders.filesEnding(folder, ".jar");
        } catch (IOException e) {
            faults.put(".", "the folder cannot be read: " + IoMessages.cause(e));
            return List.of();
        }
    }

    private void admit(Path file) {
        String name = String.valueOf(file.getFileName());
        try {
            PlugInJar jar = PlugInJar.open(file);
            jar.infos().forEach(rule -> checkFree(rule.id()));
            loaded.put(name, jar);
        } catch (BadInput e) {
            faults.put(name, String.join(" ", e.problems()));
        }
    }

    private void checkFree(String id) {
        if (installed().contains(id)) {
            String owner = loaded.entrySet().stream()
                    .filter(jar -> jar.getValue().infos().stream()
                            .anyMatch(rule -> rule.id().equals(id)))
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .orElse("Vedette");
            throw new BadInput(owner + " already has a rule with the id " + id);
        }
    }

    /** Dropping one jar may leave another in need. */
    private void dropThoseInNeed() {
        List<String> installed = installed();
        boolean dropped = false;
        for (String name : List.copyOf(loaded.keySet())) {
            List<String> lacking = Objects.requireNonNull(loaded.get(name)).infos().stream()
                    .flatMap(rule -> rule.needs().stream())
                    .filter(id -> !installed.contains(id))
                    .toList();
            if (!lacking.isEmpty()) {
                loaded.remove(name);
                faults.put(name, "it needs the rule " + lacking.get(0) + ", which is not installed");
                dropped = true;
            }
        }
        if (dropped) {
            dropThoseInNeed();
        }
    }

    private List<String> installed() {
        return registry().rules().stream().map(RuleInfo::id).toList();
    }
}
