package vedette.brigade.combat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import vedette.api.Names;
import vedette.api.chart.FireTables;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.sheet.MoveRisk;
import vedette.brigade.extension.Shot;
import vedette.brigade.morale.MoraleOdds;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** What the known enemy could do to a unit on a route, if each fired at the hex that suits him best. Rulebook: Fire. */
public final class IncomingFire {
    private IncomingFire() {}

    /** {@code steps} are the unit as it would stand in each hex of its way. */
    public static Preview addedTo(Preview preview, Situation known, List<Unit> steps) {
        Unit unit = steps.get(steps.size() - 1);
        if (!unit.isTroops()) {
            return preview;
        }
        Map<Stand, List<Stand>> firers = new LinkedHashMap<>();
        List<Stand> exposed = steps.stream()
                .flatMap(step -> step.stands().stream())
                .filter(stand -> !stand.isTail())
                .toList();
        for (Piece enemy : known.board().enemiesOf(unit.side())) {
            exposed.stream()
                    .filter(target -> enemy.knownArm().isPresent() && Aim.mightFireOn(known, enemy, target.hex()))
                    .flatMap(target -> SupposedUnits.of(known, enemy, target.hex()).stream()
                            .filter(firer ->
                                    Aim.objection(known, firer, target.hex()).isEmpty())
                            .map(firer -> new Shot(List.of(firer), List.of(target))))
                    .reduce((one, later) -> Volley.of(known, later).column()
                                    >= Volley.of(known, one).column()
                            ? later
                            : one)
                    .ifPresent(shot -> firers.computeIfAbsent((Stand) shot.target(), any -> new ArrayList<>())
                            .addAll(shot.firers()));
        }
        return firers.isEmpty()
                ? preview.reason(new Reason("Who can fire on it", "nobody you know of"))
                : with(preview, known, firers);
    }

    private static Preview with(Preview preview, Situation known, Map<Stand, List<Stand>> firers) {
        FireTables tables = known.policy(FireChapter.TABLES);
        List<Preview.Line> lines = new ArrayList<>(preview.shots());
        double loss = 0;
        double stands = 1;
        for (Map.Entry<Stand, List<Stand>> aimed : firers.entrySet()) {
            Stand target = aimed.getKey();
            Volley volley = Volley.of(known, new Shot(aimed.getValue(), List.of(target)));
            lines.addAll(volley.lines());
            loss += tables.meanLoss(volley.column()).approximate();
            stands *= 1
                    - volley.chanceOfCheck(known)
                            * MoraleOdds.of(
                                            known,
                                            target.unit(),
                                            target.hex(),
                                            volley.shot().isFlanking(),
                                            List.of())
                                    .givesWay();
        }
        List<String> names = firers.values().stream()
                .flatMap(List::stream)
                .map(Stand::label)
                .distinct()
                .toList();
        return new Preview(preview.title(), preview.reasons(), preview.path(), lines, preview.warnings())
                .reason(new Reason("Who can fire on it", Names.listed(names)))
                .reason(new Reason("Your expected loss", String.format(Locale.ROOT, "%.1f SP", loss)))
                .reason(new Reason("Chance of giving way", Math.round(100 * (1 - stands)) + "%"))
                .about(new MoveRisk(loss, 1 - stands));
    }
}
