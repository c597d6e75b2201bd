package vedette.options.cards;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.api.scenario.Setting;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code answers ask|never|hold|fall-back}: how the game answers an attack for a seat, so that it need not stop. */
final class StandingAnswers implements Verb {
    static final Setting SETTING = Setting.choice(
            "answers",
            "Standing answer, until a player says otherwise",
            "ask",
            Stream.of(Manner.values()).map(Names::id).toList());
    private static final Slice<Manner> SLICE = Slice.lasting("time-cards.answers", Codec.constant(Manner.class));

    private enum Manner {
        ASK("ask me each time"),
        NEVER("never answer"),
        HOLD("hold if attacked in flank"),
        FALL_BACK("fall back whenever I hold the card");

        private final String label;

        Manner(String label) {
            this.label = label;
        }
    }

    static void install(Installer book) {
        Manner usual = Names.constant(Manner.class, book.setting(SETTING.key())).orElseThrow();
        book.add(
                Engine.OPENING,
                play -> play.scenario()
                        .seats()
                        .forEach(seat -> play.put(SLICE, seat.id(), usual, Audience.seat(seat.id()))));
        book.verb("answers", new StandingAnswers());
        book.add(Engine.STANDING_ORDERS, StandingAnswers::answer);
    }

    private static Optional<Command> answer(Sitting sitting) {
        Manner manner = manner(sitting);
        if (manner == Manner.ASK || !(sitting.decision() instanceof Answer answer)) {
            return Optional.empty();
        }
        TimeCard card = manner == Manner.HOLD ? TimeCard.HOLD : TimeCard.FALL_BACK;
        Command play = Command.of("play", Names.id(card));
        return sitting.commanded().stream()
                .filter(unit -> manner != Manner.NEVER && answer.isAttacked(unit))
                .filter(unit -> manner != Manner.HOLD
                        || AnswerCards.frontTo(answer, unit) != unit.position().facing())
                .map(unit -> play.and(unit.id()))
                .filter(command -> new PlayVerb()
                        .read(sitting, new Words(sitting, command))
                        .allowed()
                        .isPresent())
                .findFirst()
                .or(() -> Optional.of(PassVerb.COMMAND));
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        Manner manner = words.constant(Manner.class);
        String seat = sitting.seat().id();
        if (manner == manner(sitting)) {
            return Verdict.refuse(TimeCards.ID, "That is already your standing answer.");
        }
        String text = "Standing answer: " + manner.label;
        return Intent.allow(text, play -> {
            play.put(SLICE, seat, manner, Audience.seat(seat));
            play.tell(Audience.seat(seat), News.order(TimeCards.ID, text + "."));
        });
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return Stream.of(Manner.values())
                .map(manner -> Offer.of(
                                Offer.Kind.STANDING,
                                Names.capitalised(manner.label),
                                Command.of("answers", Names.id(manner)))
                        .under("When attacked"))
                .toList();
    }

    private static Manner manner(Sitting sitting) {
        return sitting.get(SLICE, sitting.seat().id()).orElse(Manner.ASK);
    }
}
