package vedette.options.cards;

/** The kinds of card. How many there are, and what each costs, is in the deck's table. */
enum TimeCard {
    DIRECTED_MOVE("Directed Move", "movement", "One division: all its brigades may move."),
    ADVANCE("Advance", "movement", "One division; each brigade may hang back."),
    ASSAULT("Assault", "combat", "Up to three brigades of one division fight."),
    FEINT("Feint", "combat", "One brigade fires and does not close."),
    BOMBARD("Bombard", "combat", "The guns of one corps open fire."),
    HOLD("Hold", "defence", "Turn one unit that is in contact."),
    FALL_BACK("Fall Back", "defence", "One attacked unit fires, then withdraws.");

    private final String title;
    private final String kind;
    private final String text;

    TimeCard(String title, String kind, String text) {
        this.title = title;
        this.kind = kind;
        this.text = text;
    }

    String title() {
        return title;
    }

    String kind() {
        return kind;
    }

    String text() {
        return text;
    }

    boolean moves() {
        return this == DIRECTED_MOVE || this == ADVANCE;
    }

    boolean onlyAnswers() {
        return this == HOLD || this == FALL_BACK;
    }
}
