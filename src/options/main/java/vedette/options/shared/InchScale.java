package vedette.options.shared;

import vedette.api.scenario.Setting;
import vedette.brigade.combat.FireChapter;
import vedette.engine.rule.Installer;

/** How many inches of a miniatures table one hex stands for. Rulebook: Dense woods. */
public record InchScale(int inchesToAHex) {
    /** For each rule that measures in inches to offer among its settings. */
    public static final Setting SETTING = Setting.number("inches", "Inches to a hex", 2, 1, 8);

    private static final int MUSKET_INCHES = 8;

    public static InchScale of(Installer book) {
        return new InchScale(book.number(SETTING.key()));
    }

    /** To the nearest hex, halves up. */
    public int hexes(int inches) {
        return (2 * inches + inchesToAHex) / (2 * inchesToAHex);
    }

    /** The most half hexes that are no longer than a distance. */
    public int halfHexesWithin(int inches) {
        return 2 * inches / inchesToAHex;
    }

    /** Gives small arms their 8 inches. */
    public void lengthenSmallArms(Installer book) {
        book.amend(FireChapter.TABLES, tables -> tables.withSmallArmsTo(hexes(MUSKET_INCHES)));
    }
}
