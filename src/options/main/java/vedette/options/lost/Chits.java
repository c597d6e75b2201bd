package vedette.options.lost;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.army.OrderOfBattle;
import vedette.api.army.UnitProfile;
import vedette.api.command.Form;
import vedette.api.command.Verdict;
import vedette.api.scenario.Setting;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Correction;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;
import vedette.options.shared.ListSetting;

/** How far each unit has lost its bearings. Only its side knows. */
final class Chits {
    static final Setting SETTING =
            Setting.text("chits", "Chits at the start, by unit, force or side (Walker 2; …)", "");
    private static final Slice<Integer> HELD = Slice.lasting("lost-in-woods.chits", Codec.WHOLE);
    private static final Pattern GRANT = Pattern.compile("(.+?)\\s+(\\d{1,2})");
    private static final int MOST = 99;

    private Chits() {}

    static int of(Situation situation, Unit unit) {
        return situation.get(HELD, unit.id()).orElse(0);
    }

    static void set(Play play, Unit unit, int chits) {
        if (chits == 0) {
            play.remove(HELD, unit.id());
        } else {
            play.put(HELD, unit.id(), chits, Audience.side(unit.side()));
        }
    }

    static String inWords(int chits) {
        return Names.counted(chits, "chit", "chits");
    }

    /** Reads the setting, in which a later entry overrules an earlier one. */
    static void install(Installer book) {
        ListSetting.entries(book.setting(SETTING.key())).forEach(entry -> {
            Matcher parts = GRANT.matcher(entry);
            Set<String> ids = parts.matches() ? named(book.scenario().armies(), parts.group(1)) : Set.of();
            if (ids.isEmpty()) {
                throw BadInput.inSetting(
                        LostInWoods.ID + ".chits",
                        "has \"" + entry
                                + "\": expected the id of a unit, a force or a side, and a number from 0 to "
                                + MOST
                                + ".");
            }
            int chits = Integer.parseInt(parts.group(2));
            book.add(
                    Engine.OPENING,
                    play -> play.units().stream()
                            .filter(unit -> ids.contains(unit.id()))
                            .forEach(unit -> set(play, unit, chits)));
        });
        book.correction(
                Form.number("chits", "Chits for getting lost", Form.Subject.UNIT), (truth, words) -> correct(words));
    }

    /** A leader often shares his id with his force, which is then meant. */
    private static Set<String> named(OrderOfBattle armies, String name) {
        List<UnitProfile> troops =
                armies.units().stream().filter(unit -> !unit.arm().isStaff()).toList();
        List<UnitProfile> itself =
                troops.stream().filter(unit -> unit.id().equalsIgnoreCase(name)).toList();
        Stream<UnitProfile> members = troops.stream()
                .filter(unit -> unit.side().equalsIgnoreCase(name)
                        || armies.chainOfCommand(unit.force()).stream()
                                .anyMatch(force -> force.id().equalsIgnoreCase(name)));
        return (itself.isEmpty() ? members : itself.stream())
                .map(UnitProfile::id)
                .collect(Collectors.toSet());
    }

    private static Verdict<Correction.Change> correct(Words words) {
        Unit unit = words.unit();
        int chits = words.number(0, MOST);
        return unit.isTroops()
                ? Verdict.allow(new Correction.Change(
                        unit.name() + " has " + inWords(chits),
                        Audience.side(unit.side()),
                        play -> set(play, unit, chits)))
                : Verdict.refuse(LostInWoods.ID, "Leaders and dummies hold no chits.");
    }
}
