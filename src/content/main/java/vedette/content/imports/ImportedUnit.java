package vedette.content.imports;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.MoraleRating;

/**
 * One row of a spreadsheet, understood; or several, added up.
 *
 * @param arm empty where neither a cell nor its name gives one
 * @param men 0 where none are given, like {@code guns}
 */
record ImportedUnit(int line, Post post, Optional<Arm> arm, int men, int guns, Ratings ratings, String note) {

    /** Where a unit stands in its army, and who leads it. Any but the side may be empty. */
    record Post(
            String side,
            String army,
            String corps,
            String division,
            String brigade,
            String regiment,
            String commander) {
        /** From the side down to the lowest formation that is named, in a form that can be compared. */
        List<String> chain() {
            List<String> chain = Stream.of(side, army, corps, division, brigade, regiment)
                    .map(UnitNamer::bare)
                    .map(Names::fold)
                    .toList();
            return chain.subList(
                    0,
                    IntStream.range(0, chain.size())
                                    .filter(level -> !chain.get(level).isEmpty())
                                    .max()
                                    .orElse(0)
                            + 1);
        }

        /** One for each line of a cell that lists several regiments. */
        List<Post> byRegiment() {
            return Stream.of(regiment.split("\n"))
                    .map(own -> new Post(side, army, corps, division, brigade, own, commander))
                    .toList();
        }

        Post ledBy(String other) {
            return new Post(side, army, corps, division, brigade, "", other);
        }
    }

    /** What the optional columns say. {@code roster} has further keys of an order of battle, as they are written there. */
    record Ratings(Optional<MoraleRating> morale, List<Integer> leadership, List<String> traits, List<String> roster) {

        Ratings moraleAlone() {
            return new Ratings(morale, List.of(), List.of(), List.of());
        }
    }

    /** No brigade has so few men to each of its guns. */
    Arm likelyArm() {
        return arm.orElse(men < 50 * guns ? Arm.ARTILLERY : Arm.INFANTRY);
    }

    ImportedUnit inDivision(String other) {
        return new ImportedUnit(
                line,
                new Post(post.side, post.army, post.corps, other, post.brigade, post.regiment, post.commander),
                arm,
                men,
                guns,
                ratings,
                note);
    }

    ImportedUnit as(Arm other, int newMen, int newGuns, Ratings newRatings) {
        return new ImportedUnit(line, post, Optional.of(other), newMen, newGuns, newRatings, note);
    }
}
