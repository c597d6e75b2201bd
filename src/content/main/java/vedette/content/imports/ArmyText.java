package vedette.content.imports;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Force;

/** Arranges a spreadsheet's units into armies, corps and divisions, and writes them as an order of battle. */
final class ArmyText {
    private static final Pattern PLAIN = Pattern.compile("\\p{L}[\\p{L}\\p{N} .'’-]*");
    private static final int LONGEST_COMMENT = 150;

    /** A force, with what is under it in the order of first mention. */
    private record Branch(String id, String heading, Map<String, Branch> under, List<String> units) {}

    private final Map<String, Branch> armies = new LinkedHashMap<>();
    private final UnitNamer forceIds = new UnitNamer();
    private final UnitNamer unitIds = new UnitNamer();

    private ArmyText() {}

    static String of(String title, List<ImportedUnit> entries) {
        ArmyText text = new ArmyText();
        entries.forEach(entry -> text.force(entry.post()).units().add(text.unit(entry)));
        StringBuilder out =
                new StringBuilder("kind: order-of-battle\nformat: 1\ntitle: " + scalar(title) + "\nforces:");
        text.armies.values().forEach(army -> write(army, out));
        return out.toString();
    }

    private Branch force(ImportedUnit.Post post) {
        Branch army = armies.computeIfAbsent(Names.fold(post.side()) + " " + Names.fold(post.army()), unused -> {
            String bare = post.army().isEmpty() ? Names.capitalised(post.side()) : TextCleaner.plain(post.army());
            return branch(
                    forceIds.id(bare.replaceFirst("(?i)^army of (the )?| army$", ""), "Army"),
                    bare.matches("(?i).*\\barmy\\b.*") ? bare : bare + " Army",
                    Force.Echelon.ARMY,
                    "side: " + post.side());
        });
        return under(under(army, post.corps(), Force.Echelon.CORPS), post.division(), Force.Echelon.DIVISION);
    }

    /** The force that a cell names; for an empty cell, the force above. */
    private Branch under(Branch above, String typed, Force.Echelon echelon) {
        if (Names.fold(typed).isEmpty()) {
            return above;
        }
        String bare = UnitNamer.bare(typed);
        return above.under().computeIfAbsent(echelon + Names.fold(bare), unused -> {
            String name = UnitNamer.forceName(typed, echelon);
            String id = forceIds.id(name.contains("'s ") ? bare : name, above.id() + "-");
            return branch(id, name, echelon, "under: " + above.id());
        });
    }

    private static Branch branch(String id, String name, Force.Echelon echelon, String allegiance) {
        String heading = String.join(
                "\n    ", "id: " + id, "name: " + scalar(name), "echelon: " + Names.id(echelon), allegiance);
        return new Branch(id, heading, new LinkedHashMap<>(), new ArrayList<>());
    }

    private String unit(ImportedUnit entry) {
        String name = UnitNamer.counterName(entry.post(), entry.likelyArm());
        String id = unitIds.id(name, "Unit");
        StringJoiner keys = new StringJoiner(", ", "{", "}").add("id: " + id);
        if (!name.equals(id) && !name.isEmpty()) {
            keys.add("name: " + scalar(name));
        }
        keys.add("arm: " + Names.id(entry.likelyArm()));
        if (entry.men() > 0) {
            keys.add("men: " + entry.men());
        }
        if (entry.guns() > 0) {
            keys.add("guns: " + entry.guns());
        }
        entry.ratings().morale().ifPresent(morale -> keys.add("morale: " + morale));
        if (!entry.ratings().leadership().isEmpty()) {
            keys.add("ratings: " + entry.ratings().leadership());
        }
        if (!entry.ratings().traits().isEmpty()) {
            keys.add("traits: " + entry.ratings().traits());
        }
        entry.ratings().roster().forEach(keys::add);
        return keys + comment(entry, name);
    }

    /** What the sheet says that no key holds. */
    private static String comment(ImportedUnit entry, String name) {
        String comment = Stream.of(entry.post().brigade(), entry.post().commander(), entry.note())
                .filter(text -> !text.isEmpty() && !text.equals(name))
                .collect(Collectors.joining("; "));
        return comment.isEmpty()
                ? ""
                : "  # " + TextCleaner.shortened(comment.replaceAll("[\\s\\p{C}]+", " "), LONGEST_COMMENT);
    }

    private static void write(Branch force, StringBuilder out) {
        out.append("\n  - ").append(force.heading()).append(force.units().isEmpty() ? "\n" : "\n    units:\n");
        force.units().forEach(unit -> out.append("      - ").append(unit).append('\n'));
        force.under().values().forEach(lower -> write(lower, out));
    }

    private static String scalar(String text) {
        return PLAIN.matcher(text).matches() ? text : "'" + text.replace("'", "''") + "'";
    }
}
