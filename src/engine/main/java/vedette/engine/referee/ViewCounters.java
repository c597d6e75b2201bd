package vedette.engine.referee;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.fact.Face;
import vedette.api.fact.PieceState;
import vedette.api.scenario.Timetable;
import vedette.api.view.Badge;
import vedette.api.view.Counter;
import vedette.engine.journal.Ledger;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Unit;

/** The counters of a view: the units that a seat knows whole, and its contacts. */
final class ViewCounters {
    private static final List<Arm> BOTTOM_FIRST =
            List.of(Arm.HEADQUARTERS, Arm.LEADER, Arm.TRAIN, Arm.WAGON, Arm.ARTILLERY, Arm.CAVALRY, Arm.INFANTRY);

    private ViewCounters() {}

    static List<Counter> of(Ledger known, ViewMarks marks) {
        List<Counter> counters = new ArrayList<>();
        for (PieceState piece : PieceStates.all(known)) {
            for (int part = 0; part < piece.hexes().size(); part++) {
                counters.add(counter(known, piece, part, marks));
            }
        }
        counters.sort(Comparator.comparing(Counter::hex)
                .thenComparing(counter -> counter.face() != Face.WAITING)
                .thenComparing(counter -> counter.face() != Face.DUMMY)
                .thenComparing(
                        counter -> counter.arm().map(BOTTOM_FIRST::indexOf).orElse(BOTTOM_FIRST.size())));
        return List.copyOf(counters);
    }

    /** A unit's state, then whatever the rules add. */
    static List<Badge> badges(Unit unit, ViewMarks marks) {
        return Stream.concat(
                        Badge.of(unit.morale()).filter(badge -> unit.isInPlay()).stream(),
                        marks.on(unit).badges.stream())
                .toList();
    }

    /** What a unit prints for a level: letters, gun points, or a leader's rating. */
    static String levelText(Unit unit, int level) {
        return unit.decoy()
                ? ""
                : Contact.levelText(
                        unit.arm(), unit.arm().isStaff() ? unit.profile().rating() : level);
    }

    private static Counter counter(Ledger known, PieceState piece, int part, ViewMarks marks) {
        Optional<Unit> unit = known.get(Unit.SLICE, piece.id());
        Optional<Contact> contact = unit.isPresent() ? Optional.empty() : known.get(Contact.SLICE, piece.id());
        ViewMarks.Marks added = unit.isPresent() ? marks.on(unit.get()) : marks.on(contact.orElseThrow());
        List<Badge> badges = new ArrayList<>();
        Badge.of(piece.morale()).ifPresent(badges::add);
        badges.addAll(
                contact.filter(Contact::tail).isPresent()
                        ? List.of(new Badge("tail", "tail", "The tail of a column"))
                        : added.badges);
        List<String> notes = new ArrayList<>();
        contact.ifPresent(marker -> marker.notes().forEach(note -> notes.add(sentence(note))));
        notes.addAll(added.notes);
        return new Counter(
                piece.id(),
                piece.side(),
                piece.face(),
                piece.hexes().get(part),
                piece.name(),
                piece.arm(),
                piece.levels().get(part),
                unit.flatMap(marks::ratingOf),
                piece.morale(),
                piece.stars(),
                piece.formation(),
                piece.facing(),
                piece.tail(),
                List.copyOf(badges),
                contact.filter(marker -> !marker.observed())
                        .flatMap(Contact::ownNote)
                        .map(Contact.Note::time),
                List.copyOf(notes));
    }

    private static String sentence(Contact.Note note) {
        String what = note.name().isEmpty() ? note.description() : note.name() + ", " + note.description();
        return (note.shared() ? "Shuffled with " + what : Names.capitalised(what)) + ", seen at "
                + Timetable.spoken(note.time().toLocalTime());
    }
}
