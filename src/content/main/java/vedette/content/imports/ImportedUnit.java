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
 * @param parts how many regiments or batteries the row names
 */
record ImportedUnit(
        int line, Post post, Optional<Arm> arm, int men, int guns, int parts, Ratings ratings, String note) {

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

    Arm likelyArm() {
        return arm.orElse(men == 0 && guns > 0 ? Arm.ARTILLERY : Arm.INFANTRY);
    }

    ImportedUnit as(Arm other, int newMen, int newGuns, Ratings newRatings) {
        return new ImportedUnit(line, post, Optional.of(other), newMen, newGuns, parts, newRatings, note);
    }
}
