package vedette.options.suits;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import vedette.api.BadInput;
import vedette.api.command.Verdict;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Seat;
import vedette.brigade.aid.Aid;
import vedette.brigade.combat.CloseCombat;
import vedette.brigade.combat.Resupply;
import vedette.brigade.combat.StandingFire;
import vedette.brigade.extension.Brigade;
import vedette.brigade.morale.Recovery;
import vedette.brigade.turn.Exertion;
import vedette.brigade.turn.TurnChapter;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.Policy;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Step;
import vedette.engine.rule.Task;
import vedette.options.shared.Regard;

/** A pack of cards says whose turn it is. Rulebook: Moving by suit. */
public final class SuitDraw implements RuleModule {
    public static final String ID = "suit-draw";

    /** Reactions to the end of a card's moves, before any fire. They are given the sides that have moved. */
    public static final Point<BiConsumer<Play, List<String>>> MOVED = new Point<>("suit-moved");

    /** Whether the suit that has moved is asked again, for its fire, once it has heard what came of {@link #MOVED}. */
    public static final Policy<Boolean> FIRES_AT_SECOND_SITTING = new Policy<>("second-sitting");

    private static final int CARDS_TO_A_TURN = 4;
    private static final int MOST_PLAYERS = 8;

    private record Round() implements Task {
        @Override
        public void run(Play play) {
            play.then(steps(play, CARDS_TO_A_TURN).toArray(Step[]::new));
        }

        static List<Step> unforeseen(Play play, List<Step> foreseen) {
            List<Step> steps = steps(play, CARDS_TO_A_TURN - CardPack.drawnInThisTurn(play));
            if (foreseen.get(0) instanceof SuitMove move) {
                steps.add(0, new SuitCombat(Suit.of(play.scenario(), move.seat())));
            } else if (foreseen.get(0) instanceof SuitFire fire) {
                steps.add(0, new SuitCombat.Offensive(Suit.of(play.scenario(), fire.seat()), fire.spent()));
            } else {
                return List.of();
            }
            return steps;
        }

        private static List<Step> steps(Play play, int cards) {
            List<Step> steps = new ArrayList<>(Collections.nCopies(cards, new Draw()));
            play.scenario().seats().forEach(seat -> steps.add(new Resupply(seat.id())));
            play.scenario().seats().forEach(seat -> steps.add(new Recovery(seat.id())));
            return steps;
        }
    }

    private record Draw() implements Task {
        @Override
        public void run(Play play) {
            Suit suit = CardPack.draw(play);
            List<Step> steps = new ArrayList<>();
            for (Seat seat : suit.players(play.scenario())) {
                Exertion.renew(play, seat);
                steps.add(new SuitMove(seat.id()));
            }
            if (!steps.isEmpty()) {
                steps.add(new SuitCombat(suit));
                play.then(steps.toArray(Step[]::new));
            }
        }
    }

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.SEQUENCE,
                        ID,
                        "Moving by suit",
                        "Each player has a suit, and moves when a card of it is drawn. Four cards make a turn.")
                .atRevision(3);
    }

    @Override
    public void install(Installer book) {
        List<Seat> seats = book.scenario().seats();
        if (seats.size() > MOST_PLAYERS
                || seats.stream().map(Seat::side).distinct().count() < seats.size()) {
            throw new BadInput(
                    "The rule " + ID + " is for up to " + MOST_PLAYERS + " players, each with a side of his own.");
        }
        book.decide(Brigade.SEQUENCE, new Round());
        book.decide(CloseCombat.ONSET, new Charges());
        book.decide(FIRES_AT_SECOND_SITTING, false);
        book.add(Engine.NEXT_MOVE, (play, seat) -> {
            Exertion.renew(play, seat);
            play.then(new SuitMove(seat.id()));
        });
        book.add(
                StandingFire.RESTRAINTS,
                (known, own, other) ->
                        !Stance.opensFire(known, own, other) && Regard.of(known, own, other) != Regard.BOUND);
        TurnChapter.beforeEndPhase(book, Round::unforeseen);
        book.step(MethodHandles.lookup(), "suit-round", Round.class);
        book.step(MethodHandles.lookup(), "suit-draw", Draw.class);
        book.step(MethodHandles.lookup(), "suit-move", SuitMove.class);
        book.step(MethodHandles.lookup(), "suit-exchange", SuitCombat.class);
        book.step(MethodHandles.lookup(), "suit-fire", SuitFire.class);
        book.step(MethodHandles.lookup(), "suit-offensive", SuitCombat.Offensive.class);
        book.verb("fire", new AimVerb());
        book.verb("engage", new StanceVerb());
        book.add(Brigade.FIRED, Stance::noteAggressor);
        book.add(Engine.DISPLAYS, CardPack::show);
        book.add(Engine.DISPLAYS, Stance::show);
        book.add(Engine.DISPLAYS, AimVerb::show);
        book.add(Engine.DISPLAYS, Charges::show);
    }

    @Override
    public void installWithoutMap(Installer book) {
        new Aid("The blind game", "Draw a card", "draw")
                .install(
                        book,
                        (truth, words) -> CardPack.drawnInThisTurn(truth) < CARDS_TO_A_TURN
                                ? Intent.allow(
                                        "Draw card " + (CardPack.drawnInThisTurn(truth) + 1) + " of this turn's "
                                                + CARDS_TO_A_TURN,
                                        CardPack::draw)
                                : Verdict.refuse(ID, "This turn has had its " + CARDS_TO_A_TURN + " cards. End it."),
                        truth -> List.of());
        book.add(Engine.DISPLAYS, CardPack::show);
    }
}
