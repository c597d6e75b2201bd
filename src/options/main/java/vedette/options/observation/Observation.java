package vedette.options.observation;

import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Seat;
import vedette.brigade.morale.Casualties;
import vedette.engine.piece.Detail;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Appearance;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Play;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Truth;
import vedette.options.shared.SightRange;

/** A marker in plain view gives away its arm and its fire levels. Rulebook: Observation. */
public final class Observation implements RuleModule {
    private static final String ID = "observation";

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                ID,
                "Observation",
                "A marker in the open, in enemy sight, gives away its arm and fire level. A dummy there is removed.");
    }

    @Override
    public void install(Installer book) {
        book.add(Engine.APPEARANCES, Appearance.local(Appearance.masking(Observation::appearance)));
        book.add(Engine.BEFORE_LOOKING, Observation::removeDummies);
    }

    private static Detail appearance(Truth truth, Seat viewer, Stand stand, Detail soFar) {
        return (soFar == Detail.MARKER || soFar == Detail.UNMARKED) && isObserved(truth, viewer.side(), stand)
                ? Detail.OBSERVED
                : soFar;
    }

    private static boolean isObserved(Truth truth, String bySide, Stand stand) {
        int range = truth.map().kind(stand.hex()).closed() ? 1 : SightRange.RANGE;
        return truth.board()
                .findNear(
                        stand.hex(),
                        range,
                        piece -> piece instanceof Stand observer
                                && observer.side().equals(bySide)
                                && observes(truth, observer)
                                && truth.sees(observer.hex(), stand.hex()))
                .isPresent();
    }

    private static boolean observes(Truth truth, Stand stand) {
        return stand.unit().arm().fights()
                && (stand.isTroops() || truth.map().kind(stand.hex()).closed());
    }

    /** This comes before the seats look, so a dummy observes nothing as it goes. */
    private static void removeDummies(Play play) {
        play.board().stands().stream()
                .filter(stand -> stand.unit().decoy())
                .filter(stand -> play.scenario().seats().stream()
                        .anyMatch(seat ->
                                !seat.side().equals(stand.side()) && play.detail(seat, stand) == Detail.OBSERVED))
                .toList()
                .forEach(stand -> Casualties.dispel(play, stand.unit(), ID, "Observed, and removed."));
    }
}
