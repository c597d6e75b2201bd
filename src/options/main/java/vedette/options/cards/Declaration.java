package vedette.options.cards;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.command.Click;
import vedette.api.command.Command;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.brigade.combat.Aim;
import vedette.brigade.combat.CloseCombat;
import vedette.brigade.combat.Share;
import vedette.brigade.combat.Spread;
import vedette.brigade.combat.StandingFire;
import vedette.brigade.movement.Zones;
import vedette.brigade.turn.Phase;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** A combat card whose attackers are being named. Nothing is spent, and the enemy is told nothing, until it is done. */
record Declaration(String seat, CardUse use, List<Attack> attacks) implements Phase {
    private static final Slice<Boolean> HAS_ATTACKED = Slice.forOneTurn("time-cards.attacked", Codec.FLAG);
    private static final int MOST_BRIGADES = 3;

    /** Reads {@code play CARD}, which starts naming attackers, or {@code play CARD UNIT HEX [close]...}, which is all of it. {@code play CARD for SEAT} leaves the naming to a junior, whose units they are. */
    static Verdict<Intent> read(Sitting sitting, CardUse use, Words words) {
        List<String> colleagues =
                Seniors.colleagues(sitting.scenario(), sitting.seat().id());
        boolean handed = words.take("for");
        String player = handed
                ? words.next(
                        "one of " + String.join(", ", colleagues),
                        word -> colleagues.stream()
                                .filter(word::equalsIgnoreCase)
                                .findFirst())
                : sitting.seat().id();
        Declaration blank = new Declaration(player, use, List.of());
        if (handed || !words.hasMore()) {
            if (blank.possible(sitting).findAny().isEmpty()) {
                return Verdict.refuse(
                        TimeCards.ID,
                        (use.as() == TimeCard.BOMBARD ? "No unlimbered guns have" : "No brigade has")
                                + " a target, or all have attacked in this turn.");
            }
            return Intent.allow(
                    () -> Preview.of(
                            use.title(), use.price(sitting), new Reason("Next", "name who fires, and at what")),
                    blank::ask);
        }
        Verdict<Declaration> whole = Verdict.allow(blank);
        while (words.hasMore()) {
            Attack attack = Attack.read(words);
            whole = whole.then(soFar -> soFar.plus(sitting, attack));
        }
        return whole.map(declared -> new Intent(() -> declared.ending(sitting), play -> {
            play.decided();
            declared.end(play);
        }));
    }

    /** Puts this in place of the decision that is being answered. */
    void ask(Play play) {
        play.decided();
        play.then(this);
    }

    /** Every attack that could be added. */
    Stream<Attack> possible(Sitting sitting) {
        return sitting.units().stream()
                .filter(unit -> unit.seat().equals(seat)
                        && unit.isOnMap()
                        && objection(sitting, unit).isEmpty())
                .flatMap(unit -> Stream.concat(
                        Aim.targets(sitting, unit).stream().map(hex -> new Attack(unit.id(), hex, false)),
                        unit.position().hexes().stream()
                                .flatMap(hex -> sitting.board().enemiesTouching(unit.side(), hex).stream())
                                .map(enemy -> new Attack(unit.id(), enemy.hex(), true))
                                .distinct()))
                .filter(attack -> plus(sitting, attack).allowed().isPresent());
    }

    /**
     * This declaration with every unit that could fire as well, the nearest first, each by choice at a hex that is already
     * attacked. One that holds its fire is left out, and so is any marker that is neither identified nor named.
     */
    Declaration proposed(Sitting sitting) {
        Set<Hex> named = attacks.stream().map(Attack::target).collect(Collectors.toSet());
        Set<Hex> identified = sitting.contacts().stream()
                .filter(Contact::isIdentified)
                .map(Contact::hex)
                .collect(Collectors.toSet());
        List<Attack> shots = possible(sitting)
                .filter(attack ->
                        !attack.closes() && (named.contains(attack.target()) || identified.contains(attack.target())))
                .filter(attack ->
                        StandingFire.of(sitting, sitting.unit(attack.unit())).range() > 0)
                .toList();
        // Guns do little at long range unless they are massed.
        Function<Attack, Long> massing = attack -> use.as() == TimeCard.BOMBARD
                ? shots.stream()
                        .filter(other -> other.target().equals(attack.target()))
                        .count()
                : 0L;
        Comparator<Attack> likeliest = Comparator.comparing((Attack attack) -> !named.contains(attack.target()))
                .thenComparing(massing, Comparator.reverseOrder())
                .thenComparing(attack -> sitting.unit(attack.unit()).hex().distanceTo(attack.target()));
        Declaration whole = this;
        for (Attack shot : shots.stream().sorted(likeliest).toList()) {
            if (!Attack.attackers(whole.attacks).contains(shot.unit())) {
                whole = whole.plus(sitting, shot).allowed().orElse(whole);
            }
        }
        return whole;
    }

    /** This declaration with an attack, or else with its fire alone, or else as it was. */
    Declaration plusWhatItCan(Situation known, Attack attack) {
        return plus(known, attack)
                .allowed()
                .or(() -> plus(known, attack.byFire()).allowed())
                .orElse(this);
    }

    Verdict<Declaration> plus(Situation known, Attack attack) {
        Unit unit = known.unit(attack.unit());
        List<Attack> own = attacks.stream()
                .filter(earlier -> earlier.unit().equals(unit.id()))
                .toList();
        if (own.size() >= Zones.front(unit).size()
                || own.stream()
                        .anyMatch(earlier -> earlier.closes()
                                || attack.closes()
                                || earlier.target().equals(attack.target()))) {
            return Verdict.refuse(TimeCards.ID, unit.name() + " already has its target.");
        }
        if (attack.closes() && use.as() != TimeCard.ASSAULT) {
            return Verdict.refuse(TimeCards.ID, "Only an Assault closes.");
        }
        Verdict<?> able = attack.closes()
                ? CloseCombat.approach(known, unit, attack.target())
                : Aim.at(known, unit, attack.target()).then(stands -> spreadable(known, stands, attack.target()));
        List<Attack> all = Stream.concat(attacks.stream(), Stream.of(attack)).toList();
        return Verdict.unless(
                objection(known, unit).or(able::refusal),
                () -> attack.closes() || Attack.proposal(known, all).firers().contains(unit)
                        ? Verdict.allow(new Declaration(seat, use, all))
                        : Verdict.refuse(
                                "fire",
                                "A hex fires at one target, and " + unit.name() + "'s is already aimed at another."));
    }

    @Override
    public String title(Sitting sitting) {
        return use.as().title() + ": name the attackers";
    }

    @Override
    public Click click() {
        return Click.ATTACK;
    }

    @Override
    public String subject() {
        return Names.id(use.as());
    }

    @Override
    public String instruction(Sitting sitting) {
        String named = attacks.stream()
                .map(attack -> sitting.unit(attack.unit()).name()
                        + (attack.closes() ? " closes on " : " fires on ")
                        + Aim.describe(sitting, sitting.side(), attack.target()))
                .collect(Collectors.joining("; "));
        if (attacks.isEmpty()) {
            return use.as().text() + " Select a unit, and click its target.";
        }
        return named
                + (possible(sitting).findAny().isPresent()
                        ? ". Add another, or choose Done to play the card."
                        : ". Choose Done to play the card.");
    }

    @Override
    public Optional<Refusal> unfinished(Sitting sitting) {
        return attacks.isEmpty()
                ? Refusal.of(TimeCards.ID, "A card must name a unit that can act: name one, or cancel.")
                : Optional.empty();
    }

    @Override
    public List<Command> abandon() {
        return List.of(AttackVerb.CANCEL);
    }

    /** Markers and marches wait, so that the attackers stay as they were named. */
    @Override
    public boolean isOwnTurn() {
        return false;
    }

    @Override
    public Preview ending(Sitting sitting) {
        Preview fire = Attack.proposal(sitting, attacks).preview(sitting, use.title());
        Optional<Attack> closing = attacks.stream().filter(Attack::closes).reduce((earlier, later) -> later);
        List<Preview.Line> lines = new ArrayList<>(fire.shots());
        closing.ifPresent(
                attack -> lines.add(new Preview.Line(sitting.unit(attack.unit()).hex(), attack.target())));
        Preview aimed = new Preview(fire.title(), fire.reasons(), List.of(), lines, fire.warnings());
        Preview preview = use.warned(
                sitting,
                closing.map(attack ->
                                CloseCombat.prospects(aimed, sitting, sitting.unit(attack.unit()), attack.target()))
                        .orElse(aimed)
                        .reason(use.price(sitting)));
        boolean answered = attacks.stream()
                .anyMatch(attack -> sitting.board().enemiesAt(sitting.side(), attack.target()).stream()
                        .anyMatch(enemy -> sitting.unit(attack.unit()).position().hexes().stream()
                                .anyMatch(hex -> Aim.mightFireOn(sitting, enemy, hex))));
        return answered ? preview.warning("The defender may fire first.") : preview;
    }

    @Override
    public void end(Play play) {
        use.pay(play, seat);
        Attack.attackers(attacks).forEach(id -> play.put(HAS_ATTACKED, id, true, Seniors.sideOf(play, seat)));
        Combat.begin(play, seat, Attack.withShares(play.knownTo(seat), attacks));
    }

    /** One stand that may be aimed at a hex, or why none may. */
    private static Verdict<List<Share>> spreadable(Situation known, List<Stand> stands, Hex target) {
        return stands.stream()
                .map(stand -> known.policy(Spread.POLICY).divide(known, List.of(stand), target, hex -> true))
                .min(Comparator.comparing(verdict -> verdict.refusal().isPresent()))
                .orElseThrow();
    }

    private Optional<Refusal> objection(Situation known, Unit unit) {
        boolean bombards = use.as() == TimeCard.BOMBARD;
        if (bombards ? unit.arm() != Arm.ARTILLERY : !unit.arm().isBrigade()) {
            return Refusal.of(TimeCards.ID, use.as().title() + " is for " + (bombards ? "guns" : "brigades") + ".");
        }
        if (known.get(HAS_ATTACKED, unit.id()).isPresent()) {
            return Refusal.of(TimeCards.ID, unit.name() + " has already attacked in this turn.");
        }
        List<Unit> others = Attack.attackers(attacks).stream()
                .filter(id -> !id.equals(unit.id()))
                .map(known::unit)
                .toList();
        if (!bombards && others.size() >= (use.as() == TimeCard.ASSAULT ? MOST_BRIGADES : 1)) {
            return Refusal.of(
                    TimeCards.ID,
                    use.as() == TimeCard.ASSAULT
                            ? "An Assault takes at most three brigades."
                            : "A Feint takes one brigade.");
        }
        Function<Unit, String> command =
                member -> bombards ? corpsOf(known, member) : member.profile().force();
        return others.stream().allMatch(other -> command.apply(other).equals(command.apply(unit)))
                ? Optional.empty()
                : Refusal.of(
                        TimeCards.ID,
                        bombards
                                ? "The guns of a Bombard belong to one corps or reserve."
                                : "The brigades of an Assault belong to one division.");
    }

    private static String corpsOf(Situation known, Unit unit) {
        return known.scenario().armies().chainOfCommand(unit.profile().force()).stream()
                .filter(force -> force.echelon() == Force.Echelon.CORPS)
                .map(Force::id)
                .findFirst()
                .orElse(unit.profile().force());
    }
}
