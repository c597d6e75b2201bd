module house.firstvolley {
    requires vedette.brigade;

    provides vedette.engine.rule.RuleModule with
            house.FirstVolley;
}
