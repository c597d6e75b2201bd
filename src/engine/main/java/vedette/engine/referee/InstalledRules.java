package vedette.engine.referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.chart.TableFaults;
import vedette.api.command.Command;
import vedette.api.command.Form;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Setting;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.data.Value;
import vedette.engine.rule.Appearance;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Point;
import vedette.engine.rule.Policy;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Ruling;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Step;
import vedette.engine.rule.Verb;

/** The contributions of one game's rules, installed in order. */
final class InstalledRules {
    /** A verb, and the rule that added it. */
    record OwnedVerb(String rule, String word, Verb verb) {}

    /** A kind of step, and the rule that added it. */
    record StepKind<S extends Step>(String rule, String id, Class<S> type, Codec<S> codec) {
        Value write(Step step) {
            return new Value.Fields(
                    new TreeMap<>(Map.of("kind", new Value.Text(id), "step", codec.write(type.cast(step)))));
        }
    }

    private record Decided(RuleInfo by, Object choice) {}

    private final Scenario scenario;
    private final Scenario withEverySeat;
    private final Map<String, Ruling> rulings = new TreeMap<>();
    private final List<RuleInfo> rules = new ArrayList<>();
    private final Map<String, List<Object>> points = new HashMap<>();
    private final Map<String, Decided> policies = new HashMap<>();
    private final Map<String, OwnedVerb> verbs = new LinkedHashMap<>();
    private final Map<Form, Correction> corrections = new LinkedHashMap<>();
    private final Map<String, StepKind<?>> stepsById = new HashMap<>();
    private final Map<Class<?>, StepKind<?>> stepsByType = new HashMap<>();
    private final Set<String> appearanceSlices = new HashSet<>();
    private final TableFaults faults = new TableFaults();
    private final boolean appearancesAreLocal;
    private final int treeDepth;
    private final boolean hasMap;
    private final Codec<Step> steps = Codec.of(step -> kindOf(step).write(step), this::readStep);

    InstalledRules(Registry registry, Scenario scenario, RuleChoice choice) {
        Scenario played = scenario.withSettings(choice.settings());
        for (RuleModule module : registry.inOrder(choice)) {
            played = module.recast(played, new Chapter(module, scenario, choice)::setting);
        }
        hasMap = registry.inOrder(choice).stream()
                .noneMatch(module -> module.info().kind() == RuleInfo.Kind.TABLE);
        this.scenario = played.withSeats(
                played.seats().stream().filter(seat -> !seat.offMap()).toList());
        withEverySeat = registry.inOrder(choice).stream().anyMatch(RuleModule::playsOffMap) ? played : this.scenario;

        for (RuleModule module : registry.inOrder(choice)) {
            rules.add(module.info());
            Chapter chapter = new Chapter(module, scenario, choice);
            faults.reading(
                    hasMap || module.info().kind() == RuleInfo.Kind.TABLE
                            ? () -> module.install(chapter)
                            : () -> module.installWithoutMap(chapter));
        }
        faults.throwIfAny();
        warnOf(registry.unreadTables(scenario));
        if (!contributions(Engine.NEXT_MOVE).isEmpty()) {
            verbs.putIfAbsent(PlanVerb.WORD, new OwnedVerb(AdvancePlan.RULE, PlanVerb.WORD, new PlanVerb(this)));
        }
        List<Appearance> appearances = contributions(Engine.APPEARANCES);
        appearancesAreLocal =
                appearances.stream().allMatch(rule -> rule.localSlices().isPresent());
        appearances.forEach(
                rule -> rule.localSlices().orElse(List.of()).forEach(slice -> appearanceSlices.add(slice.id())));
        treeDepth =
                contributions(Engine.TREE_DEPTHS).stream().max(Integer::compare).orElse(0);
    }

    /** As the rules see it, with only the seats that are at the map. */
    Scenario scenario() {
        return scenario;
    }

    Scenario withEverySeat() {
        return withEverySeat;
    }

    boolean hasMap() {
        return hasMap;
    }

    boolean appearancesAreLocal() {
        return appearancesAreLocal;
    }

    boolean changesAppearances(Slice<?> slice) {
        return appearanceSlices.contains(slice.id());
    }

    int treeDepth() {
        return treeDepth;
    }

    List<Seat> offMapSeats() {
        return withEverySeat.seats().stream().filter(Seat::offMap).toList();
    }

    Map<String, Ruling> rulings() {
        return Collections.unmodifiableMap(rulings);
    }

    boolean needsNoTurn(Command command) {
        OwnedVerb owned = verbs.get(command.verb());
        return owned != null && owned.verb().needsNoTurn();
    }

    List<RuleInfo> rules() {
        return List.copyOf(rules);
    }

    @SuppressWarnings("unchecked") // Only add puts anything under a point, and it is typed.
    <T> List<T> contributions(Point<T> point) {
        return (List<T>) points.getOrDefault(point.id(), List.of());
    }

    @SuppressWarnings("unchecked") // Only decide puts anything under a policy, and it is typed.
    <T> T policy(Policy<T> policy) {
        if (!policies.containsKey(policy.id())) {
            throw new BadInput("The game lacks a rule that it needs: none decides " + policy.id() + ".");
        }
        return (T) Objects.requireNonNull(policies.get(policy.id())).choice();
    }

    Stream<OwnedVerb> verbs(boolean needingNoTurn) {
        return verbs.values().stream().filter(owned -> owned.verb().needsNoTurn() == needingNoTurn);
    }

    OwnedVerb verb(Command command) {
        OwnedVerb verb = verbs.get(command.verb());
        if (verb == null && !hasMap) {
            throw new BadInput(
                    "In \"" + command + "\": this game is played on a table, and that is for the umpire to enter.");
        }
        if (verb == null) {
            throw new BadInput("In \"" + command + "\": this game has no command \"" + command.verb() + "\". It has "
                    + String.join(", ", new TreeSet<>(verbs.keySet())) + " and undo.");
        }
        return verb;
    }

    List<Command> lesserForms(Sitting sitting, Command command) {
        OwnedVerb owned = verbs.get(command.verb());
        try {
            return owned == null ? List.of() : owned.verb().lesserForms(sitting, command);
        } catch (BadInput nonsense) {
            // It came in a turn file, and is reported as skipped.
            return List.of();
        }
    }

    List<Form> forms() {
        return List.copyOf(corrections.keySet());
    }

    Optional<Correction> correction(String kind) {
        return forms().stream()
                .filter(form -> form.kind().equalsIgnoreCase(kind))
                .findFirst()
                .map(corrections::get);
    }

    /** The top of the stack, as far down as the seat that is asked can foresee it. */
    Slice<Step> ahead() {
        return Slice.lasting("ahead", steps);
    }

    /** The steps that are waiting, the next one last. It is the umpire's secret. */
    Slice<Step> stack() {
        return Slice.lasting("step", steps);
    }

    /** A seat's own copy of the decision that waits for it. */
    Slice<Step> asked() {
        return Slice.lasting("asked", steps);
    }

    StepKind<?> kindOf(Step step) {
        return Objects.requireNonNull(stepsByType.get(step.getClass()), () -> step.getClass() + " was not installed");
    }

    /** A battle that was stored with a misnamed table is played as it always was, but not in silence. */
    private void warnOf(List<String> unread) {
        if (!unread.isEmpty()) {
            Consumer<Display> warning = display -> {
                Display.Rows sheet = display.sheet("warnings", "Warning", "Table", "Fault");
                unread.forEach(id -> sheet.add(List.of(id, "No rule reads it, so it has no effect."), List.of()));
            };
            points.computeIfPresent(
                    Engine.DISPLAYS.id(),
                    (id, earlier) ->
                            Stream.concat(earlier.stream(), Stream.of(warning)).toList());
        }
    }

    private Step readStep(Value value) {
        SortedMap<String, Value> fields = value.as(Value.Fields.class).fields();
        String id = Codec.TEXT.read(fields.getOrDefault("kind", value));
        StepKind<?> kind = stepsById.get(id);
        if (kind == null) {
            throw new BadInput("The game is waiting at a step that no installed rule knows: " + id);
        }
        return kind.codec().read(fields.getOrDefault("step", value));
    }

    /** One rule's access to the book. */
    private final class Chapter implements Installer {
        private final RuleInfo rule;
        private final Map<String, String> settings = new HashMap<>();

        /** A setting that is newer than the game takes its fallback. */
        Chapter(RuleModule module, Scenario written, RuleChoice choice) {
            rule = module.info();
            for (Setting setting : module.settings(written)) {
                settings.put(
                        setting.key(),
                        choice.settings().getOrDefault(rule.id() + "." + setting.key(), setting.fallback()));
            }
        }

        @Override
        public Scenario scenario() {
            return scenario;
        }

        @Override
        public String setting(String key) {
            return Objects.requireNonNull(settings.get(key), () -> rule.id() + " declares no setting " + key);
        }

        @Override
        public <T> void add(Point<T> point, T contribution) {
            points.merge(
                    point.id(),
                    List.of(contribution),
                    (earlier, added) ->
                            Stream.concat(earlier.stream(), added.stream()).toList());
        }

        @Override
        public <T> void decide(Policy<T> policy, T choice) {
            Decided earlier = policies.put(policy.id(), new Decided(rule, choice));
            if (earlier != null && (earlier.by().kind() != RuleInfo.Kind.BASE || rule.kind() == RuleInfo.Kind.BASE)) {
                throw conflict(earlier.by().id(), "decide " + policy.id());
            }
        }

        @Override
        public <T> void amend(Policy<T> policy, UnaryOperator<T> change) {
            if (!faults.isEmpty() && !policies.containsKey(policy.id())) {
                // Its rule has a faulty table, so no game will start. The rest are installed only for their own faults.
                return;
            }
            T amended = change.apply(policy(policy));
            policies.put(
                    policy.id(),
                    new Decided(
                            Objects.requireNonNull(policies.get(policy.id())).by(), amended));
        }

        @Override
        public void correction(Form form, Correction correction) {
            corrections.put(form, correction);
        }

        @Override
        public void ruling(String word, Ruling ruling) {
            if (rulings.put(word, ruling) != null) {
                throw new BadInput("Two rules give the umpire a command " + word + ".");
            }
        }

        @Override
        public void verb(String word, Verb verb) {
            OwnedVerb earlier = verbs.put(word, new OwnedVerb(rule.id(), word, verb));
            if (earlier != null) {
                throw conflict(earlier.rule(), "have a command " + word);
            }
        }

        @Override
        public <S extends Step> void step(String id, Class<S> type, Codec<S> codec) {
            StepKind<S> kind = new StepKind<>(rule.id(), id, type, codec);
            stepsByType.put(type, kind);
            StepKind<?> earlier = stepsById.put(id, kind);
            if (earlier != null) {
                throw conflict(earlier.rule(), "have a step " + id);
            }
        }

        private BadInput conflict(String other, String what) {
            return new BadInput(
                    "The rules " + other + " and " + rule.id() + " cannot be played together: both " + what + ".");
        }
    }
}
