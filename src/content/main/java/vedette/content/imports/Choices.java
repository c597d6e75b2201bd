package vedette.content.imports;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.authoring.ImportChoice;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.api.authoring.ImportRequest;
import vedette.content.formats.FileProblems;
import vedette.content.formats.NearestName;

/** The choices that one import meets. Each takes its user's answer, or else keeps its guess. */
final class Choices {

    private final List<ImportRequest.Answer> answers;
    private final Set<ImportRequest.Answer> used = new HashSet<>();
    private final Map<List<Object>, ImportChoice> met = new LinkedHashMap<>();

    Choices(List<ImportRequest.Answer> answers) {
        this.answers = answers;
    }

    /** The answer that was given under any of some names, in the spelling of its option. */
    Optional<String> given(Topic topic, List<String> names, List<String> options) {
        List<ImportRequest.Answer> own = answers.stream()
                .filter(answer -> answer.topic() == topic
                        && names.stream().map(Names::fold).anyMatch(Names.fold(answer.name())::equals))
                .toList();
        used.addAll(own);
        NearestName known = new NearestName(options);
        return own.stream()
                .reduce((earlier, later) -> later)
                .map(last -> options.isEmpty()
                        ? last.answer()
                        : known.match(last.answer())
                                .orElseThrow(() -> new BadInput(("the " + Names.id(topic) + " " + last.name()).strip()
                                        + " cannot be " + FileProblems.quoted(last.answer()) + "; the choices are "
                                        + String.join(", ", options))));
    }

    String ask(ImportChoice guess) {
        String answer =
                given(guess.topic(), List.of(guess.name()), guess.options()).orElse(guess.answer());
        note(guess.answered(answer));
        return answer;
    }

    void note(ImportChoice made) {
        met.putIfAbsent(List.of(made.topic(), made.name()), made);
    }

    List<ImportChoice> all() {
        return met.values().stream()
                .sorted(Comparator.comparing(ImportChoice::topic))
                .toList();
    }

    /** An answer that nothing asked for is a slip, and must not be ignored. */
    void checkAllUsed(String source) {
        List<String> unused = answers.stream()
                .filter(answer -> !used.contains(answer))
                .map(answer -> source + ": " + whyUnused(answer))
                .toList();
        if (!unused.isEmpty()) {
            throw new BadInput(unused);
        }
    }

    private String whyUnused(ImportRequest.Answer answer) {
        if (answer.name().isEmpty()) {
            return "there is no " + Names.id(answer.topic()) + " to choose";
        }
        List<String> names = all().stream()
                .filter(choice -> choice.topic() == answer.topic())
                .map(ImportChoice::name)
                .toList();
        String what = answer.topic() == Topic.TERRAIN ? "tile" : Names.id(answer.topic());
        return "there is no " + what + " " + FileProblems.quoted(answer.name())
                + new NearestName(names).advice(answer.name());
    }

    int count() {
        return met.size();
    }
}
