package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.map.Hex;
import vedette.api.play.Sandbox;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.bot.PlayerKind;
import vedette.bot.RandomPlayer;
import vedette.client.Threats;
import vedette.client.playback.Beat;
import vedette.client.playback.Captions;
import vedette.client.playback.Playback;
import vedette.client.playback.Sound;
import vedette.engine.rule.Situation;
import vedette.host.export.text.RosterText;

/** Plays a random game, and now and then plays on in a pair of twins that differ in one secret. */
final class Twins {
    private static final int COMMANDS_BETWEEN_PAIRS = 8;

    /** How many commands each kind of secret has been compared after. */
    final Map<Secret, Integer> compared = new EnumMap<>(Secret.class);

    private final SplittableRandom random;
    private final RandomPlayer player;
    private final int longestPair;

    Twins(long seed, int longestPair) {
        this.longestPair = longestPair;
        random = new SplittableRandom(seed);
        player = new RandomPlayer(seed);
    }

    void play(TableGame game, int mostCommands) {
        for (int i = 0; i < mostCommands && !game.isOver(); i++) {
            if (i % COMMANDS_BETWEEN_PAIRS == 0) {
                fork(game);
            }
            game.play(choose(game).toString());
        }
    }

    /** Plays a pair that differs in whichever secret has been compared least. Often its keeper is the seat that is asked. */
    private void fork(TableGame game) {
        Random shuffle = new Random(random.nextLong());
        List<String> seats = new ArrayList<>(
                game.truth().scenario().seats().stream().map(Seat::id).toList());
        Collections.shuffle(seats, shuffle);
        if (seats.size() > 2 && seats.contains(game.asked()) && random.nextBoolean()) {
            Collections.swap(seats, 0, seats.indexOf(game.asked()));
        }
        List<Secret> secrets = new ArrayList<>(List.of(Secret.values()));
        Collections.shuffle(secrets, shuffle);
        secrets.sort(Comparator.comparing(secret -> compared.getOrDefault(secret, 0)));
        for (Secret secret : secrets) {
            for (int keeper = 0; keeper < 2; keeper++) {
                String side = seats.get(keeper);
                String viewer = seats.get(1 - keeper);
                Optional<Secret.Twin> twin = secret.make(new Forgery(game, side, viewer, random));
                if (twin.isPresent()) {
                    playPair(game, secret, twin.get(), side, viewer);
                    return;
                }
            }
        }
    }

    private void playPair(TableGame game, Secret secret, Secret.Twin twin, String side, String viewer) {
        TableGame first = game.withState(game.state());
        TableGame second = game.withState(twin.state());
        List<Command> played = new ArrayList<>();
        while (played.size() < longestPair && !first.isOver()) {
            String seat = first.asked();
            Command command = choose(first);
            played.add(command);
            List<Situation> before = List.of(first.truth(), second.truth());
            SeatView earlier = first.seat(viewer).view();
            assertThat(first.play(seat, command)).isEmpty();
            if (second.play(seat, command).isPresent()) {
                assertThat(seat)
                        .as("the seat that was refused %s in one twin only", command)
                        .isNotEqualTo(viewer);
                return;
            }
            Round round = new Round(List.of(first, second), side, viewer, before);
            if (first.isOver()
                    || second.isOver()
                    || round.isPlayedDifferently()
                    || twin.isFoundOut().test(round)) {
                return;
            }
            long seed = random.nextLong();
            assertThat(everythingShown(second.seat(viewer), seed))
                    .as("what %s is shown in twins that differ in %s, after %s", viewer, secret, played)
                    .containsExactlyElementsOf(everythingShown(first.seat(viewer), seed));
            if (first.seat(viewer).view().dispatches().size()
                    > earlier.dispatches().size()) {
                assertThat(frames(earlier, second.seat(viewer))).isEqualTo(frames(earlier, first.seat(viewer)));
            }
            compared.merge(secret, 1, Integer::sum);
        }
    }

    /** A standing answer would have the game play a side's cards for it, differently for a different hand. */
    private Command choose(TableGame game) {
        SeatSession seat = game.seat(game.asked());
        return Stream.generate(() -> player.choose(seat))
                .filter(command -> !command.verb().equals("answers"))
                .findFirst()
                .orElseThrow();
    }

    /** All that a playback puts on the screen, at three moments of each beat. */
    private static List<Object> frames(SeatView earlier, SeatSession session) {
        Playback playback = Playback.between(earlier, session.view());
        List<Object> frames = new ArrayList<>();
        Captions captions = new Captions(session.scenario(), playback);
        for (Beat beat : playback.beats()) {
            frames.addAll(List.of(beat.millis(), beat.notices(), beat.hexes(), Sound.of(beat)));
            for (double time : List.of(0.0, 0.5, 1.0)) {
                SeatView scene = playback.scene(beat, time >= Beat.IMPACT);
                frames.addAll(List.of(
                        scene.counters(), scene.rosters(), scene.overlays(), captions.of(beat, time >= Beat.IMPACT)));
                beat.glides().forEach(glide -> frames.add(glide.at(time)));
            }
        }
        return frames;
    }

    /** The view, its exports, the computer players' choices, and previews and refusals aimed at every enemy counter. */
    private static List<Object> everythingShown(SeatSession session, long seed) {
        SeatView view = session.view();
        List<Object> shown = new ArrayList<>(view.dispatches());
        shown.addAll(view.counters());
        shown.add(view);
        shown.addAll(RosterText.lines(view));
        view.prompt().ifPresent(prompt -> {
            shown.add(new RandomPlayer(seed).choose(session));
            if (seed % 4 == 0) {
                shown.add((seed % 8 == 0 ? PlayerKind.EASY : PlayerKind.HISTORY)
                        .create(seed)
                        .choose(session));
            } else if (seed % 4 == 1) {
                Sandbox world = session.imagine(List.of(), seed).allowed().orElseThrow();
                shown.add(world.view(Seat.UMPIRE));
            }
            SplittableRandom random = new SplittableRandom(seed);
            prompt.offers().stream()
                    .filter(offer ->
                            !offer.needsHex() && (offer.target().isPresent() || offer.kind() != Offer.Kind.UNIT))
                    .forEach(offer -> shown.add(session.preview(offer.command())));
            if (!prompt.movable().isEmpty()) {
                String unit =
                        prompt.movable().get(random.nextInt(prompt.movable().size()));
                shown.add(session.reach(unit));
                shown.add(prompt.offers().barred(unit));
                shown.add(Threats.around(session.scenario().map(), view, unit));
                Hex near = view.counters()
                        .get(random.nextInt(view.counters().size()))
                        .hex();
                session.scenario()
                        .map()
                        .within(near, 1)
                        .forEach(hex -> shown.add(session.preview(Command.of("move", unit, hex.toString()))));
            }
        });
        return shown;
    }
}
