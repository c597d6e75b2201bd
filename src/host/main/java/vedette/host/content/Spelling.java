package vedette.host.content;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import vedette.api.Names;

/** Finds the name that a user meant, or nearly wrote. */
final class Spelling {
    private static final int MOST_LISTED = 16;

    private Spelling() {}

    /** The known name that differs from the word only in case, accents or punctuation. */
    static Optional<String> match(String word, Collection<String> known) {
        if (known.contains(word)) {
            return Optional.of(word);
        }
        String folded = Names.fold(word);
        return known.stream().filter(name -> Names.fold(name).equals(folded)).findFirst();
    }

    /** The known name that is a slip or two from the word. */
    static Optional<String> nearest(String word, Collection<String> known) {
        String folded = Names.fold(word);
        int slips = folded.length() < 6 ? 1 : 2;
        return known.stream()
                .filter(name -> Math.abs(Names.fold(name).length() - folded.length()) <= slips)
                .filter(name -> distance(folded, Names.fold(name)) <= slips)
                .min(Comparator.comparingInt(name -> distance(folded, Names.fold(name))));
    }

    /** The end of a message about an unknown word: what was probably meant, or else the choices if they are few. */
    static String advice(String word, Collection<String> known) {
        return nearest(word, known)
                .map(name -> "; did you mean \"" + name + "\"?")
                .orElse(
                        known.isEmpty() || known.size() > MOST_LISTED
                                ? ""
                                : "; the choices are " + String.join(", ", known));
    }

    /** How many letters must be added, dropped, changed or swapped with their neighbour. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
