import org.jspecify.annotations.NullMarked;

/** The base game, and the points at which optional rules extend it. */
@NullMarked
@SuppressWarnings("module")
module vedette.brigade {
    requires transitive vedette.engine;

    exports vedette.brigade.extension;
    exports vedette.brigade.aid to
            vedette.options;
    exports vedette.brigade.combat to
            vedette.options;
    exports vedette.brigade.leaders to
            vedette.options;
    exports vedette.brigade.march to
            vedette.options;
    exports vedette.brigade.morale to
            vedette.options;
    exports vedette.brigade.movement to
            vedette.options;
    exports vedette.brigade.reinforcements to
            vedette.options;
    exports vedette.brigade.setup to
            vedette.options;
    exports vedette.brigade.turn to
            vedette.options;
    exports vedette.brigade.victory to
            vedette.options;

    provides vedette.engine.rule.RuleModule with
            vedette.brigade.combat.CloseCombatChapter,
            vedette.brigade.combat.FireChapter,
            vedette.brigade.corrections.UnitCorrections,
            vedette.brigade.leaders.LeadersChapter,
            vedette.brigade.march.MarchChapter,
            vedette.brigade.morale.MoraleChapter,
            vedette.brigade.movement.MovementChapter,
            vedette.brigade.reinforcements.ReinforcementsChapter,
            vedette.brigade.sequence.AlternatingTurns,
            vedette.brigade.setup.SetUpChapter,
            vedette.brigade.sheets.SheetsOnly,
            vedette.brigade.turn.TurnChapter,
            vedette.brigade.victory.VictoryChapter;
}
