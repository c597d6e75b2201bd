package vedette.client.playback;

import java.util.List;
import vedette.api.Names;
import vedette.api.command.Dispatch;
import vedette.api.fact.RuleFact;
import vedette.api.scenario.Scenario;
import vedette.client.digest.Digest;
import vedette.client.digest.Headline;
import vedette.client.digest.PieceNames;
import vedette.client.digest.Whereabouts;

/** The words that go with a playback. */
public final class Captions {
    private static final int LINES = 3;
    private static final int SUMMARY_LINES = 5;

    private final Scenario scenario;
    private final Playback playback;
    private final PieceNames names;

    public Captions(Scenario scenario, Playback playback) {
        this.scenario = scenario;
        this.playback = playback;
        names = new PieceNames(scenario).learn(playback.end().dispatches());
    }

    /** Until a fight is decided, it says only who fights. */
    public List<String> of(Beat beat, boolean decided) {
        if (beat.kind() == Beat.Kind.VOLLEY && !decided) {
            return beat.facts(RuleFact.Fired.class).stream()
                    .map(this::aim)
                    .limit(LINES)
                    .toList();
        }
        List<Dispatch> told = beat.isFight() && !decided ? beat.dispatches().subList(0, 1) : beat.dispatches();
        if (told.isEmpty()) {
            // Its moves are told by the dispatch of the next beat, which may be of something else.
            return Digest.of(
                            scenario,
                            names,
                            List.of(new Dispatch(
                                    playback.end().clock(), Dispatch.Kind.MOVE, "", "", "", List.of(), beat.facts())),
                            LINES)
                    .stream()
                    .map(Headline::text)
                    .toList();
        }
        return told.size() <= LINES ? told.stream().map(Dispatch::text).toList() : brief(told, LINES);
    }

    /** All of it, in a few lines. */
    public List<String> summary() {
        List<Dispatch> all = playback.dispatches();
        return all.size() <= SUMMARY_LINES ? all.stream().map(Dispatch::text).toList() : brief(all, SUMMARY_LINES);
    }

    private List<String> brief(List<Dispatch> dispatches, int most) {
        List<String> lines = Digest.of(scenario, names, dispatches, most).stream()
                .map(Headline::text)
                .toList();
        return lines.isEmpty()
                ? dispatches.stream().map(Dispatch::text).limit(most).toList()
                : lines;
    }

    private String aim(RuleFact.Fired shot) {
        List<String> firers = shot.firers().stream().map(names::name).distinct().toList();
        String target = shot.target().isEmpty()
                ? "the ground " + new Whereabouts(scenario.map()).of(shot.at())
                : names.name(shot.target());
        return Names.listed(firers) + (firers.size() == 1 ? " fires on " : " fire on ") + target + "…";
    }
}
