import org.jspecify.annotations.NullMarked;

/** The optional rules. Nothing may depend on one, so nothing is exported. */
@NullMarked
module vedette.options {
    requires vedette.brigade;

    provides vedette.engine.rule.RuleModule with
            vedette.options.awards.VictoryAwards,
            vedette.options.blind.BlindCommands,
            vedette.options.cards.TimeCards,
            vedette.options.column.RoadColumn,
            vedette.options.concealment.Concealment,
            vedette.options.fatigue.Fatigue,
            vedette.options.missions.SecretOrders,
            vedette.options.observation.Observation,
            vedette.options.orders.Orders,
            vedette.options.spotting.Spotting,
            vedette.options.suits.SuitDraw;
}
