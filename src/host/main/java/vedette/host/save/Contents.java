package vedette.host.save;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import vedette.api.BadInput;
import vedette.host.mail.keys.Seal;

/**
 * The lines of a save that hold its game: all of them, but for a game by mail not its binding, and for a direct game
 * those within its seals.
 *
 * @param places for each line, the index of the file's line that it is, or is sealed in
 */
record Contents(Optional<Binding> binding, Optional<Seal> seal, List<Line> lines, List<Integer> places) {
    static Contents of(Path file, Chain chain) {
        List<Line> all = chain.lines();
        boolean bound = !all.isEmpty() && all.get(0).isOf(MailFormat.BINDING);
        int first = bound ? 1 : 0;
        try {
            Optional<Binding> binding = bound && read(all.get(0)) instanceof SaveRecord.Bound line
                    ? Optional.of(line.binding())
                    : Optional.empty();
            return new Contents(
                    binding,
                    Optional.empty(),
                    all.subList(first, all.size()),
                    IntStream.range(first, all.size()).boxed().toList());
        } catch (BadInput e) {
            throw Journal.damaged(file, 0, e.problems().get(0));
        }
    }

    Contents unsealed(Path file, Seal key) {
        List<Line> inner = new ArrayList<>();
        List<Integer> outer = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            try {
                List<Line> commit = Chain.unsealed(read(lines.get(index)), key).lines();
                inner.addAll(commit);
                outer.addAll(Collections.nCopies(commit.size(), place(index)));
            } catch (BadInput e) {
                throw Journal.damaged(file, place(index), e.problems().get(0));
            }
        }
        return new Contents(binding, Optional.of(key), inner, outer);
    }

    int place(int index) {
        return index >= 0 && index < places.size() ? places.get(index) : 0;
    }

    private static SaveRecord read(Line line) {
        return RecordFormat.read(line.json(Set.of()));
    }
}
